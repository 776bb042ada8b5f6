// Running other programs, the same way on Linux, macOS and Windows.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const isWindows = process.platform === "win32";

/** The full path of a program on PATH, if it is there. */
export function which(name) {
  const file = isWindows ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, file)).find(existsSync);
}

/** Whether the program succeeded. Its output goes to stderr, which keeps `npm pack --json` clean. */
export function attempt(program, args, options = {}) {
  return spawnSync(program, args, { cwd: root, stdio: ["ignore", 2, 2], ...options }).status === 0;
}

/** Runs a program, and ends this process if it fails. */
export function run(program, args, options = {}) {
  if (!attempt(program, args, options)) fail(`Failed: ${program} ${args.join(" ")}`);
}

/** As `run`, while this process goes on. */
export async function runBeside(program, args, options = {}) {
  const [status] = await once(
    spawn(program, args, { cwd: root, stdio: ["ignore", 2, 2], ...options }),
    "exit",
  );
  if (status !== 0) fail(`Failed: ${program} ${args.join(" ")}`);
}

/** Runs a script of an installed package, by `run` or `runBeside`. Going through Node avoids Windows' .cmd wrappers. */
export function runPackage(script, args, options = {}, runner = run) {
  return runner(process.execPath, [join(root, "node_modules", script), ...args], options);
}

/** What a program prints, or nothing if it fails. */
export function output(program, args) {
  const result = spawnSync(program, args, {
    cwd: root,
    encoding: "utf8",
    timeout: 300_000,
    maxBuffer: 2 ** 26,
  });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}
