// Picotéras's trials and odyssey in the page.

import AxeBuilder from "@axe-core/playwright";
import { PHONE } from "./support/browser.js";
import { launch, ready, runFrames } from "./support/picoteras.js";
import { button, expect, hash, offered, press, summary, test, view } from "./support/test.js";

const dialog = (page, name) => page.getByRole("dialog", { name });
const ARROWS = { n: "ArrowUp", s: "ArrowDown", w: "ArrowLeft", e: "ArrowRight" };

/** Flies the stored flight with real keys, a tick to a frame. */
async function flyPar(page) {
  const holds = (await view(page)).trial.course.split("flight: ")[1].matchAll(/([a-z]+)(\d+)/g);
  for (const [, ways, steps] of holds) {
    const keys = [...ways].flatMap((way) => ARROWS[way] ?? []);
    for (const key of keys) await page.keyboard.down(key);
    await page.evaluate((steps) => {
      const { game } = window.curio;
      const end = game.view().clock + steps;
      while (game.view().clock < end) window.runFrames(1, end - game.view().clock > 8 ? 100 : 8);
    }, Number(steps));
    for (const key of keys) await page.keyboard.up(key);
  }
  await runFrames(page, 15, 100);
}

/** Lets the pilot fly until a tale waits, and the view close in on it. */
function flyToTale(page) {
  return page.evaluate(() => {
    const { game } = window.curio;
    for (let input = game.suggest(); !input.decision; input = game.suggest()) game.step(input);
    window.runFrames(25, 100);
  });
}

test("a trial is won by keys, keeps its time, and is flown again against its ghost", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await launch(page, "mode=trial&trial=4");
  await runFrames(page, 10);
  expect((await view(page)).clock).toBe(0);
  await flyPar(page);
  await expect(dialog(page, "Gold")).toContainText("Next trial");
  const seconds = ((await view(page)).clock / 60).toFixed(2);

  await expect(async () => {
    await press(page, "r");
    expect((await view(page)).clock).toBe(0);
  }).toPass();
  await expect(async () => {
    await page.evaluate(() => {
      const { game } = window.curio;
      game.step({ decision: "retry" });
      while (game.view().gates.length === 3) game.step(game.suggest());
    });
    await expect(page.locator(".note")).toContainText("Gate 1: 0.0 s ahead of your best", { timeout: 500 });
  }).toPass();
  expect((await summary(page)).assisted).toEqual([]);
  await page.goto("#/new/picoteras?mode=trial");
  await expect(page.getByRole("link", { name: /Berth/ })).toContainText(`Best: ${seconds} seconds`);
});

test("a crash opens no dialog and stores no result, and one key starts again", async ({ page }) => {
  await launch(page, "mode=trial&trial=5");
  await page.evaluate(({ game } = window.curio) => {
    while (game.status() === "playing") game.step({ right: true });
    window.runFrames(20, 100);
  });
  await expect(page.locator(".aim")).toHaveText("Lost in a star");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await press(page, "r");
  expect(await view(page)).toMatchObject({ clock: 0, trial: { tries: 2 } });
  await page.goto("#/records/picoteras");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expect(page.getByText("Lost in a star")).toHaveCount(0);
});

test("a tale can be put aside for the chart, outlasts a reload, and is answered by its number", async ({
  page,
}) => {
  await launch(page, "mode=odyssey&seed=1");
  await expect(button(page, "Fly on")).toBeVisible();
  await flyToTale(page);
  const tale = page.locator("dialog.tale");
  await expect(tale).toContainText("You have");
  await press(page, "Escape");
  await expect(tale).toHaveCount(0);
  await press(page, "v");
  await runFrames(page, 10, 100);
  await expect(tale).toHaveCount(0);
  const before = await hash(page);

  await page.reload();
  await ready(page);
  await runFrames(page, 3, 100);
  await expect(tale).toBeVisible();
  expect(await hash(page)).toBe(before);
  await press(page, "Escape");
  await button(page, "Decide").click();
  // A gamepad's buttons and keys that run on from the flight answer nothing, for however long they go on.
  const reachedThePage = await page.evaluate(async () => {
    const detail = { button: "down", source: "pad 0 down", order: 0, alone: true };
    const reached = [];
    for (let press = 0; press < 8; press += 1) {
      reached.push(dispatchEvent(new CustomEvent("padpress", { detail, cancelable: true })));
      if (press < 7) await new Promise((resume) => setTimeout(resume, 100));
    }
    dispatchEvent(new KeyboardEvent("keydown", { code: "Digit1" }));
    return reached.includes(true);
  });
  expect(reachedThePage).toBe(false);
  await page.evaluate(async () => {
    for (let press = 0; press < 8; press += 1) {
      dispatchEvent(new KeyboardEvent("keydown", { code: "Digit1" }));
      await new Promise((resume) => setTimeout(resume, 100));
    }
  });
  await expect(tale).toBeVisible();
  await expect(tale).not.toHaveAttribute("data-settling");
  await press(page, "1");
  await expect(tale).toHaveCount(0);
  expect((await view(page)).odyssey.told).toHaveLength(1);
});

test("an odyssey's ending leads to its history, and earns its medal", async ({ page }) => {
  await launch(page, "mode=odyssey&seed=1");
  await page.evaluate(({ game } = window.curio) => {
    while (game.status() === "playing") game.step(game.suggest());
    window.runFrames(15, 100);
  });
  const { fate } = (await view(page)).odyssey;
  await expect(dialog(page, `The ${fate}`)).toBeVisible();
  await (await offered(page, "Chronicle")).click();
  await expect(page.locator(".log > .era")).toHaveCount(3);
  await page.goto("#/records/picoteras");
  await expect(page.locator(".medals .earned b")).toHaveText([new RegExp(fate, "i")]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tale is answered by a tap, and is accessible", async ({ page }) => {
    await page.goto("#/play/picoteras?mode=odyssey&seed=1");
    await ready(page);
    await button(page, "Fly on").tap();
    await page.evaluate(({ game } = window.curio) => {
      for (let input = game.suggest(); !input.decision; input = game.suggest()) game.step(input);
    });
    await expect(page.locator("dialog.tale")).toBeVisible();
    expect((await new AxeBuilder({ page }).include("dialog.tale").analyze()).violations).toEqual([]);
    await expect(async () => {
      await page.locator(".offer").first().tap({ timeout: 1000 });
      expect((await view(page)).odyssey.told).toHaveLength(1);
    }).toPass();
  });
});
