import { PHONE } from "./support/browser.js";
import { followPilot, squares, standStill } from "./support/garden.js";
import {
  button,
  expect,
  hash,
  pauseToRead,
  play,
  press,
  reload,
  summary,
  test,
  view,
} from "./support/test.js";

const dialog = (page, name) => page.getByRole("dialog", { name });

test("a duel is won by keys, through a reload and an undo, and opens the next Foe", async ({ page }) => {
  await page.goto("#/new/garden?mode=duel");
  const second = page.getByRole("link", { name: /Gullet/ });
  await expect(second).toBeDisabled();
  await play(page, "garden?mode=duel&seed=1");
  await expect(page.locator(".note")).toContainText("Flit");
  await followPilot(page, ({ turn }) => turn === 6);
  const before = await hash(page);
  await reload(page);
  await press(page, "u");
  await expect.poll(async () => (await view(page)).turn).toBe(5);
  await press(page, "y");
  expect(await hash(page)).toBe(before);
  await followPilot(page);
  await expect(dialog(page, /You (beat|trapped) Flit/)).toContainText("Next foe");
  await page.goto("#/new/garden?mode=duel");
  await expect(second).toBeEnabled();
});

test("a lost puzzle is reviewed, and solved from the move that lost", async ({ page }) => {
  await play(page, "garden?mode=puzzle&puzzle=25");
  await standStill(page);
  await expect(dialog(page, "The Foe got there first")).toBeVisible();
  await pauseToRead(page);
  await button(page, "Review").click();
  await expect(page.locator(".review")).toContainText("nothing could win");
  await button(page, "Try from here").click();
  await page.waitForURL(/#\/play/);
  await expect(page.locator(".aim")).toBeVisible();
  await followPilot(page);
  await expect(dialog(page, "Solved")).toBeVisible();
  expect((await summary(page)).assisted).toContain("taken_over");
});

test("a puzzle from the bank counts toward a medal, and toward none of Classic's", async ({ page }) => {
  await play(page, "garden?mode=puzzle&seed=4");
  await followPilot(page);
  await expect(dialog(page, "Solved").getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await page.goto("#/records/garden");
  await expect(page.locator(".medals li", { hasText: "Pane after pane" })).toContainText("1 of 30");
  await expect(page.locator(".medals li", { hasText: "First light" })).toContainText("Not yet");
});

test("with quick turns each key is a whole turn, and a row's number adds its shift", async ({ page }) => {
  await play(page, "garden?seed=1&difficulty=gentle");
  await press(page, "q", "ArrowRight", "ArrowRight", "ArrowRight");
  await expect.poll(() => view(page)).toMatchObject({ turn: 4, keeper: { at: { x: 3, y: 0 } } });
  await reload(page);
  const at = await squares(page);
  await page.mouse.click(...at(0, -0.9));
  await press(page, "ArrowLeft");
  await expect.poll(() => view(page)).toMatchObject({ turn: 5, keeper: { at: { x: 3, y: 0 } } });
  expect((await summary(page)).assisted).toEqual([]);
});

for (const [width, height] of [
  [390, 844],
  [360, 640],
  [320, 568],
]) {
  test.describe(`on a phone of ${width} by ${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("the squares are at least 32 pixels, and a dragged row shifts", async ({ page, context }) => {
      const device = await context.newCDPSession(page);
      const touch = (type, ...points) =>
        device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
      for (const mode of ["duel&seed=1", "puzzle&puzzle=16"]) {
        await play(page, `garden?mode=${mode}`);
        await button(page, "Stay").tap();
        const at = await squares(page);
        // The frame that `squares` finds lies a few pixels outside the glass.
        expect(at(0, 1)[0] - at(0, 0)[0]).toBeGreaterThan(32.5);
        await touch("touchStart", at(3, 2));
        await touch("touchMove", at(3, 3));
        await touch("touchEnd");
        await expect.poll(async () => (await view(page)).turn).toBe(2);
      }
    });
  });
}
