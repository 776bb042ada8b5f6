import { defineConfig } from "@playwright/test";
import { systemChromium } from "./tools/setup/programs.mjs";

export default defineConfig({
  testDir: "tests/browser",
  snapshotPathTemplate: "tests/browser/screenshots/{arg}{ext}",
  fullyParallel: true,
  workers: 2,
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
