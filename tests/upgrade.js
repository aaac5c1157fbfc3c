// Publishes this release over an earlier one, under a real profile that has a game going in each of two tabs.
// Usage: node tests/upgrade.js FOLDER_OF_THE_EARLIER_BUILD

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import { finish } from "./e2e/support/arcade.js";
import { DESKTOP, launchOptions } from "./e2e/support/browser.js";
import { DIST, serveSite } from "./e2e/support/server.js";
import { backUp } from "./e2e/support/storage.js";
import { hash, play, ready } from "./e2e/support/test.js";

/** Longer than a save takes to be written. */
const SAVING_MS = 1500;

let published = process.argv[2];
const site = await serveSite((file) => readFile(join(published, file)));
const profile = mkdtempSync(join(tmpdir(), "curio-profile-"));
const errors = [];

async function launch() {
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions,
    ...DESKTOP,
    baseURL: site.url,
  });
  context.on("weberror", (error) => errors.push(error.error().message));
  return context;
}

const releaseOf = (page) =>
  page.evaluate(() => /release-\d+/.exec(document.querySelector("script[src]").src)[0]).catch(() => "");

/** Gives the game's address and its hash afterwards. */
async function playOn(page, steps) {
  await page.bringToFront();
  await page.evaluate((steps) => {
    const { game } = window.curio;
    for (let step = 0; step < steps; step += 1) game.step(game.suggest());
  }, steps);
  await page.waitForTimeout(SAVING_MS);
  return [page.url(), await hash(page)];
}

async function winGroupLevel(page, level) {
  await play(page, `group?level=${level}`);
  await page.evaluate(({ game } = window.curio) => {
    while (game.status() === "playing") game.step(game.suggest());
  });
  await page.waitForTimeout(SAVING_MS);
}

let context = await launch();
const [first, second] = [await context.newPage(), await context.newPage()];
await first.goto("./");
await expect(first.locator("html")).toContainClass("works-offline", { timeout: 60_000 });
const earlier = await releaseOf(first);
await winGroupLevel(first, 1);
await play(first, "garden?seed=1");
await playOn(first, 6);
await play(second, "swamp?seed=1");
await playOn(second, 6);

published = DIST;
await first.evaluate(async () => {
  const taken = new Promise((resolve) =>
    navigator.serviceWorker.addEventListener("controllerchange", resolve),
  );
  await (await navigator.serviceWorker.ready).update();
  await taken;
});
const games = [await playOn(first, 6)];
assert.equal(await releaseOf(first), earlier, "the update interrupted a game");
await first.evaluate(() => location.assign("#/"));
await expect.poll(() => releaseOf(first), { timeout: 30_000 }).toMatch(new RegExp(`^(?!${earlier})release`));

// The second tab still runs the earlier release, and stores in its own way beside the new one.
games.push(await playOn(second, 6));
await winGroupLevel(second, 2);
assert.equal(await releaseOf(second), earlier);
await context.close();

site.close();
context = await launch();
const page = await context.newPage();
for (const [address, expected] of games) {
  await page.goto("about:blank");
  await page.goto(address);
  await ready(page);
  assert.equal(await hash(page), expected, address);
}
assert.notEqual(await releaseOf(page), earlier);
const { results, items } = JSON.parse((await backUp(page)).text);
assert.deepEqual(results.map(({ result }) => result.options.level).sort(), [1, 2]);
for (const level of ["pothole", "sole-heir"])
  assert.ok(
    items.some(([key]) => key.startsWith(`group.star.${level}.`)),
    `the star of ${level}`,
  );
await page.goto(games[0][0]);
await ready(page);
await finish(page);
assert.deepEqual(errors, []);
await context.close();
rmSync(profile, { recursive: true });
console.log("Both games, both results and their stars came through the update, and open with no network.");
