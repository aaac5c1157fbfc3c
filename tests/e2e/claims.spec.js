// A record, a level or a typed number means what the page says that it means.

import { readFileSync } from "node:fs";
import { asFile, downloaded, fixture, notices, pick } from "./support/arcade.js";
import { button, expect, link, play, press, test, view } from "./support/test.js";
import { drafts, drag, newLevel, place, sheet } from "./support/workshop.js";

const FIRST_LINK = readFileSync(new URL("../fixtures/group-link-1.txt", import.meta.url), "utf8").trim();
const mistakes = (page) => page.getByRole("list", { name: "Mistakes" });
const period = (page) => page.evaluate(() => window.curio.game.request("draft").triggers[0].period);
const latestDraft = async (page) => (await drafts(page)).at(-1);

async function retype(field, text) {
  await field.selectText();
  await field.pressSequentially(text);
}

async function remix(page) {
  await page.goto(FIRST_LINK);
  await button(page, "Open in the workshop").click();
  await expect(sheet(page)).toBeVisible();
}

async function addTimer(page) {
  await play(page, "group?level=9");
  await button(page, "Add a trigger").click();
  await page.getByLabel("Event").selectOption("timer");
  return page.getByLabel("Timer period");
}

test("the replay page says when a record's start is false, or cannot be proved", async ({ page }) => {
  await page.goto("./");
  await pick(page, "Open a file", fixture("garden-relabelled"));
  await expect(page.getByRole("alert")).toContainText("its start is not what seed 42 and its options give");

  const later = { ...JSON.parse(readFileSync(fixture("garden"), "utf8")), earlier_steps: 9 };
  await page.goto("./");
  await pick(page, "Open a file", asFile("later.json", JSON.stringify(later)));
  await expect(page.getByText("begins after step 9, so it cannot prove")).toBeVisible();
  expect(await page.evaluate(() => window.curio.game.verify().fromSeed)).toBe(false);
});

test("a timer typed as 45 does not run as 4, and 1,5 is one and a half", async ({ page }) => {
  const field = await addTimer(page);
  const before = await period(page);
  await retype(field, "45");
  await button(page, "Run").click();
  await expect(page.getByRole("alert")).toContainText("“45” must be from 0.1 to 30");
  await expect(field).toBeFocused();
  expect([await period(page), (await view(page)).program]).toEqual([before, null]);

  await retype(field, "1,5");
  expect(await period(page)).toBe(1.5);
  await press(page, "ArrowUp");
  await expect(field).toHaveValue("1.6");
  await button(page, "Run").click();
  expect((await view(page)).program.triggers[0].period).toBe(1.6);
});

test("a number in the workshop is what was typed, or else is left as it was, with the reason", async ({
  page,
}) => {
  await newLevel(page);
  await place(page, "Spawner", [2, 2]);
  const across = page.getByLabel("Across");
  for (const [typed, meant] of [
    ["1,5", 1.5],
    ["−3", -3],
    ["１２", 12],
  ]) {
    await retype(across, typed);
    await press(page, "Tab");
    await expect.poll(async () => (await latestDraft(page)).spawners[0].at[0]).toBe(meant);
  }
  for (const [typed, reason] of [
    ["2000", "must be from -1000 to 1000"],
    ["1 5", "must be a number"],
    ["1x5", "must be a number"],
    ["1,000", "could be 1000 or 1.000"],
  ]) {
    await retype(across, typed);
    await press(page, "Tab");
    await expect(notices(page)).toContainText(`Across is unchanged: “${typed}” was not taken (${reason}`);
    await expect(across).toHaveValue("12");
  }
  await expect.poll(async () => (await latestDraft(page)).spawners[0].at[0]).toBe(12);
});

test("the workshop says Won once only of the level that a test has just won", async ({ page }) => {
  await remix(page);
  await expect(page.locator(".aim")).toContainText("Test it to see whether that still wins");
  await button(page, "Test").click();
  await page.waitForFunction(() => !!window.curio?.game);
  await page.evaluate(() => {
    const { game } = window.curio;
    while (game.status() === "playing") game.step(game.suggest());
  });
  await link(page, "Back to building").last().click();
  await expect(page.locator(".aim")).toContainText("Won once");
  await button(page, "Line").click();
  await drag(page, [10, 0], [10, 6]);
  await expect(page.locator(".aim")).not.toContainText("Won once");
});

test("a goal's words follow its numbers, and a goal that cannot be met is a mistake", async ({ page }) => {
  await newLevel(page);
  await button(page, "Goals").click();
  await page.getByLabel("Lose", { exact: true }).fill("3");
  await expect(page.getByLabel("In words")).toHaveValue("Bring one home and lose 3");
  await page.getByLabel("Lose", { exact: true }).fill("");
  await page.getByLabel("Bring home", { exact: true }).fill("9");
  await expect(mistakes(page)).toHaveText("Goal 1, Bring home: asks for 9 units, and the group has only 6");
  await page.getByLabel("Bring home", { exact: true }).fill("0");
  await expect(mistakes(page)).toContainText("asks for nothing");
});

test("a line that is being set down point by point survives a reload", async ({ page }) => {
  await newLevel(page);
  await place(page, "Line", [0, 0], [4, 0], [6, 2]);
  await expect.poll(async () => (await latestDraft(page)).terrain[0]?.points.length).toBe(3);
  await page.reload();
  await expect(page.locator(".aim")).toContainText("Place a spawner");
});

test("a proof is still there when its piece has been turned off and on", async ({ page }) => {
  await page.goto("#/workshop");
  await page
    .locator("[type=file]")
    .setInputFiles(
      asFile(
        "metronome.json",
        readFileSync(new URL("../../assets/group/09-metronome.json", import.meta.url)),
      ),
    );
  await button(page, "Pieces").click();
  await button(page, "Timer").click();
  await expect(mistakes(page)).toBeEmpty();
  await button(page, "Level").click();
  const exported = JSON.parse((await downloaded(page, button(page, "Export the level"))).text);
  expect(JSON.stringify(exported)).not.toContain('"event":"timer"');
  await button(page, "Test").click();
  await link(page, "Back to building").click();
  await button(page, "Pieces").click();
  await button(page, "Timer").click();
  await link(page, "My levels").click();
  await expect(page.getByText(/Solved: \d+ pieces/)).toBeVisible();
});

test("an import is refused in the editor's words, and a level is called a level", async ({ page }) => {
  await play(page, "group?level=2");
  const card = (event) => ({ event, conditions: [], actions: [] });
  const program = { version: 1, triggers: [card("loop"), card("landed"), card("zone_entered")] };
  for (const [text, words] of [
    [JSON.stringify(program), "mine.json: Card 3: this level does not offer Zone"],
    [readFileSync(new URL("../../assets/group/03-snail.json", import.meta.url)), "a level, not a program"],
    ['{"version": 1,\n"triggers": [],\n}', "line 2 has a trailing comma"],
    ["{“version”: 1}", "line 1 has a smart quote"],
  ]) {
    await page.locator("[type=file]").setInputFiles(asFile("mine.json", text));
    await expect(page.getByRole("alert")).toContainText(words);
  }
  await page.goto("./");
  await pick(page, "Open a file", asFile("mine.json", '{"version": 1,\n"triggers": [],\n}'));
  await expect(notices(page)).toContainText("line 2 has a trailing comma");
});
