// Play with no network, and updates.

import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { finish, sharedBy } from "./support/arcade.js";
import { DIST, serveSite } from "./support/server.js";
import { test as base, button, CATALOGUE, expect, hash, link, play, ready, reload } from "./support/test.js";
import { partCard } from "./support/today.js";

const OLD = readdirSync(DIST).find((name) => name.startsWith("release-"));
const NEW = "release-1";

/** A host of its own, which can publish the same files as a new release, spoil some of them, or go down. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = { release: OLD, spoil: undefined };
    const site = await serveSite(async (file, response) => {
      if (host.instead) return host.instead(file, response);
      if (host.refusesFolder && response.req.url.endsWith("/")) return response.writeHead(403).end();
      if (file.startsWith("/release-") && !file.startsWith(`/${host.release}/`)) return undefined;
      const bytes = await readFile(join(DIST, file.replace(host.release, OLD)));
      if (host.spoil && file.endsWith("group_bg.wasm")) return host.spoil(bytes, response);
      if (host.addsToPages && file.endsWith(".html")) return `${bytes}<!-- The host was here. -->`;
      return /\/(index\.html|sw\.js)$/.test(file) ? `${bytes}`.replaceAll(OLD, host.release) : bytes;
    });
    await use(Object.assign(host, site));
    site.close();
  },
  baseURL: ({ host }, use) => use(host.url),
});
test.use({ serviceWorkers: "allow" });

const releaseOf = (page) =>
  page.evaluate(() => /release-\d+/.exec(document.querySelector("script").src)[0]).catch(() => "");
const stored = (page) =>
  page.evaluate(async () => (await caches.keys()).map((name) => name.split("/").at(-2))).catch(() => []);

async function visitOnce(page) {
  await page.goto("./");
  await expect(page.locator("html")).toContainClass("works-offline");
}

/** Has the browser look for an update, and returns what became of it. */
function update(page) {
  return page.evaluate(async () => {
    const { installing: worker } = await (await navigator.serviceWorker.ready).update();
    while (worker && !["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
    return worker?.state;
  });
}

test("with no network Today is played on a later day, and its challenge is made and replayed", async ({
  page,
  context,
  host,
}) => {
  await visitOnce(page);
  host.close();
  await context.setOffline(true);
  await page.clock.setFixedTime("2027-06-01T12:00Z");
  await page.goto("#/today");
  await page.reload();
  await partCard(page, "swamp").locator(".enter").click();
  await ready(page);
  await finish(page);
  await page.goto(await sharedBy(page, "Challenge a friend"));
  await expect(page.getByRole("main")).toContainText("Replayed");
  await page.goto("#/today");
  await expect(page.locator(".streak")).toHaveText("1-day streak");
});

test("after one visit every game plays with no network", async ({ page, context, host }) => {
  await visitOnce(page);
  host.close();
  await context.setOffline(true);
  await page.reload();
  await page.locator(".card img").evaluateAll((pictures) => Promise.all(pictures.map((it) => it.decode())));
  for (const { id } of CATALOGUE) {
    await page.goto(`#/new/${id}`);
    await expect(page.locator("main:not(.message, .menu)")).toBeVisible();
    await play(page, `${id}?seed=1`);
    await reload(page);
    const before = await hash(page);
    await page.evaluate(({ game } = window.curio) => [1, 2, 3].map(() => game.step(game.suggest())));
    expect(await hash(page)).not.toBe(before);
  }
  await page.goto("#/workshop");
  await page.getByRole("button", { name: /Pothole/ }).click();
  await button(page, "Goals").click();
  await button(page, "Look for cheap solutions").click();
  await expect(page.getByRole("region", { name: "Cheap solutions" })).toContainText("Met by");
  await page.goto("#/records");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Records");
  await page.goto("#/rooms");
  await expect(link(page, "Play offline")).toBeVisible();
});

test("a shared link and a game's own page open with no network, though the host has added to its pages", async ({
  page,
  context,
  host,
}) => {
  host.addsToPages = true;
  await visitOnce(page);
  host.close();
  await context.setOffline(true);
  for (const folder of ["swamp/", "swamp", "swamp/index.html", "swamp/?fbclid=x"]) {
    await page.goto("about:blank");
    await page.goto(`${folder}#/challenge/swamp?seed=69&rules=1&beat=won_120&v=1`, { waitUntil: "commit" });
    await expect(button(page, "Accept")).toBeVisible();
  }
  await page.goto("garden/");
  await link(page, "Play").click();
  await ready(page);
});

test("the site can be installed", async ({ page, context }) => {
  await visitOnce(page);
  const browser = await context.newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

for (const [fault, spoil] of Object.entries({
  "cut off halfway": (bytes, response) => {
    response.writeHead(200, { "content-length": bytes.length });
    response.write(bytes.subarray(0, bytes.length / 2), () => response.destroy());
  },
  "served with a wrong file": () => "<!doctype html>",
})) {
  test(`an update that is ${fault} leaves the old release whole, and the next visit gets the new`, async ({
    page,
    context,
    host,
  }) => {
    await visitOnce(page);
    Object.assign(host, { release: NEW, spoil });
    expect(await update(page)).toBe("redundant");
    await play(page, "group?level=1");
    await reload(page);
    expect([await releaseOf(page), await stored(page)]).toEqual([OLD, [OLD]]);

    await page.close();
    host.spoil = undefined;
    const next = await context.newPage();
    await next.goto("./");
    await expect.poll(() => releaseOf(next)).toBe(NEW);
    await expect.poll(() => stored(next)).toEqual([NEW]);
    host.close();
    await play(next, "group?level=1");
  });
}

test("an update waits for the menu, and until then the old release's pages lack nothing", async ({
  page,
  context,
  host,
}) => {
  await visitOnce(page);
  await play(page, "garden?seed=1");
  await page.evaluate(
    ({ game } = window.curio) => Object.assign(window, { undisturbed: game.step(game.suggest()) }) && null,
  );
  const before = await hash(page);
  host.release = NEW;
  await update(page);
  const other = await context.newPage();
  await expect(async () => {
    await visitOnce(other);
    expect(await releaseOf(other)).toBe(NEW);
  }).toPass();

  await button(page, "Pause").click();
  await button(page, "Settings").click();
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
  expect([await page.evaluate(() => "undisturbed" in window), await releaseOf(page)]).toEqual([true, OLD]);
  await page.goto("#/");
  await expect.poll(() => releaseOf(page)).toBe(NEW);
  await link(page, "Continue").click();
  await ready(page);
  expect(await hash(page)).toBe(before);
});

/** Installs the new release, and waits until the page has been told of it. */
async function hearOfUpdate(page, host) {
  host.release = NEW;
  const told = await page.evaluateHandle(() => ({
    heard: new Promise((resolve) =>
      navigator.serviceWorker.addEventListener(
        "message",
        ({ data }) => data.endsWith("/release-1/") && resolve(),
      ),
    ),
  }));
  await update(page);
  await told.evaluate(({ heard }) => heard);
}

test("an update that comes while a dialog covers the menu is taken up when that closes", async ({
  page,
  host,
}) => {
  await visitOnce(page);
  await button(page, "Settings").click();
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
  await hearOfUpdate(page, host);
  expect(await releaseOf(page)).toBe(OLD);
  await page.keyboard.press("Escape");
  await expect.poll(() => releaseOf(page)).toBe(NEW);
});

test("an update waits for a file that is being chosen", async ({ page, host }) => {
  await visitOnce(page);
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Open a file").click();
  const chooser = await choosing;
  await hearOfUpdate(page, host);
  expect(await releaseOf(page)).toBe(OLD);
  await chooser.element().dispatchEvent("cancel");
  await expect.poll(() => releaseOf(page)).toBe(NEW);
});

test("the arcade makes way when another site takes its address, but not for a host in trouble", async ({
  page,
  host,
}) => {
  await visitOnce(page);
  host.instead = (_, response) => response.writeHead(503).end();
  await visitOnce(page);
  expect(await stored(page)).toEqual([OLD]);
  host.instead = (file) => (file === "/index.html" ? "<h1>Another project</h1>" : undefined);
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Another project" })).toBeVisible();
  expect(await stored(page)).toEqual([]);
});

test("a host that refuses the bare folder still gets offline play", async ({ page, host }) => {
  host.refusesFolder = true;
  await page.goto("index.html");
  await expect(page.getByText("plays with no network")).toBeVisible();
  host.close();
  await page.goto("index.html#/play/garden?seed=1");
  await reload(page);
});
