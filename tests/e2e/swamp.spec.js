import { readFileSync } from "node:fs";
import { PHONE } from "./support/browser.js";
import { followPilot, inputsOf, keyFor } from "./support/swamp.js";
import {
  button,
  expect,
  hash,
  link,
  pauseToRead,
  play,
  press,
  reload,
  summary,
  test,
  view,
} from "./support/test.js";

const stored = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));
const note = (page) => page.locator(".note");

/** Where the canvas last wrote words that begin so. */
async function wordsAt(page, start) {
  const find = (start) => window.written.findLast(([text]) => text.startsWith(start));
  const [, x, y] = await (await page.waitForFunction(find, start)).jsonValue();
  const canvas = await page.locator("canvas").boundingBox();
  return [canvas.x + x + 10, canvas.y + y - 4];
}

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    window.written = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...call) {
      window.written.push(call);
      fillText.apply(this, call);
    };
  }),
);

test("a full game is won by keys, with a reload in the middle", async ({ page }) => {
  const record = stored("swamp");
  await play(page, `swamp?seed=${record.seed}`);
  for (const [step, input] of inputsOf(record).entries()) {
    if (step === 60) await reload(page);
    await press(page, keyFor(input));
  }
  await expect(page.getByRole("dialog", { name: "Safe harbor" })).toContainText("101 turns");
  expect(await summary(page)).toMatchObject({ status: "won", assisted: [] });
  expect(await hash(page)).toBe(record.latest.hash);
});

test("sinking is asked about first, names its cause, and can be undone", async ({ page }) => {
  const record = stored("swamp-sunk");
  const keys = inputsOf(record).map((input) => keyFor(input));
  await play(page, `swamp?seed=${record.seed}`);
  await press(page, ...keys);
  await expect(note(page)).toContainText("You would sink");
  await pauseToRead(page);
  await press(page, keys.at(-1));
  await expect(page.getByRole("dialog", { name: "Your boat sank" })).toContainText("you took a fifth");
  await button(page, "Undo last move").click();
  expect(await summary(page)).toMatchObject({ status: "playing", assisted: ["undo"] });
  await press(page, "i");
  await expect(note(page)).toHaveText(/^Land (up|down|left|right): .+\.$/);
});

test("a first game is five lessons, which lead on to the puzzles", async ({ page }) => {
  await page.goto("#/new/swamp");
  await link(page, "Lesson").click();
  await expect(page.getByRole("heading", { name: "Lesson 1 of 5" })).toBeVisible();
  await press(page, "KeyD", "l", "ArrowRight", "j", "KeyS", "KeyD", "KeyD", "Space", "KeyD");
  await button(page, "Next lesson").click();
  await press(page, "k", "KeyW");
  await page.mouse.click(...(await wordsAt(page, "Spook: free")));
  await expect(note(page)).toContainText("2 mana less from behind");
  await followPilot(page);
  await link(page.getByRole("dialog", { name: "You know the swamp" }), "On to the puzzles").click();
  await expect(page.getByRole("heading", { name: "Puzzle 1", exact: true })).toBeVisible();
  expect((await view(page)).par).toBe(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the pad follows the turned board, and a tap on a tag uses its power", async ({ page }) => {
    await play(page, "swamp?lesson=true");
    for (const way of ["down", "down", "down", "left", "left", "down", "down"]) {
      await button(page, `Step ${way}`).tap();
    }
    await page.touchscreen.tap(...(await wordsAt(page, "Light")));
    expect(await view(page)).toMatchObject({ steps: 8, mana: 3, outcome: "learned" });
  });
});
