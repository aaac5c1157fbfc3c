import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { serveSite } from "./server.js";

export { expect };

export const CATALOGUE = JSON.parse(
  readFileSync(new URL("../../../assets/catalogue.json", import.meta.url), "utf8"),
);

/** Playwright's block answers with no registration, which no browser does. A browser refuses. */
export const refuseServiceWorkers = (context) =>
  context.addInitScript(() => {
    if (navigator.serviceWorker)
      navigator.serviceWorker.register = () => Promise.reject(new DOMException("Denied", "SecurityError"));
  });

/** Serves the release build, and fails any test whose page throws. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  context: async ({ context, serviceWorkers }, use) => {
    if (serviceWorkers === "block") await refuseServiceWorkers(context);
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    await use(context);
    expect(errors).toEqual([]);
  },
});

export const ready = (page) => page.waitForFunction(() => !!window.curio?.game);

/** Between one page and the next there is no game, so this waits for one and asks it in the same moment. */
async function ask(page, call) {
  const answer = await page.waitForFunction(
    (call) => window.curio?.game && [window.curio.game[call]()],
    call,
    { polling: 50 },
  );
  return (await answer.jsonValue())[0];
}

export const view = (page) => ask(page, "view");
export const hash = (page) => ask(page, "hash");
export const summary = (page) => ask(page, "summary");

/** Opens a game's link, such as `garden?seed=1`, and waits for it to name its save. */
export async function play(page, link) {
  await page.goto(`#/play/${link}`);
  await page.waitForURL(/save=/);
  await ready(page);
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });

/** One of the ways onward from the dialog or notice page on show, with More unfolded if it is under that. */
export async function offered(page, name) {
  const ways = page.locator(".ranked").last();
  const control = ways.locator(".button").filter({ hasText: new RegExp(`^${name}$`) });
  await control.waitFor({ state: "attached" });
  if (await control.isHidden()) await button(ways, "More").click();
  return control;
}

export const choose = async (page, name) => (await offered(page, name)).click();

/** A second press that comes sooner than this, on something new, is taken for a slip. */
export const pauseToRead = (page) => page.waitForTimeout(500);
