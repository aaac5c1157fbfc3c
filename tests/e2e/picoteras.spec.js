// Picotéras in the page: the lesson, real-time play, endings and the chronicle.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { finish } from "./support/arcade.js";
import { PHONE } from "./support/browser.js";
import { card, optionsFold } from "./support/front.js";
import { flyToVictory, followLesson, launch, ready, runFrames } from "./support/picoteras.js";
import { button, choose, expect, hash, link, offered, press, summary, test, view } from "./support/test.js";

const dialog = (page, name) => page.getByRole("dialog", { name });
const thrust = async (page) => (await view(page)).habitat.thrust;

test("First flight can be completed with the keys, by following its prompts", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 600 });
  await launch(page, "lesson=true");
  const tasks = await followLesson(page);
  expect(tasks.map((task) => task[0]).join("")).toBe("12345678");
  await runFrames(page, 12, 100);
  await expect(dialog(page, "First flight complete")).toBeVisible();
  await link(page, "Begin a voyage").click();
  await expect.poll(() => page.evaluate(() => window.curio.game?.view().lesson)).toBe(null);
});

test("a newcomer is offered the lesson, can skip it, and can name the habitat", async ({ page }) => {
  await page.goto("./");
  await link(card(page, "Picotéras"), "Play").click();
  await ready(page);
  await press(page, "p");
  await link(page, "Skip the lesson").click();
  await expect(page.locator(".aim")).toHaveText("Build sentries at a red dwarf");
  await expect.poll(async () => (await view(page)).steps).toBeGreaterThan(0);

  await page.goto("#/new/picoteras");
  await expect(link(page, "Classic")).toBeFocused();
  await press(page, "ArrowDown");
  await page.getByLabel("Habitat").fill("Ark");
  await press(page, "Enter");
  await ready(page);
  expect((await view(page)).sky.side).toBe(80);
  await expect(page.locator(".turn > h2")).toContainText("Ark, year");
});

test("the original's menu keys choose a universe and begin", async ({ page }) => {
  await page.goto("#/new/picoteras");
  await expect(link(page, "Classic")).toBeFocused();
  await press(page, "ArrowUp", "x");
  await ready(page);
  expect((await view(page)).sky.side).toBe(100);
});

test("those keys still work after a click on nothing", async ({ page }) => {
  await page.goto("#/new/picoteras");
  await page.getByRole("heading", { level: 1 }).click();
  await press(page, "ArrowUp", "x");
  await ready(page);
  expect((await view(page)).sky.side).toBe(100);
});

test("in the list of trials, those keys leave Classic alone and begin the trial in focus", async ({
  page,
}) => {
  await page.goto("#/new/picoteras?mode=trial");
  await expect(page.locator(".stages a:focus")).toBeVisible();
  await press(page, "ArrowDown");
  await expect(page.locator("details.options[open]")).toHaveCount(0);
  await press(page, "x");
  await expect(page).toHaveURL(/mode=trial&trial=1/);
});

test("a tap shorter than a tick still thrusts, and time can be slowed and hurried", async ({ page }) => {
  await launch(page, "seed=1");
  await runFrames(page, 1);
  await press(page, "ArrowLeft");
  await runFrames(page, 1);
  expect(await thrust(page)).toEqual([-1, 0]);
  await runFrames(page, 1);
  expect(await thrust(page)).toEqual([0, 0]);

  const stepsIn = async (frames) => {
    const before = (await view(page)).steps;
    await runFrames(page, frames);
    return (await view(page)).steps - before;
  };
  await page.keyboard.down("c");
  expect(await stepsIn(20)).toBe(5);
  await page.keyboard.up("c");
  await press(page, "f");
  expect(await page.evaluate(() => window.curio.game.speed())).toBe(4);
  expect(await stepsIn(20)).toBeGreaterThan(20);
  expect((await summary(page)).assisted).toEqual([]);
});

const LEAVINGS = {
  "losing the focus": () => dispatchEvent(new Event("blur")),
  "hiding the tab": () => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  },
};

for (const [name, leave] of Object.entries(LEAVINGS)) {
  test(`${name} lets go of the keys, pauses, and draws no more`, async ({ page }) => {
    await launch(page, "seed=1");
    await page.keyboard.down("ArrowDown");
    await runFrames(page, 5);
    expect(await thrust(page)).toEqual([0, 1]);
    await page.evaluate(leave);
    await expect(dialog(page, "Paused")).toBeVisible();
    const paused = await hash(page);
    await runFrames(page, 1);
    expect([await runFrames(page, 50), await hash(page)]).toEqual([0, paused]);
    await press(page, "p");
    await runFrames(page, 2);
    expect(await thrust(page)).toEqual([0, 0]);
  });
}

