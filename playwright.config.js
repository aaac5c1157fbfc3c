import { defineConfig } from "@playwright/test";
import { DESKTOP, launchOptions } from "./tests/e2e/support/browser.js";

export default defineConfig({
  testDir: "tests/e2e",
  outputDir: "target/playwright",
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  // A service worker would answer requests that tests mean to intercept; offline.spec.js allows it.
  use: {
    ...DESKTOP,
    actionTimeout: 30_000,
    launchOptions,
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
