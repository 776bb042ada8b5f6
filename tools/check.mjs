// `npm run check`: the lints, the traces and the state hash, for use between commits.
import { ALL_BUILDS } from "./build/wasm.mjs";
import { run, runPackage } from "./setup/run.mjs";

await import("./build.mjs");
const shown = { stdio: "inherit" };

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
run("cargo", ["clippy", ...ALL_BUILDS, "--", "-D", "warnings"]);
runPackage("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runPackage("typescript/bin/tsc", []);
run(process.execPath, ["--test", "tests/node/traces.test.mjs", "tests/node/hash.test.mjs"], shown);