test("a voyage saves itself as it goes, and a reload resumes it paused", async ({ page, context }) => {
  await launch(page, "seed=1");
  const other = await context.newPage();
  // The first tab is never told that it is hidden, so only its timer can have saved.
  await expect
    .poll(async () => {
      await runFrames(page, 3);
      await other.goto("about:blank");
      await other.goto(page.url().replace(/#.*/, "#/new/picoteras"));
      await other.locator(".picker").waitFor();
      return link(other, "Continue").count();
    })
    .toBe(1);

  await press(page, "ArrowUp");
  await runFrames(page, 7);
  const left = await hash(page);
  await page.reload();
  await ready(page);
  await expect(dialog(page, "Paused")).toBeVisible();
  await runFrames(page, 10);
  expect(await hash(page)).toBe(left);
});

test("a victory can be ended, and its chronicle written in and exported", async ({ page }) => {
  await launch(page, "seed=18");
  await flyToVictory(page);
  await expect(dialog(page, "Warrior victory")).toContainText("× 2");
  await choose(page, "Chronicle");
  const words = "<b>Zap</b> {alert} & pause?";
  await page.getByLabel("Your own line").pressSequentially(words);
  await press(page, "Enter");
  await expect(page.locator(".log > .player > span")).toHaveText(words);
  await page.getByLabel("What to rename").selectOption("0");
  await page.getByLabel("New name").fill("x".repeat(25));
  await press(page, "Enter");
  await expect(page.locator(".chronicle .feedback")).toHaveText("A name can be at most 24 characters");
  await page.getByLabel("New name").fill("Hearth");
  await press(page, "Enter");
  await expect(page.locator(".route")).toContainText("Hearth");

  await page.reload();
  await ready(page);
  await button(page, "End the voyage").click();
  await runFrames(page, 5, 100);
  await expect(await offered(page, "Same seed")).toBeVisible();
  expect((await summary(page)).status).toBe("won");
  await choose(page, "Chronicle");
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export as text").click()]);
  const text = readFileSync(await file.path(), "utf8");
  for (const line of ["our own sun, Hearth.", words, "Warrior victory."]) expect(text).toContain(line);
});

test("X flies on from a victory, and a crash then cancels it", async ({ page }) => {
  await launch(page, "seed=18");
  await flyToVictory(page);
  await press(page, "x");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.evaluate(() => {
    const { game } = window.curio;
    for (let step = 0; game.status() === "playing"; step += 1) {
      const { well, habitat } = game.view();
      const [x, y] = well ? habitat.body.velocity : [step % 2 || -1, 0];
      game.step({ left: x > 0, right: x < 0, up: y > 0, down: y < 0 });
    }
    window.runFrames(16, 100);
  });
  await expect(page.getByRole("dialog")).toContainText("Your victory is cancelled");
  await choose(page, "Chronicle");
  await expect(page.locator(".log s")).toHaveText("Warrior victory.");
});

test("the chronicle opens by its key, stops time, and is accessible", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("#/play/picoteras?seed=1");
  await ready(page);
  await press(page, "l");
  await expect(dialog(page, "Chronicle")).toContainText("We cast off");
  const stopped = await hash(page);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await hash(page)).toBe(stopped);
  await press(page, "l");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the pause dialog takes the menu keys, and the chronicle closes back to it", async ({ page }) => {
  await launch(page, "seed=1");
  await press(page, "p");
  const paused = await hash(page);
  for (const closing of ["Escape", "l"]) {
    await press(page, "ArrowUp", "x", "ArrowDown", "ArrowDown", "ArrowDown");
    await expect(button(dialog(page, "Paused"), "Chronicle")).toBeFocused();
    await press(page, "x");
    await expect(dialog(page, "Chronicle")).toBeVisible();
    await press(page, closing);
    await expect(dialog(page, "Paused")).toBeVisible();
  }
  await runFrames(page, 5);
  expect(await hash(page)).toBe(paused);

  const volume = page.getByLabel("Volume");
  const level = await volume.inputValue();
  await press(page, "ArrowUp", "x", ...Array(5).fill("ArrowDown"));
  await expect(volume).toBeFocused();
  await press(page, "ArrowDown");
  await expect(volume).toHaveValue(level);
  await press(page, "x");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await runFrames(page, 2);
  await expect(page.locator('[data-action="overlay"]')).toHaveAttribute("aria-pressed", "true");
});

test("the chronicle's refusal is in sight on a low screen", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await launch(page, "seed=1");
  await press(page, "l");
  await page.getByLabel("New name").fill("x".repeat(25));
  await press(page, "Enter");
  await expect(page.getByText("A name can be at most")).toBeInViewport({ ratio: 1 });
});

