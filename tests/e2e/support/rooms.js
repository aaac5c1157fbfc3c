// The real `curio serve` or a static site with its relay, on loopback, and people with browsers of their own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { launchOwnBrowser } from "./own-browser.js";
import { keepToLoopback, servePeerSite } from "./peers.js";
import { DIST } from "./server.js";
import { test as base, button, expect, press, refuseServiceWorkers } from "./test.js";

/** `cargo test` builds it. */
export const PROGRAM =
  process.env.CURIO_PROGRAM ?? fileURLToPath(new URL("../../../target/debug/curio", import.meta.url));

export const TRANSPORTS = ["server", "browser"];

export const test = base.extend({
  transport: ["server", { option: true }],

  /** A site whose rooms are on a server, or in the browser, as `transport` says. */
  place: async ({ transport, serve, serveStatic }, use) =>
    use(await (transport === "server" ? serve() : serveStatic())),

  /** Starts a static site and its relay, which end with the test. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  serveStatic: async ({}, use) => {
    const started = [];
    await use(async (network) => {
      started.push(await servePeerSite(network));
      return started.at(-1);
    });
    await Promise.all(started.map((place) => place.close()));
  },

  /** Starts a server, which ends with the test. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  serve: async ({}, use) => {
    const started = [];
    await use(async (flags = [], { port = 0, program = PROGRAM, site = ["--site", DIST], cwd } = {}) => {
      const server = spawn(program, ["serve", "--addr", `127.0.0.1:${port}`, ...site, ...flags], {
        cwd,
        stdio: ["ignore", "pipe", "ignore"],
      });
      started.push(server);
      const [line] = await once(createInterface(server.stdout), "line");
      const url = new URL(line.replace("Listening on ", ""));
      const stop = () => Promise.all([once(server, "exit"), server.kill()]);
      return { url: url.href, port: url.port, stop };
    });
    for (const server of started) server.kill("SIGKILL");
  },

  /** A browser that the test has to itself, and may hide or freeze. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  own: async ({}, use, { outputDir }) => {
    const own = await launchOwnBrowser(`${outputDir}/profile`);
    await use(own);
    await own.close();
  },

  /** Opens an empty profile, in which nothing may throw or break the content security policy. */
  person: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (device = { viewport: { width: 800, height: 560 } }, owner = browser) => {
      const context = await owner.newContext(device);
      contexts.push(context);
      await keepToLoopback(context);
      await refuseServiceWorkers(context);
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on(
        "console",
        (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()),
      );
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export const people = (page) => page.getByRole("list", { name: "People" }).getByRole("listitem");

/** From the page of rooms to a new room's lobby. Returns its link. */
export async function create(page, name) {
  await page.getByLabel("Your name").fill(name);
  await button(page, "Create a room").click();
  await expect(people(page)).toHaveCount(1);
  return page.locator(".address").textContent();
}

export async function join(page, address, name, how = "Join the hunt") {
  await page.goto(address);
  await page.getByLabel("Your name").fill(name);
  await button(page, how).click();
}

export const heading = (page, name) => page.getByRole("heading", { name, exact: true });

/** Opens a new room, and returns its link. */
export async function host(page, server, name = "Ada", route = "rooms") {
  await page.goto(`${server.url}#/${route}`);
  return create(page, name);
}

/** Types a line into the hunt's command line, and sends it. */
export async function command(page, line) {
  await press(page, "Enter");
  await page.keyboard.type(line);
  await press(page, "Enter");
}
