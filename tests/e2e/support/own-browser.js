// A browser that treats its tabs as it would a person's. Playwright's own keeps every tab in view, and never slows one.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";
import { WebSocket, WebSocketServer } from "ws";
import { launchOptions } from "./browser.js";

async function addressIn(output) {
  for await (const line of createInterface(output))
    if (line.startsWith("DevTools listening on ")) return line.split(" ").at(-1);
  throw new Error("the browser did not start");
}

/** Passes on all that Playwright says, except that a page is to be kept in focus. */
async function startGoBetween(address) {
  const browser = new WebSocket(address);
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await Promise.all([once(browser, "open"), once(server, "listening")]);
  server.on("connection", (playwright) => {
    browser.on("message", (text) => playwright.send(`${text}`));
    playwright.on("message", (text) => {
      const call = JSON.parse(text);
      if (call.method === "Emulation.setFocusEmulationEnabled") call.params.enabled = false;
      browser.send(JSON.stringify(call));
    });
  });
  return server;
}

export async function launchOwnBrowser(profile) {
  const sandbox = process.getuid() === 0 ? ["--no-sandbox"] : [];
  const flags = [
    "--headless",
    "--mute-audio",
    "--remote-debugging-port=0",
    `--user-data-dir=${profile}`,
    ...sandbox,
  ];
  // In a process group of its own, so that all of it can be frozen.
  const { pid, stderr } = spawn(launchOptions.executablePath, [...launchOptions.args, ...flags], {
    detached: true,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const goBetween = await startGoBetween(await addressIn(stderr));
  stderr.resume();
  const browser = await chromium.connectOverCDP(`ws://127.0.0.1:${goBetween.address().port}`);
  return {
    browser,
    /** As a phone does to an app that has been left: all of it stops, its network too, while `meanwhile` runs. */
    async whileFrozen(meanwhile) {
      process.kill(-pid, "SIGSTOP");
      return meanwhile().finally(() => process.kill(-pid, "SIGCONT"));
    },
    async close() {
      await browser.close();
      goBetween.close();
      process.kill(-pid, "SIGKILL");
    },
  };
}

/** For a page of such a browser. */
export async function setHidden(page, hidden) {
  const session = await page.context().newCDPSession(page);
  const { windowId } = await session.send("Browser.getWindowForTarget");
  await session.send("Browser.setWindowBounds", {
    windowId,
    bounds: { windowState: hidden ? "minimized" : "normal" },
  });
  await page.waitForFunction((hidden) => document.hidden === hidden, hidden, { polling: 100 });
}
