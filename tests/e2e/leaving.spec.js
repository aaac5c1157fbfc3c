// What is left of a game once its page has gone. scripts/soak looks for the same at random, and for longer.

import { button, CATALOGUE, expect, link, play, press, test } from "./support/test.js";

for (const { id } of CATALOGUE) {
  test(`a page of ${id} is freed once it is left, whatever dialogs it has shown`, async ({ page }) => {
    await play(page, `${id}?seed=1`);
    // Not by locators, whose handles would keep the page.
    const click = (name) =>
      page.evaluate(
        (name) =>
          [...document.querySelectorAll("dialog button")].find((it) => it.textContent === name).click(),
        name,
      );
    const shown = (kind) => page.waitForFunction((kind) => !!document.querySelector(`dialog.${kind}`), kind);
    await press(page, "F1");
    await shown("help");
    await press(page, "p");
    await shown("pause");
    await click("Settings");
    await shown("settings");
    await page.evaluate(() => {
      window.left = new WeakRef(document.querySelector(".play"));
      location.hash = "#/";
    });
    await expect
      .poll(async () => {
        await page.requestGC();
        return page.evaluate(() => window.left.deref() === undefined);
      })
      .toBe(true);
  });
}

test("a game's buttons do nothing while the next page is on its way", async ({ page }) => {
  await play(page, "swamp?seed=1");
  await button(page, "Hint").waitFor();
  const stillShown = await page.evaluate(async () => {
    const hint = document.querySelector("[aria-label=Hint]");
    location.hash = "#/";
    await new Promise((resolve) => addEventListener("hashchange", resolve));
    hint.click();
    return hint.isConnected;
  });
  expect(stillShown).toBe(true);
  await expect(page.getByRole("heading", { name: "Curio Arcade" })).toBeVisible();
});

for (const [id, key, control] of [
  ["stickster", "Enter", ".offers > button"],
  ["picoteras", "Shift", "[aria-label=Chronicle]"],
  ["group", "Shift", ".zoom"],
]) {
  test(`nor do the buttons that ${id} adds`, async ({ page }) => {
    await play(page, `${id}?seed=1`);
    await press(page, key);
    const errors = await page.evaluate(async (control) => {
      const [stale, errors] = [document.querySelector(control), []];
      addEventListener("error", ({ message }) => errors.push(message));
      location.hash = "#/records";
      await new Promise((resolve) => addEventListener("hashchange", resolve));
      stale.click();
      return stale.isConnected ? errors : ["it had already gone"];
    }, control);
    expect(errors).toEqual([]);
  });
}

test("a game that opens just as it is left does not call its player back", async ({ page }) => {
  await page.goto("#/new/swamp");
  await page.locator("main.picker").waitFor();
  await page.evaluate(() => {
    // The address changes at once, but the event that tells of it comes after the game's first save.
    const { focus } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.focus = () => {
      HTMLCanvasElement.prototype.focus = focus;
      location.hash = "#/";
    };
    location.hash = "#/play/swamp?seed=1";
  });
  await expect(page.getByRole("heading", { name: "Curio Arcade" })).toBeVisible();
});

test("nor does a demo that is taken over just as it is left", async ({ page }) => {
  await page.goto("#/demo/swamp?seed=1");
  // A game with no move is not offered to be continued.
  await page.waitForFunction(() => window.curio?.game?.summary().steps > 0);
  await button(page, "Take over from here").evaluate((takeOver) => {
    takeOver.click();
    location.hash = "#/";
  });
  await expect(link(page, "Continue")).toBeVisible();
  expect(new URL(page.url()).hash).toBe("#/");
});