test("an ending shows the result, both choices and the way to the chronicle on a low screen", async ({
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await launch(page, "seed=18");
  await flyToVictory(page);
  for (const part of [
    page.locator(".rating"),
    button(page, "Fly on"),
    button(page, "End the voyage"),
    button(dialog(page, "Warrior victory"), "Chronicle"),
  ]) {
    await expect(part).toBeVisible();
    const { y, height } = await part.boundingBox();
    expect([y > 0, y + height < 390]).toEqual([true, true]);
  }
});

test("the chronicle closes back to the choice that a victory offers", async ({ page }) => {
  await launch(page, "seed=18");
  await flyToVictory(page);
  await choose(page, "Chronicle");
  await press(page, "Escape");
  await expect(button(page, "End the voyage")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two thumbs thrust and hold alert together, clear of the picture", async ({ page, context }) => {
    await launch(page, "seed=1");
    const screen = await context.newCDPSession(page);
    const sky = await page.locator("canvas").boundingBox();
    const touchPoints = [];
    for (const name of ["Thrust right", "Alert"]) {
      const { x, y } = await button(page, name).boundingBox();
      expect(y).toBeGreaterThan(sky.y + sky.height);
      touchPoints.push({ x: x + 20, y: y + 20, id: touchPoints.length });
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    }
    await runFrames(page, 3);
    expect((await view(page)).habitat).toMatchObject({ thrust: [1, 0], alert: true });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await runFrames(page, 2);
    expect((await view(page)).habitat).toMatchObject({ thrust: [0, 0], alert: false });
  });
});

test("the name and size chosen before First flight last through a repeat, a reload and a skip", async ({
  page,
}) => {
  await page.goto("#/new/picoteras");
  await optionsFold(page).click();
  await page.getByLabel("80 × 80").check();
  await page.getByLabel("Habitat").fill("Ark");
  await link(page, "Lesson").click();
  await page.waitForURL(/save=/);
  await ready(page);
  await finish(page);
  const first = page.url();
  await link(page, "Repeat the lesson").click();
  await page.waitForURL((url) => url.href !== first && url.href.includes("save="));
  await expect.poll(async () => (await view(page)).steps).toBeGreaterThan(0);
  await page.reload();
  await link(page, "Skip the lesson").click();
  await expect(page.locator(".turn > h2")).toContainText("Ark, year");
  expect((await view(page)).sky.side).toBe(80);
});

test("a replay shows the habitat's name and the player's lines, and taking over keeps them", async ({
  page,
}) => {
  await page.goto("#/play/picoteras?seed=18");
  await ready(page);
  await press(page, "l");
  await page.getByLabel("New name").fill("Ark");
  await button(page, "Rename").click();
  await page.getByLabel("Your own line").fill("Goodbye, sun.");
  await button(page, "Add").click();
  await button(page, "Close").click();
  await finish(page);
  await choose(page, "Watch replay");
  await expect(page.getByRole("heading", { name: /^Ark, year/ })).toBeVisible();
  await expect(page.getByRole("list", { name: "The player’s lines" })).toContainText("Goodbye, sun.");
  await page.getByRole("button", { name: /^Take over/ }).click();
  await choose(page, "Chronicle");
  await expect(dialog(page, "Chronicle")).toContainText(/The chronicle of Ark.*Goodbye, sun\./s);
});

test("a victory whose dialog is closed ignores the Data key, and the pause dialog can end the voyage", async ({
  page,
}) => {
  await launch(page, "seed=18");
  await flyToVictory(page);
  await button(page, "See the board").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  const atVictory = await hash(page);
  await press(page, "x");
  expect(await hash(page)).toBe(atVictory);
  await press(page, "p");
  await button(dialog(page, "Paused"), "End the voyage").click();
  expect((await view(page)).outcome).toBe("won");
});

test("a line written after the ending is in the replay that the records keep", async ({ page }) => {
  await page.goto("#/play/picoteras?seed=18");
  await ready(page);
  await finish(page);
  await choose(page, "Chronicle");
  await page.getByLabel("Your own line").fill("It was worth it.");
  await button(page, "Add").click();
  await page.goto("#/records/picoteras");
  await page.getByRole("link", { name: /Watch/ }).first().click();
  await page.getByRole("slider", { name: "Timeline" }).press("End");
  await expect(page.getByRole("list", { name: "The player’s lines" })).toContainText("It was worth it.");
});

test("losing the focus just as the pause closes leaves the game paused", async ({ page }) => {
  await launch(page, "seed=1");
  await page.keyboard.press("p");
  await dialog(page, "Paused").evaluate((pause) => {
    const closed = new Promise((resolve) => pause.addEventListener("close", resolve));
    pause.close();
    dispatchEvent(new Event("blur"));
    return closed;
  });
  await expect(dialog(page, "Paused")).toBeVisible();
});
