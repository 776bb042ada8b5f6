import { defineConfig } from "@playwright/test";
import { systemChromium } from "./tools/setup/programs.mjs";

export default defineConfig({
  testDir: "tests/browser",
  snapshotPathTemplate: "tests/browser/screenshots/{arg}{ext}",
  fullyParallel: true,
  workers: 2,
  // A browser on a busy machine can miss a moment. A test that passes only at its second try is reported as flaky.
  retries: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    locale: "en-US",
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath: systemChromium() },
  },
});
