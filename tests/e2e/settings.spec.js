// The Settings screen, and what each setting does.

import { expectAccessible } from "./support/arcade.js";
import { PHONE } from "./support/browser.js";
import { button, CATALOGUE, expect, play, press, summary, test } from "./support/test.js";

const settings = (page) => page.getByRole("dialog", { name: "Settings" });
const percent = (page, group, name) => settings(page).getByRole("group", { name: group }).getByLabel(name);

async function fromMenu(page, change) {
  await page.goto("./");
  await button(page, "Settings").click();
  await change();
  await button(page, "Done").click();
}

test("settings are made by keyboard, reach another tab, survive a reload and can be reset", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto("./");
  await page.goto("./");
  await button(page, "Settings").press("Enter");
  await settings(page).waitFor();
  await press(page, "Tab", "Tab", "Space", "Tab", "Space", "Tab", "ArrowRight", "ArrowRight");
  await expectAccessible(page);
  await expect(other.locator("html")).toHaveCSS("font-size", "20.8px");
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(0, 0, 0)");
  await expectAccessible(page);
  await fromMenu(page, () => button(page, "Reset").click());
  await expect(page.locator("html")).toHaveCSS("font-size", "16px");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("from a pause, motion and contrast reach the canvas at once, and Done goes back to the pause", async ({
  page,
}) => {
  await play(page, "picoteras?seed=1");
  await page.evaluate(() => {
    const game = Object.getPrototypeOf(window.curio.game);
    const { render } = game;
    game.render = function (context, frame) {
      window.lastFrame = frame;
      return render.call(this, context, frame);
    };
  });
  await press(page, "p");
  await button(page, "Settings").click();
  await expectAccessible(page);
  await page.getByLabel("Reduced motion").uncheck();
  await page.getByLabel("High contrast").check();
  await expect
    .poll(() => page.evaluate(() => window.lastFrame))
    .toMatchObject({ reducedMotion: false, highContrast: true });
  await page.getByLabel("Reduced motion").check();
  await expect.poll(() => page.evaluate(() => window.lastFrame.reducedMotion)).toBe(true);
  await expect(page.locator("canvas")).toHaveCSS("filter", /contrast/);
  await button(page, "Done").click();
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
});

test("captions write each sound, even when muted", async ({ page }) => {
  await play(page, "garden?seed=1");
  await press(page, "ArrowRight");
  await expect(page.locator(".captions")).toBeEmpty();
  await fromMenu(page, () => page.getByLabel("Sound captions").check());
  await play(page, "garden?seed=1");
  await press(page, "m", "ArrowRight");
  await expect(page.locator(".captions")).toContainText("a gem rings");
  await expect(page.locator(".captions")).toBeEmpty();
});

test("a slower speed slows a real-time game and marks it, but leaves the others alone", async ({ page }) => {
  await page.clock.install();
  await fromMenu(page, () => percent(page, "Game speed", "50%").check());
  for (const [game, key] of [
    ["garden?seed=1", "Space"],
    ["group?level=1", "r"],
  ]) {
    await play(page, game);
    await press(page, key);
    await page.clock.runFor(200);
    expect(await summary(page)).toMatchObject({ assisted: [] });
    expect((await summary(page)).steps).toBeGreaterThan(0);
  }
  await play(page, "picoteras?seed=1");
  await page.clock.pauseAt(Date.now() + 120_000);
  const before = (await summary(page)).steps;
  await page.clock.runFor(2000);
  const { steps, assisted } = await summary(page);
  expect(Math.abs(steps - before - 60)).toBeLessThan(4);
  expect(assisted).toEqual(["slowed"]);
});

test.describe("on a phone, with the largest text", () => {
  test.use(PHONE);

  test("no page scrolls sideways, and every game's buttons stay on the screen", async ({ page }) => {
    const expectNoOverflow = async () =>
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await fromMenu(page, () => percent(page, "Text size", "150%").check());
    await expectNoOverflow();
    for (const { id } of CATALOGUE) {
      await page.goto(`#/records/${id}`);
      await page.locator(".collection li").first().waitFor();
      await expectNoOverflow();
      await play(page, `${id}?seed=1`);
      for (const control of await page.locator(".panel button:visible").all())
        await expect(control).toBeInViewport({ ratio: 0.99 });
    }
  });
});
