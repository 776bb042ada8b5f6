// Compiles the core, whole and in its smaller builds, and writes the glue and a module that carries the whole.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { fail, output, root, run, runBeside, runPackage } from "../setup/run.mjs";
import { WASM_TARGET } from "../setup/rust.mjs";

const FEATURES = ["simd", "bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue"];
const OPTIMISING = [
  "-O1",
  // Inlining large functions into their one caller slows the physics down.
  "--one-caller-inline-max-function-size=100",
  // Like functions side by side compress better.
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
];

/** The Cargo package of each file, the whole first. */
export const BUILDS = {
  "analysis.wasm": "forcemode-lab",
  "core.wasm": "forcemode-core",
  "lessons-2d.wasm": "forcemode-lessons-2d",
  "lessons.wasm": "forcemode-lessons",
};
/** Has cargo work on them all. */
export const ALL_BUILDS = [
  ...["--lib", "--locked", `--target=${WASM_TARGET}`],
  ...Object.values(BUILDS).map((name) => `--package=${name}`),
];

const BINDGEN = ["--quiet", "--locked", "--profile=tool", "--package=bindgen"];
const out = join(root, "www", "core", "wasm");

export async function buildWasm() {
  const { target_directory: target } = JSON.parse(
    output("cargo", ["metadata", "--format-version=1", "--no-deps"]),
  );
  const env = { ...process.env, CARGO_ENCODED_RUSTFLAGS: rustFlags().join("\x1f") };
  // Side by side, since linking uses only one core.
  await Promise.all([
    runBeside("cargo", ["build", "--release", ...ALL_BUILDS], { env }),
    runBeside("cargo", ["build", ...BINDGEN]),
  ]);
  const compiled = Object.values(BUILDS).map((name) =>
    join(target, WASM_TARGET, "release", `${name.replaceAll("-", "_")}.wasm`),
  );
  const stamp = join(out, "source-hash");
  const inputs = [...compiled, new URL(import.meta.url)].map((file) => readFileSync(file));
  const hash = createHash("sha256").update(Buffer.concat(inputs)).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) return;

  mkdirSync(out, { recursive: true });
  const folders = Object.values(BUILDS).map((name) => join(target, "bindgen", name));
  // The whole one's glue serves them all.
  const [work] = folders;
  const [analysis, ...smaller] = await Promise.all(
    Object.keys(BUILDS).map((name, index) => bind(compiled[index], folders[index], name)),
  );
  const known = new Set(importsOf(analysis));
  const stray = smaller.flatMap(importsOf).filter((name) => !known.has(name));
  if (stray.length > 0) fail(`A smaller wasm imports what the glue lacks: ${stray.join(", ")}`);

  const write = (name, text) => writeFileSync(join(out, name), text);
  // Compressed before base64, the wasm costs nothing extra once the server compresses the script.
  const gzipped = gzipSync(analysis, { level: 9 }).toString("base64");
  write("gzipped.ts", `export const gzipped: string = "${gzipped}";\n`);
  write("glue.js", asFactory(readFileSync(join(work, "core.js"), "utf8")));
  write("glue.d.ts", readFileSync(join(work, "core.d.ts"), "utf8") + FACTORY_TYPE);
  writeFileSync(stamp, hash);
}

/** Writes the glue in `work` and the finished wasm as `name`, and returns that. */
async function bind(compiled, work, name) {
  run("cargo", ["run", ...BINDGEN, "--", compiled, work]);
  const [bound, wasm] = [join(work, "core_bg.wasm"), join(out, name)];
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  await runPackage("binaryen/bin/wasm-opt", [bound, ...OPTIMISING, ...features, "-o", wasm], {}, runBeside);
  return readFileSync(wasm);
}

function importsOf(wasm) {
  return WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name);
}

/** Panic messages hold source paths, which must not name the builder's home folder. */
function rustFlags() {
  const cargoHome = process.env.CARGO_HOME ?? join(process.env.HOME ?? process.env.USERPROFILE, ".cargo");
  return ["-Ctarget-feature=+simd128", `--remap-path-prefix=${cargoHome}=cargo`];
}

/** wasm-bindgen's module holds one instance for good; as a function, it can make another after a trap. */
function asFactory(glue) {
  const body = glue.replace(/^export \{[^}]*\};?$/gm, "").replace(/^export /gm, "");
  return `export function createGlue() {\n${body}\nreturn { Core, initSync };\n}\n`;
}

const FACTORY_TYPE = `
export function createGlue(): { Core: typeof Core; initSync: typeof initSync };
`;
