import { readFileSync } from "node:fs";

const driver = JSON.parse(readFileSync(new URL("../../../webdriver.json", import.meta.url), "utf8"));

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: driver["goog:chromeOptions"].args,
};

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
