// Finishing games, and moving files in and out of the page.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { button, choose, expect } from "./test.js";

export const fixture = (id) => fileURLToPath(new URL(`../../fixtures/${id}.json`, import.meta.url));
export const notices = (page) => page.locator("#notices");
export const ending = (page) => page.locator("dialog.ending");
export const reel = (page) => page.evaluate(() => window.curio.game.reel());

/** A daily or a challenge may open behind a card, which holds the picture still. */
export const startIfBriefed = (page) =>
  page
    .getByRole("dialog", { name: "Ready?" })
    .getByRole("button", { name: "Start" })
    .evaluateAll(([start]) => start?.click());

/** Lets the pilot play to the end. */
export async function finish(page) {
  await startIfBriefed(page);
  await page.evaluate(() => {
    const { game } = window.curio;
    while (game.status() === "playing") game.step(game.suggest());
    // A game of rounds only waits on its ending if it is asked to.
    game.control({ press: { action: "result" } });
  });
  await expect(ending(page)).toBeVisible();
}

/** Lets the pilot play until the game has something to say, which may be a victory that can be played on from. */
export async function playToFirstEnding(page) {
  await page.evaluate(() => {
    const { game } = window.curio;
    const bare = game.valueOf();
    while (bare.status() === "playing") {
      const input = bare.suggest();
      if (input?.decision) break;
      bare.step(input);
    }
    game.control({ press: { action: "result" } });
  });
}

/** Ends a game of Crystal Garden quickly, after some of the pilot's moves. */
export async function resign(page, moves = 2) {
  await page.evaluate((moves) => {
    const { game } = window.curio;
    for (let move = 0; move < moves; move += 1) game.step(game.suggest());
    game.step("resign");
  }, moves);
  await expect(ending(page)).toBeVisible();
}

/** Presses a button, and gives the file that it downloads. */
export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  const path = await download.path();
  return { path, name: download.suggestedFilename(), text: readFileSync(path, "utf8") };
}

export const asFile = (name, content) => ({
  name,
  mimeType: "application/json",
  buffer: Buffer.from(content),
});

/** Presses a button, and gives its picker a path or a file. */
export async function pick(page, name, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).click()]);
  await chooser.setFiles(file);
}

export async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await page.dispatchEvent("#page > *", "drop", { dataTransfer });
}

/** Presses a button, and gives what it put on the clipboard. */
export async function copied(page, name) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await choose(page, name);
  await expect(notices(page)).toContainText("Copied.");
  await button(notices(page).locator(".copy"), "Dismiss").click();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** A page in an empty profile, as on another device. It must not throw either. */
export async function elsewhere(browser, baseURL, body) {
  const context = await browser.newContext({ baseURL });
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  try {
    await body(await context.newPage());
  } finally {
    await context.close();
  }
  expect(errors).toEqual([]);
}

/** Every entry of one of the page's object stores, after putting `entries` there. */
export const objectStore = (page, name, entries = {}) =>
  page.evaluate(
    async ([name, entries]) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const store = (await done(indexedDB.open("curio"))).transaction(name, "readwrite").objectStore(name);
      for (const [key, value] of Object.entries(entries)) store.put(value, key);
      return done(store.getAll());
    },
    [name, entries],
  );

export async function expectAccessible(page) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator("html")).toHaveAttribute("data-motion", "reduced");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

export async function denyStorage(page) {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
}

/** Presses a button that opens a link's dialog, and gives the link. */
export async function sharedBy(page, label, name) {
  await choose(page, label);
  const dialog = page.locator("dialog.share");
  await expect(button(dialog, "Copy link")).toBeEnabled();
  if (name) await dialog.getByLabel("Your name").fill(name);
  const address = await dialog.getByLabel("Link", { exact: true }).inputValue();
  await button(dialog, "Close").click();
  await expect(dialog).toHaveCount(0);
  return address;
}
