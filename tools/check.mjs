// `npm run check`: the lints, the traces and the state hash, for use between commits.
import { BUILDS } from "./build/wasm.mjs";
import { run, runPackage } from "./setup/run.mjs";
import { WASM_TARGET } from "./setup/rust.mjs";

await import("./build.mjs");
const shown = { stdio: "inherit" };

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
for (const { flags, compilerFlags = [] } of BUILDS) {
  const lints = ["--", ...compilerFlags, "-D", "warnings"];
  run("cargo", ["clippy", "--locked", "--lib", "--target", WASM_TARGET, ...flags, ...lints]);
}
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runPackage("typescript/bin/tsc", []);
run(process.execPath, ["--test", "tests/node/traces.test.mjs", "tests/node/hash.test.mjs"], shown);
