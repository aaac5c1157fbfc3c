import { PHONE } from "./support/browser.js";
import { followPilot, keyFor } from "./support/swamp.js";
import {
  button,
  expect,
  link,
  pauseToRead,
  play,
  press,
  reload,
  summary,
  test,
  view,
} from "./support/test.js";

const dialog = (page, name) => page.getByRole("dialog", { name });

/** Lets the pilot play, unseen, until the view passes a test or the game ends. */
const flyUntil = (page, test) =>
  page.evaluate(`{
    const { game } = window.curio;
    for (let view = game.view(); game.status() === "playing" && !(${test}); view = game.view())
      game.step(game.suggest());
  }`);

/** A point on the canvas, as shares of its width and height. */
async function onCanvas(page, across, down) {
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  return [x + width * across, y + height * down];
}

/** Never takes the pilot's move where there is another, and confirms a move that loses. */
async function blunder(page) {
  while ((await summary(page)).status === "playing") {
    const [{ legal, steps }, best] = await page.evaluate(() => [curio.game.view(), curio.game.suggest()]);
    const keys = legal.map(({ power, direction }) => keyFor({ [power ? "power" : "move"]: direction }));
    const key = keys.find((key) => key !== keyFor(best)) ?? keys[0];
    await press(page, key);
    if ((await view(page)).steps === steps) await press(page, key);
  }
}

test("a Haunt is won by keys and clicks, through a reload, and opens the next rank", async ({ page }) => {
  await page.goto("#/new/swamp?mode=haunt");
  await expect(page.getByRole("link", { name: /A bigger crowd/ })).toBeDisabled();
  await play(page, "swamp?mode=haunt&seed=3");
  await followPilot(page, ({ offer }) => offer.length > 0);
  await reload(page);
  const { offer } = await view(page);
  await expect(page.locator(".aim")).toContainText("Pick a relic");
  await press(page, "ArrowLeft", "ArrowRight", "ArrowRight", "Enter");
  expect(await view(page)).toMatchObject({ night: 2, relics: [offer[1]] });
  await expect(page.getByRole("heading", { name: "Night 2 of 5" })).toBeVisible();

  await play(page, "swamp?mode=haunt&seed=4");
  await flyUntil(page, "false");
  await expect(dialog(page, "The swamp is yours")).toContainText("Rank 2 is open");
  await page.goto("#/new/swamp?mode=haunt");
  await expect(page.getByRole("link", { name: /A bigger crowd/ })).toBeEnabled();
  await page.goto("#/records/swamp");
  await expect(page.locator(".medals li", { hasText: "Five nights" })).toContainText("Earned");
  await expect(page.locator(".medals li", { hasText: "Curator" })).toContainText("4 of 20");
  await expect(page.locator(".medals li", { hasText: "Safe harbor" })).toContainText("Not yet");
});

test("a hint assists one Haunt, but a puzzle for good", async ({ page }) => {
  for (const [mode, assisted] of [
    ["haunt&rank=1", []],
    ["puzzle&puzzle=2", ["hint"]],
  ]) {
    await play(page, `swamp?mode=${mode}&seed=1`);
    await press(page, "i");
    await expect(page.locator(".note")).toHaveText(/^(Step|Spook|Swap|Light) \w+: /);
    await play(page, `swamp?mode=${mode}&seed=2`);
    await expect.poll(async () => (await summary(page)).assisted).toEqual(assisted);
  }
});

test("a puzzle at par earns three stars, and leads to the next", async ({ page }) => {
  await play(page, "swamp?mode=puzzle&puzzle=2");
  await followPilot(page);
  await expect(dialog(page, "Solved")).toContainText("Par: nothing is shorter");
  await link(page, "Next puzzle").click();
  await expect.poll(async () => (await view(page)).par).toBe(4);
});

test("a lost puzzle is reviewed, and won from the move that lost it", async ({ page }) => {
  await play(page, "swamp?mode=puzzle&puzzle=9");
  await blunder(page);
  await expect(button(page, "Review")).toBeVisible();
  await pauseToRead(page);
  await button(page, "Review").click();
  await expect(page.locator(".review")).toContainText("This move lost it");
  await expect(button(page, "Try from here")).toBeFocused();
  await press(page, "Enter");
  await page.waitForURL(/#\/play/);
  await expect(page.locator(".aim")).toBeVisible();
  await followPilot(page);
  await expect(dialog(page, "Solved")).toBeVisible();
  expect((await summary(page)).assisted).toContain("taken_over");
});

test("one click on a far square of Classic walks several steps", async ({ page }) => {
  await play(page, "swamp?lesson=true");
  const start = (await view(page)).you;
  await page.mouse.click(...(await onCanvas(page, 0.5, 0.57)));
  await expect.poll(async () => (await view(page)).steps).toBeGreaterThan(3);
  expect((await view(page)).you).not.toEqual(start);
  expect((await summary(page)).assisted).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a relic is picked by a tap, and read by a tap on its gauge", async ({ page }) => {
    await play(page, "swamp?mode=haunt&seed=3");
    await flyUntil(page, "view.offer.length");
    await reload(page);
    const { offer } = await view(page);
    await page.touchscreen.tap(...(await onCanvas(page, 0.5, 0.85)));
    await expect.poll(async () => (await view(page)).relics).toEqual([offer[2]]);
    await pauseToRead(page);
    await page.touchscreen.tap(...(await onCanvas(page, 0.85, 0.12)));
    await expect(page.locator(".note")).toContainText(new RegExp(`${offer[2].slice(0, 3)}[\\w ]*: `, "i"));
  });
});
