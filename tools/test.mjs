// `npm test`: installs what is missing, builds, and runs every check.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setUpChromium, setUpMono } from "./setup/programs.mjs";
import { fail, output, root, run, runPackage } from "./setup/run.mjs";

await import("./check.mjs");
await setUpChromium();
const shown = { stdio: "inherit" };

run("cargo", ["test", "--locked"], shown);
// The Rust tests have just rewritten the types by which the page reads the core's output.
if (process.env.CI && output("git", ["status", "--porcelain", "www/core/types"]))
  fail("Commit www/core/types.");

if (setUpMono()) run(process.execPath, ["tools/check-csharp.mjs"], shown);
else console.warn("Skipped the comparison with a real C# compiler: install Mono (mcs) to run it.");

const nodeTests = readdirSync(join(root, "tests", "node")).filter((name) => name.endsWith(".test.mjs"));
run(process.execPath, ["--test", ...nodeTests.map((name) => `tests/node/${name}`)], shown);
runPackage("@playwright/test/cli.js", ["test"], shown);
