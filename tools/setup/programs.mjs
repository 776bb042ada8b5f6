// The programs that only the checks need: Chromium and a C# compiler.
import { existsSync } from "node:fs";
import { attempt, fail, runPackage, which } from "./run.mjs";

/** Installs Debian packages where that needs no password, as in CI. */
function installWithApt(packages) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  attempt("apt-get", ["update", "-qq"], { env });
  const flags = ["-y", "-qq", "--no-install-recommends"];
  return attempt("apt-get", ["install", ...flags, ...packages], { env });
}

/** The system's Chromium. Without one, Playwright uses its own. */
export function systemChromium() {
  return process.env.CHROMIUM ?? which("chromium");
}

export async function setUpChromium() {
  const { chromium } = await import("@playwright/test");
  if (systemChromium() || existsSync(chromium.executablePath())) return;
  if (installWithApt(["chromium", "fonts-noto-cjk"]) && systemChromium()) return;
  runPackage("@playwright/test/cli.js", ["install", "chromium"], { timeout: 600_000 });
}

/** Whether Mono's C# compiler is there. CI may not go without it. */
export function setUpMono() {
  if (which("mcs") || installWithApt(["mono-mcs"])) return true;
  if (process.env.CI) fail("CI needs Mono's C# compiler: install mono-mcs.");
  return false;
}
