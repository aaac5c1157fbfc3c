// A level's program changes only when the player edits it, and earlier ones stay within reach.

import { ending, expectAccessible, notices } from "./support/arcade.js";
import {
  addMove,
  draft,
  earlierPrograms,
  loadSolution,
  MOVE_RIGHT,
  runToVerdict,
  triggers,
} from "./support/programs.js";
import { button, expect, link, play, press, ready, reload, summary, test, view } from "./support/test.js";

async function startRun(page) {
  await button(page, "Run").click();
  await expect.poll(async () => (await view(page)).tick).toBeGreaterThan(0);
}

async function expectStored(page, level, count) {
  await page.goto("./");
  await play(page, `group?level=${level}`);
  await expect(triggers(page)).toHaveCount(count);
}

test("restarting an old run does not replace a newer program, which is back once the run is over", async ({
  page,
}) => {
  await play(page, "group?level=5");
  await addMove(page, 1);
  await startRun(page);
  const oldRun = page.url();
  await page.goto("./");
  await play(page, "group?level=5");
  await addMove(page, 2);

  await page.goto(oldRun);
  await button(page.getByRole("dialog"), "Restart").click();
  await expect(triggers(page)).toHaveCount(1);
  await expectStored(page, 5, 2);

  await page.goto(oldRun);
  await button(page.getByRole("dialog"), "Edit the program").click();
  await expect(triggers(page)).toHaveCount(2);
  await expect(notices(page)).toContainText("your latest program");
});

test("a tab that runs does not replace what another tab writes meanwhile", async ({ page, context }) => {
  await play(page, "group?level=5");
  await addMove(page, 1);
  await startRun(page);
  await press(page, "Space");
  const other = await context.newPage();
  await play(other, "group?level=5");
  await addMove(other, 2);
  await page.evaluate(() => window.curio.game.control({ press: { action: "run" } }));
  await expectStored(other, 5, 2);
});

test("a program that won, or that a solution replaced, can be loaded again after a reload", async ({
  page,
}) => {
  await play(page, "group?level=1");
  await addMove(page, 1);
  await runToVerdict(page);
  await press(page, "e");
  await addMove(page, 2);
  await addMove(page, 3);
  await button(page, "Hint").click();
  await button(page, "Another hint").click();
  await page
    .getByRole("button", { name: /Load a solution/ })
    .nth(1)
    .click();
  await reload(page);

  const earlier = await earlierPrograms(page);
  await expect(earlier).toContainText([/In the editor/, /(move right.*){3}/, /^Won/]);
  await expectAccessible(page);
  await button(earlier.nth(1), "Load").click();
  expect(await draft(page)).toEqual([MOVE_RIGHT, MOVE_RIGHT, MOVE_RIGHT]);
});

test("the group's size is kept, and undone, with its program", async ({ page }) => {
  const size = page.getByLabel("Units in the group");
  await play(page, "group?level=14");
  await addMove(page, 1);
  await size.selectOption("9");
  await expectStored(page, 14, 1);
  await expect(size).toHaveValue("9");
  await loadSolution(page);
  await expect(size).not.toHaveValue("9");
  await button(page, "Undo").click();
  await expect(size).toHaveValue("9");
});

test("hints that were read with a blank program still count after leaving", async ({ page }) => {
  await play(page, "group?level=1");
  await button(page, "Hint").click();
  await button(page, "Another hint").click();
  await expectStored(page, 1, 0);
  await addMove(page, 1);
  await runToVerdict(page);
  await expect(ending(page)).toContainText("Assisted by hints");
  await link(ending(page), "Levels").click();
  await expect(page.getByRole("link", { name: /Pothole/ })).toContainText("Won with help");
  await page.getByRole("link", { name: /Snail/ }).click();
  await ready(page);
  expect((await summary(page)).assisted).toEqual([]);
});

test("a challenge's program is kept before it has ever been run", async ({ page }) => {
  const challenge = "#/challenge/group?seed=1&level=1&rules=1&beat=won_2&v=1";
  await page.goto(challenge);
  await button(page, "Accept").click();
  await addMove(page, 1);
  await page.goto(challenge);
  await link(page, "Continue").click();
  await expect(triggers(page)).toHaveCount(1);
  await expectStored(page, 1, 0);
  await expect(await earlierPrograms(page)).toContainText(["move right"]);
});

test("a solution seen in a demo, or in the workshop's copy of a level, is help with that level", async ({
  page,
}) => {
  await page.goto("#/demo/group?level=3");
  await page.getByRole("list", { name: "The program" }).waitFor();
  await page.goto("#/workshop");
  await page.getByRole("button", { name: /Traffic Lights/ }).click();
  await button(page, "Test").click();
  await button(page, "Hint").click();
  for (const [level, assisted] of [
    [3, ["hint"]],
    [7, ["hint"]],
    [8, []],
  ]) {
    await play(page, `group?level=${level}`);
    expect((await summary(page)).assisted, `level ${level}`).toEqual(assisted);
  }
});
