// Work that takes seconds is done in slices, shows its progress, and can be cancelled. Nothing here is timed.

import { readFileSync } from "node:fs";
import { asFile, fixture, notices, pick, reel } from "./support/arcade.js";
import { button, expect, hash, link, play, press, ready, summary, test } from "./support/test.js";
import { linkHolding } from "./support/workshop.js";

const LONG_RUN = JSON.parse(readFileSync(fixture("group-long-run"), "utf8"));
const PEN = JSON.parse(readFileSync(new URL("../../benches/pen.json", import.meta.url), "utf8"));
/** By the clock below, the slices that come before the progress bar hold about this many steps. */
const UNSEEN_STEPS = 110;

/** While `window.slow` is set, every look at the clock takes a millisecond, and work waits once its bar shows. */
function slowMachine() {
  const realNow = performance.now.bind(performance);
  const post = MessagePort.prototype.postMessage;
  let added = 0;
  performance.now = () => {
    added += window.slow ? 1 : 0;
    return realNow() + added;
  };
  MessagePort.prototype.postMessage = function postWhenFree(...message) {
    if (window.slow && document.querySelector("progress"))
      setTimeout(() => postWhenFree.apply(this, message), 10);
    else post.apply(this, message);
  };
  window.slow = sessionStorage.slow === "true";
}

const setSlow = (page, slow) =>
  page.evaluate((slow) => {
    window.slow = slow;
    sessionStorage.slow = slow;
  }, slow);

/** The bar shows after only a few short slices of so many steps. Then Cancel is pressed. */
async function cancel(page, label, steps) {
  const bar = page.getByRole("progressbar", { name: label });
  const done = (await bar.evaluate(({ value }) => value)) * steps;
  expect(done).toBeGreaterThan(0);
  expect(done).toBeLessThanOrEqual(UNSEEN_STEPS);
  await button(page, "Cancel").click();
  await setSlow(page, false);
  await expect(bar).toHaveCount(0);
}

/** A run of the first level that is ten seconds in, and in which nothing moves. */
async function longGame(page) {
  await play(page, "group?level=4");
  await page.evaluate(() => {
    const { game } = window.curio;
    game.step({ run: { version: 1, triggers: [] } });
    for (let tick = 0; tick < 600; tick += 1) game.step(null);
  });
  await press(page, "Escape");
  await expect(page.getByRole("dialog")).toBeVisible();
}

test.beforeEach(({ page }) => page.addInitScript(slowMachine));

test("a long record is run once as it is opened, and that can be cancelled and tried again", async ({
  page,
}) => {
  await page.goto("./");
  await setSlow(page, true);
  await pick(page, "Open a file", fixture("group-long-run"));
  await cancel(page, "Loading the replay", LONG_RUN.history.steps);
  await button(page, "Try again").click();
  await page.getByLabel("Timeline").waitFor({ timeout: 120_000 });
  expect(await reel(page)).toMatchObject({ length: LONG_RUN.history.steps, fault: null });
});

test("a record that claims a longer run than it holds is refused before it is run", async ({ page }) => {
  await page.goto("./");
  await pick(page, "Open a file", fixture("group-overclaimed"));
  await expect(notices(page)).toContainText("claims a run of 36000 steps, but only 1201 come before it");
});

test("resuming a long run can be cancelled, and the save is still whole", async ({ page }) => {
  await longGame(page);
  const before = await hash(page);
  const { steps } = await summary(page);
  await setSlow(page, true);
  await page.reload();
  await cancel(page, "Opening the game", steps);
  await button(page, "Try again").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(await hash(page)).toBe(before);
});

test("a far seek can be cancelled, which leaves the replay where it was", async ({ page }) => {
  await longGame(page);
  const record = await page.evaluate(() => window.curio.game.save());
  await page.goto("./");
  await pick(page, "Open a file", asFile("run.json", record));
  await button(page, "Pause").click();
  await page.getByLabel("Timeline").fill("2");
  await setSlow(page, true);
  await page.getByLabel("Timeline").fill("590");
  await cancel(page, "Seeking", 588);
  await expect(page.getByLabel("Timeline")).toHaveValue("2");
  await page.getByLabel("Timeline").fill("590");
  await expect.poll(async () => (await reel(page)).position).toBe(590);
});

test("the first undo of a long game can be cancelled, which leaves it unassisted", async ({ page }) => {
  await play(page, "swamp?seed=1");
  await page.evaluate(() => {
    const { game } = window.curio;
    while (game.summary().steps < 150) game.step(game.suggest());
  });
  await page.reload();
  await ready(page);
  await setSlow(page, true);
  await button(page, "Undo").click();
  await cancel(page, "Undoing", 149);
  expect(await summary(page)).toMatchObject({ steps: 150, assisted: [] });
  await button(page, "Undo").click();
  await expect.poll(() => summary(page)).toMatchObject({ steps: 149, assisted: ["undo"] });
});

test("the check of a link's solution can be cancelled, and then claims nothing", async ({ page }) => {
  await page.goto("./");
  await setSlow(page, true);
  await page.goto(linkHolding(JSON.stringify({ level: PEN })));
  await cancel(page, "Running the solution", 36_000);
  await expect(page.getByText("Not checked.")).toBeVisible();
  await expect(link(page, "Play")).toBeVisible();
});

test("a link whose edges lie too thickly is refused at once", async ({ page }) => {
  await page.goto(
    readFileSync(new URL("../fixtures/group-link-too-dense.txt", import.meta.url), "utf8").trim(),
  );
  await expect(page.getByRole("alert")).toContainText("more than 100 edges overlap");
});
