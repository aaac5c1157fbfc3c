// Just enough WebDriver to play in a browser that Playwright cannot drive as it is shipped.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { launchOptions } from "../e2e/support/browser.js";

const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

/** Each one's driver, and the capabilities to ask it for. */
export const BROWSERS = {
  chromium: (port) => ({
    command: [process.env.CHROMEDRIVER ?? "chromedriver", `--port=${port}`],
    wanted: {
      "goog:chromeOptions": {
        binary: launchOptions.executablePath,
        args: ["--headless", ...asRoot, ...launchOptions.args],
      },
    },
  }),
  firefox: (port) => ({
    command: ["geckodriver", "--port", port, "--websocket-port", 0, "--binary", process.env.FIREFOX],
    wanted: { "moz:firefoxOptions": { args: ["-headless"] } },
  }),
  webkit: (port) => ({ command: ["xvfb-run", "-a", "WebKitWebDriver", `--port=${port}`], wanted: {} }),
};

export async function until(holds, what) {
  for (const end = Date.now() + 60_000; !(await holds()); await sleep(100)) {
    if (Date.now() > end) throw new Error(`gave up waiting for ${what}`);
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function drive(name, use) {
  const port = await freePort();
  const { command, wanted } = BROWSERS[name](port);
  const driver = spawn(command[0], command.slice(1).map(String), { stdio: "ignore", detached: true });
  const call = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${name}: ${value.message}`);
    return value;
  };
  try {
    await until(() => call("GET", "/status").catch(() => false), command[0]);
    const { sessionId, capabilities } = await call("POST", "/session", {
      capabilities: { alwaysMatch: wanted },
    });
    const session = (method, path, body) => call(method, `/session/${sessionId}${path}`, body);
    try {
      await session("POST", "/timeouts", { script: 300_000 });
      await session("POST", "/window/rect", { width: 1280, height: 800 });
      return await use({
        version: capabilities.browserVersion,
        go: (url) => session("POST", "/url", { url }),
        run: (script, ...args) =>
          session("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args }),
        keys: (actions) =>
          session("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions }] }),
        screenshot: async () => Buffer.from(await session("GET", "/screenshot"), "base64"),
      });
    } finally {
      await session("DELETE", "");
    }
  } finally {
    process.kill(-driver.pid);
  }
}
