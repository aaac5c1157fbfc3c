// Every ending, dialog and notice page has one primary action, and keeps the focus and its buttons where they are.

import { ending, expectAccessible, finish, notices, playToFirstEnding, resign } from "./support/arcade.js";
import { button, CATALOGUE, choose, expect, offered, play, press, ready, test } from "./support/test.js";

/** Gives the labels of the buttons that can be seen, having held them to the rule. */
async function ranked(scope) {
  await scope.waitFor();
  const shown = scope.locator(".button:visible");
  await expect(shown.and(scope.locator(".primary"))).toHaveCount(1);
  const labels = (await shown.allTextContents()).filter((label) => label !== "More");
  expect(labels.length).toBeLessThanOrEqual(3);
  return labels;
}

const topDialog = (page) => page.locator("dialog:modal").last();

async function playToEnding(page) {
  await playToFirstEnding(page);
  await ending(page).waitFor();
}

const ENDINGS = {
  "garden?seed=1": { first: "Play again", stars: "1 of 3", words: "Win with 1,750 points for two stars." },
  "garden?seed=2": { first: "Try again", words: "2 of 3 portals opened" },
  "garden?seed=1&players=2": { first: "Play again", words: "points" },
  "swamp?seed=2": { first: "Play again", stars: "2 of 3", words: "178 turns" },
  "swamp?seed=8": { first: "Try again", words: "0 of 3 treasures won back" },
  "swamp?lesson=true": { first: "On to the puzzles", words: "5 of 5 lessons done" },
  "picoteras?seed=18": { first: "Fly on", stars: "1 of 3", words: "166 points" },
  "picoteras?lesson=true": { first: "On to the trials", words: "8 of 8 tasks done" },
  "stickster?seed=1&bots=0": { first: "Next round", words: "points" },
  "stickster?seed=1&lesson=true": { first: "Begin the hunt", words: "points" },
  "group?level=7": { first: "Keep watching", stars: "1 of 2", words: "It can be done in 7" },
};

test.use({ reducedMotion: "reduce" });

for (const [link, { first, stars, words }] of Object.entries(ENDINGS)) {
  test(`the ending of ${link} says how good it was, and has one primary action`, async ({ page }) => {
    await play(page, link);
    await playToEnding(page);
    expect((await ranked(ending(page)))[0]).toBe(first);
    await expect(ending(page).locator(".rating")).toContainText(words);
    if (stars) await expect(ending(page).getByRole("img", { name: `${stars} stars` })).toBeVisible();
    await expect(ending(page).locator(".emblem > img")).not.toHaveJSProperty("naturalWidth", 0);
    for (const label of ["Watch replay", "All games"]) await expect(await offered(page, label)).toBeVisible();
    await expectAccessible(page);
  });
}

for (const { id } of CATALOGUE) {
  test(`the pause of ${id} has one primary action`, async ({ page }) => {
    await play(page, `${id}?seed=1`);
    await press(page, "p");
    expect(await ranked(topDialog(page))).toEqual(["Resume", "How to play", "Settings"]);
    await expect(await offered(page, id === "group" ? "Levels" : "Modes")).toHaveAttribute(
      "href",
      `#/new/${id}`,
    );
  });
}

test("a question, the settings, the hints, a failed run and a shared link each have one primary action", async ({
  page,
}) => {
  await play(page, "garden?seed=1");
  await press(page, "p");
  await choose(page, "Resign");
  expect(await ranked(topDialog(page))).toEqual(["Keep playing", "Resign"]);
  await press(page, "Escape", "p");
  await choose(page, "Settings");
  await ranked(page.locator("dialog.settings"));

  await play(page, "group?level=6");
  await press(page, "i");
  await ranked(topDialog(page));
  await choose(page, "Another hint");
  expect((await ranked(topDialog(page)))[0]).toBe("Back to the level");
  await choose(page, "Back to the level");
  await page.evaluate(() => {
    const { game } = window.curio;
    const input = game.suggest();
    (input.run ?? input.program).triggers.splice(1);
    game.step(input);
    while (game.status() === "playing") game.valueOf().tick();
    game.cues();
  });
  expect((await ranked(ending(page)))[0]).toBe("Edit the program");

  await play(page, "group?level=7");
  await playToEnding(page);
  await choose(page, "Share solution");
  expect(await ranked(page.locator("dialog.share"))).toEqual(["Copy link"]);
});

test("the help and the chronicle each have one primary action", async ({ page }) => {
  await play(page, "picoteras?seed=1");
  await press(page, "l");
  await ranked(page.locator("dialog.chronicle"));
  await press(page, "Escape", "F1");
  // Each key is a button of its own.
  await expect(page.locator("dialog.help .primary")).toHaveCount(1);
  await choose(page, "Got it");
  await expect(page.locator("canvas")).toBeFocused();
});

test("a daily and a challenge put sharing in sight, and their pages have one primary action", async ({
  page,
}) => {
  await page.goto("#/daily/garden");
  await ready(page);
  await finish(page);
  expect((await ranked(ending(page))).slice(0, 2)).toEqual(["Back to Today", "Challenge a friend"]);
  await page.goto("#/");
  await page.goto("#/daily/garden");
  expect(await ranked(page.locator(".notice-page"))).toContain("Challenge a friend");

  await page.goto("#/challenge/garden?seed=1&rules=1&beat=won_1500&v=1");
  await button(page, "Accept").waitFor();
  await ranked(page.locator(".notice-page"));
  await choose(page, "Accept");
  await ready(page);
  await resign(page);
  expect(await ranked(ending(page))).toContain("Send a reply");

  await page.goto("#/challenge/garden?seed=1");
  await page.getByRole("alert").waitFor();
  await ranked(page.locator(".message"));
});

test("copying shows the text and moves no button, and dismissing it gives the focus back", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await play(page, "garden?seed=1&beat=won_100");
  await finish(page);
  const places = () =>
    page
      .locator(".ranked .button")
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  const before = await places();
  await button(page, "Send a reply").press("Enter");
  await expect(page.getByLabel("Copy this")).toHaveValue(/#\/challenge\/garden\?beat=won_/);
  expect(await places()).toEqual(before);
  await button(notices(page), "Dismiss").press("Space");
  await expect(button(page, "Send a reply")).toBeFocused();
});

test("undoing a reset of the settings leaves the focus in their dialog", async ({ page }) => {
  await page.goto("./");
  await button(page, "Settings").click();
  await page.getByLabel("High contrast").check();
  await button(page, "Reset").press("Enter");
  await button(notices(page), "Undo").press("Space");
  await expect(page.getByLabel("High contrast")).toBeChecked();
  await expect(button(page, "Reset")).toBeFocused();
});

test("the bar's way back works while an ending is shown, and the rest of the bar makes no show of working", async ({
  page,
}) => {
  await play(page, "garden?seed=1");
  const { x, y, width, height } = await page.locator(".bar > a").boundingBox();
  await resign(page);
  await expect(page.locator(".bar > button:visible")).toHaveCount(0);
  await expect(page.locator("[data-settling]")).toHaveCount(0);
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(page.getByRole("article")).toHaveCount(CATALOGUE.length);
});

test("a pause that is asked for before the last one's close event has come is opened", async ({ page }) => {
  await play(page, "garden?seed=1");
  await button(page, "Pause").click();
  await page.getByRole("dialog").evaluate((dialog) => {
    dialog.close();
    document.querySelector('.bar [aria-label="Pause"]').click();
  });
  await expect(button(page, "Resume")).toBeVisible();
});
