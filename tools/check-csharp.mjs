// Holds our C# against a real compiler, Mono's:
// every lesson's script must compile, and test programs must print the same there as in our machine.
// `--record` rewrites the expected output of tests/csharp/programs. CSHARP_SEED and CSHARP_COUNT choose the generated ones.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import { generateProgram } from "../tests/csharp/generate.mjs";
import { fail, output, root, run } from "./setup/run.mjs";
import { setUpRust } from "./setup/rust.mjs";

const tests = join(root, "tests", "csharp");
const work = mkdtempSync(join(tmpdir(), "forcemode-csharp-"));
process.on("exit", () => rmSync(work, { recursive: true, force: true }));

function scriptsIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".cs"));
  return names.sort().map((name) => join(folder, name));
}

/** The compiler's errors, or nothing if it succeeds. */
function compile(out, files, ...flags) {
  const args = ["-warn:0", "-codepage:utf8", `-out:${join(work, out)}`, ...flags, ...files];
  const result = spawnSync("mcs", args, { encoding: "utf8", shell: process.platform === "win32" });
  if (result.error) fail("This check needs Mono's C# compiler, mcs.");
  return result.status === 0 ? undefined : result.stdout + result.stderr;
}

function checkLessons() {
  const declarations = ["UnityEngine.cs", "Attributes.cs"].map((name) => join(tests, name));
  const broken = compile("UnityEngine.dll", declarations, "-target:library");
  if (broken) fail(`The declarations of Unity's API do not compile:\n${broken}`);

  const all = scriptsIn(join(root, "lessons"));
  for (const script of all) {
    const text = readFileSync(script, "utf8").replace(/\/\/.*/g, "");
    const names = (other) => new RegExp(`\\b${basename(other, ".cs")}\\b`).test(text);
    const needed = all.filter(
      (other) => other !== script && dirname(other) === dirname(script) && names(other),
    );
    const attempt = (files) =>
      compile("Lesson.dll", files, "-target:library", `-r:${join(work, "UnityEngine.dll")}`);
    const errors = attempt([script]) && attempt([script, ...needed]);
    if (errors) fail(`${relative(root, script)} does not compile:\n${errors}`);
  }
  console.log(`${all.length} lesson scripts compile with mcs.`);
}

/** What each program prints in Mono, by the name of its class. */
function runInMono(programs) {
  const errors = compile("Programs.exe", [join(tests, "Console.cs"), ...programs]);
  if (errors) fail(`A test program does not compile:\n${errors}`);
  const printed = output("mono", [join(work, "Programs.exe")]) ?? fail("A test program failed in Mono.");
  const parts = `${printed}\n`.split(/^== (\w+)\n/m);
  return (program) => parts[parts.indexOf(basename(program, ".cs")) + 1];
}

function checkPrograms() {
  const written = scriptsIn(join(tests, "programs"));
  const first = Number(process.env.CSHARP_SEED ?? 1);
  const generated = Array.from({ length: Number(process.env.CSHARP_COUNT ?? 60) }, (_, index) => {
    const path = join(work, `Seed${first + index}.cs`);
    writeFileSync(path, generateProgram(basename(path, ".cs"), first + index));
    return path;
  });

  const printedBy = runInMono([...written, ...generated]);
  for (const program of [...written, ...generated]) {
    const record = program.replace(/cs$/, "out");
    if (generated.includes(program) || process.argv.includes("--record"))
      writeFileSync(record, printedBy(program));
    else if (readFileSync(record, "utf8") !== printedBy(program))
      fail(`${relative(root, record)} is not what Mono prints.`);
  }

  setUpRust();
  for (const folder of [join(tests, "programs"), work]) {
    const test = ["test", "--quiet", "--locked", "--test", "script", "programs_print_what_mono_prints"];
    run("cargo", test, { env: { ...process.env, CSHARP_PROGRAMS: folder } });
  }
  console.log(
    `${written.length} written and ${generated.length} generated programs print the same in Mono and here.`,
  );
}

checkLessons();
checkPrograms();
