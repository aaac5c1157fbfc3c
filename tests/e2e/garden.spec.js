import { PHONE } from "./support/browser.js";
import { optionsFold } from "./support/front.js";
import { followPilot, squares, standStill } from "./support/garden.js";
import {
  button,
  choose,
  expect,
  hash,
  link,
  play,
  press,
  ready,
  reload,
  summary,
  test,
  view,
} from "./support/test.js";

const phase = (page) => page.locator(".phases [aria-current]");
const note = (page) => page.locator(".note");

test("a game is won by keys, with a reload in the middle", async ({ page }) => {
  await play(page, "garden?seed=1&difficulty=gentle");
  await followPilot(page, (seen) => seen.turn === 9);
  const before = await hash(page);
  await reload(page);
  expect(await hash(page)).toBe(before);
  await followPilot(page);

  const ending = page.getByRole("dialog", { name: "The garden shines" });
  await expect(ending).toContainText("2,408 points");
  await expect(ending.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  expect(await summary(page)).toMatchObject({ status: "won", assisted: [] });

  await choose(page, "Same seed");
  await expect(page.getByRole("heading", { name: "Turn 1", exact: true })).toBeVisible();
  expect(await summary(page)).toMatchObject({ seed: "1", steps: 0, assisted: ["repeated_seed"] });
});

test("a game is lost by keys, continued from the menu in the middle, and watched", async ({ page }) => {
  await play(page, "garden?seed=5");
  await standStill(page, (seen) => seen.turn === 4);
  await page.goto("./");
  await link(page, "Continue").click();
  await ready(page);
  expect((await view(page)).turn).toBe(4);
  await standStill(page);
  await expect(page.getByRole("dialog", { name: "The Rogue found you" })).toBeVisible();
  const lost = await hash(page);

  await choose(page, "Watch replay");
  await expect(page.getByRole("slider", { name: "Timeline" })).toHaveValue(/^[3-9]/);
  await link(page, "Stop watching").click();
  await expect(page.getByRole("dialog", { name: "The Rogue found you" })).toBeVisible();
  expect(await hash(page)).toBe(lost);
  await button(page, "Undo last move").click();
  expect(await summary(page)).toMatchObject({ status: "playing", assisted: ["undo"] });
});

test("the lesson is gentle and teaches; Classic does not", async ({ page }) => {
  await page.goto("./");
  await link(page.getByRole("article", { name: "Crystal Garden" }), "Modes").click();
  await optionsFold(page).click();
  await page.getByLabel("Seed").fill("pumice?");
  await link(page, "Lesson").click();
  await expect(note(page)).toContainText("You are the figure at the top left");
  expect((await view(page)).tuning.size).toBe(12);
  await expect(phase(page)).toHaveText("Step");
  await press(page, "KeyD");
  await expect(phase(page)).toHaveText("Shift");
  await expect(note(page)).toContainText("carries you along");

  await page.goto("#/new/garden");
  await link(page, "Classic").click();
  await page.waitForURL(/save=/);
  expect(await page.evaluate(() => window.curio.game.options())).toMatchObject({
    difficulty: "classic",
    lesson: false,
  });
});

test("undo, redo and a hint work, and mark the game as assisted", async ({ page }) => {
  await play(page, "garden?seed=1");
  const start = await hash(page);
  await press(page, "ArrowRight");
  const moved = await hash(page);
  await press(page, "u");
  expect(await hash(page)).toBe(start);
  await press(page, "y", "i");
  expect(await hash(page)).toBe(moved);
  await expect(note(page)).toHaveText(/^(Shift|Skip).*: .+\.$/);
  await press(page, "p");
  await expect(page.getByRole("dialog")).toContainText("Assisted by undo, hints");
});

test("resigning asks first", async ({ page }) => {
  await play(page, "garden?seed=1");
  await press(page, "Escape");
  await choose(page, "Resign");
  expect((await summary(page)).status).toBe("playing");
  await choose(page, "Resign");
  await expect(page.getByRole("dialog", { name: "The Keeper resigns" })).toBeVisible();
});

test("two players take turns", async ({ page }) => {
  await play(page, "garden?seed=1&players=2");
  await press(page, "ArrowRight", "Space");
  await expect(page.getByRole("heading", { name: "Turn 1 · Foe" })).toBeVisible();
  await press(page, "ArrowUp", "Enter");
  expect(await view(page)).toMatchObject({ turn: 2, mover: "keeper", foe: { at: { x: 0, y: 14 } } });
});

test("the mouse steps, stays, previews and shifts", async ({ page }) => {
  await play(page, "garden?seed=1");
  const at = await squares(page);
  await page.mouse.click(...at(7, 7));
  await expect(note(page)).toContainText("beside you");
  await page.mouse.dblclick(...at(1, 0));
  await page.mouse.move(...at(6, 4));
  await expect(button(page, "Shift row 7")).toBeVisible();
  await page.mouse.move(1200, 500);
  await expect(button(page, "Shift and ride")).toBeVisible();
  await page.mouse.click(...at(15, 4));
  await expect(note(page)).toContainText("The Foe stands in that row");
  await page.mouse.click(...at(1, 9));
  await page.mouse.click(...at(1, 1));
  await button(page, "Skip").click();
  expect(await view(page)).toMatchObject({ steps: 4, keeper: { at: { x: 1, y: 1 } } });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe or the pad steps, and a tap only previews its row", async ({ page, context }) => {
    await play(page, "garden?seed=1");
    const at = await squares(page);
    const device = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    await touch("touchStart", at(8, 4));
    await touch("touchMove", at(8, 8));
    await touch("touchEnd");
    await expect(phase(page)).toHaveText("Shift");
    await page.touchscreen.tap(...at(5, 5));
    expect((await view(page)).steps).toBe(1);
    await button(page, "Shift row 6").tap();
    await button(page, "Step left").tap();
    await button(page, "Skip").tap();
    await button(page, "Stay").tap();
    expect(await view(page)).toMatchObject({ steps: 5, keeper: { at: { x: 0, y: 0 } } });
    await touch("touchStart", at(0, 3));
    await touch("touchMove", at(1, 9));
    await touch("touchEnd");
    await expect.poll(() => view(page)).toMatchObject({ steps: 6, keeper: { at: { x: 1, y: 0 } } });
    await button(page, "Stay").tap();
    await page.touchscreen.tap(...at(5, 5));
    await page.touchscreen.tap(...at(5, 9));
    expect((await view(page)).steps).toBe(8);
  });
});

test("between two players, Resign says who gives up", async ({ page }) => {
  await play(page, "garden?seed=1&players=2");
  await press(page, "Space", "Space", "p");
  await choose(page, "Resign as the Foe");
  await expect(page.getByRole("dialog")).toContainText("If the Foe gives up, the Keeper wins.");
  await choose(page, "Resign as the Foe");
  await expect(page.getByRole("dialog", { name: "The Foe resigns" })).toBeVisible();
});

test("a friend who resigns gives no unassisted win", async ({ page }) => {
  await play(page, "garden?seed=1&players=2");
  await page.evaluate(() => ["stay", "skip", "resign"].map((input) => window.curio.game.step(input)));
  await expect(page.getByRole("dialog", { name: "The Foe resigns" })).toBeVisible();
  await page.goto("#/records/garden");
  await expect(page.locator(".hero dl")).toContainText(/Finished\s*1\s*Won unassisted\s*0/);
});
