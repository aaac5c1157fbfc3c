// Pages follow the date and storage, and a wrong or late clock earns nothing.

import { ending, finish, notices, resign } from "./support/arcade.js";
import { addMove, runToVerdict } from "./support/programs.js";
import { records } from "./support/storage.js";
import { button, choose, expect, link, play, press, ready, summary, test, view } from "./support/test.js";
import { drag, newLevel, place, sheet } from "./support/workshop.js";

const CHALLENGE = "#/challenge/garden?seed=8&difficulty=classic&players=1&rules=1&beat=won_900&v=1";
const card = (page, name = "Crystal Garden") => page.getByRole("article", { name });

async function daily(page, time) {
  await page.clock.setFixedTime(time);
  await page.goto("./");
  await page.goto("#/daily/garden");
  await ready(page);
}

/** The clock runs on from there, so that timers fire. */
async function beginStreakBeforeMidnight(page) {
  await page.clock.install({ time: "2027-03-01T23:00Z" });
  await page.goto("#/daily/garden");
  await ready(page);
  await resign(page, 0);
}

test("a daily finished days late mends no streak, but one finished just past midnight counts", async ({
  page,
}) => {
  await daily(page, "2027-03-01T12:00Z");
  await resign(page, 0);
  await daily(page, "2027-03-02T12:00Z");
  await page.waitForURL(/save=/);
  const begun = page.url();
  await daily(page, "2027-03-03T23:50Z");
  await page.clock.setFixedTime("2027-03-04T00:10Z");
  await resign(page, 0);
  await expect(ending(page)).toContainText("You are on a 1-day streak");
  await page.clock.setFixedTime("2027-03-04T12:00Z");
  await page.goto(begun);
  await expect(page.locator(".bar")).toContainText("Past daily");
  await resign(page, 0);
  await expect(ending(page)).toContainText("The daily for 2027-03-02 has closed");
  await page.goto("./");
  await expect(page.locator(".today-banner")).toContainText("1-day streak");
});

test("the menu gives up a streak when its two hours of grace end", async ({ page }) => {
  await beginStreakBeforeMidnight(page);
  await page.goto("./");
  await page.clock.fastForward(24 * 3_600_000);
  await page.goto("#/daily/swamp");
  await page.waitForURL(/save=/);
  await page.goto("#/");
  await page.clock.fastForward("02:00:00");
  await expect(page.locator(".today-banner")).toContainText("Yesterday’s keeps your streak");
  await page.clock.fastForward("02:00:00");
  await expect(page.locator(".today-banner")).toContainText("Five short games");
});

test("the picker's daily follows midnight", async ({ page }) => {
  await beginStreakBeforeMidnight(page);
  await page.goto("#/new/garden");
  await expect(link(page, "Daily")).toContainText("You have played today’s");
  await page.clock.fastForward("02:00:00");
  await expect(link(page, "Daily")).toContainText("Play today’s to keep your 1-day streak.");
});

test("a save made while the clock was a year ahead does not stay the one to continue", async ({ page }) => {
  for (const [time, seed] of [
    ["2028-03-01T12:00Z", 1],
    ["2027-03-02T12:00Z", 2],
  ]) {
    await page.clock.setFixedTime(time);
    await play(page, `garden?seed=${seed}`);
    await press(page, "Space");
  }
  await link(page, "All games").click();
  await expect(link(card(page), "Continue")).toHaveAttribute("href", /seed=2&/);
});

test("the menu, the records, the lists and a game's settings follow another tab", async ({
  page,
  context,
}) => {
  const tabs = {};
  for (const address of ["#/", "#/new/garden", "#/records/garden", "#/new/group", "#/play/garden?seed=5"]) {
    tabs[address] = await context.newPage();
    await tabs[address].goto(address);
    await tabs[address].locator("main:not(.message)").waitFor();
  }
  await play(page, "garden?seed=1");
  await press(page, "Space", "m", "F1");
  await page.getByRole("button", { name: /^Step right:/ }).click();
  await press(page, "KeyL", "Escape");
  await expect(link(card(tabs["#/"]), "Continue")).toBeVisible();
  await expect(link(tabs["#/new/garden"], "Continue")).toBeVisible();
  const game = tabs["#/play/garden?seed=5"];
  await expect(button(game, "Mute")).toHaveAttribute("aria-pressed", "true");
  await expect(game.locator(".prompt kbd").last()).toHaveText("L");

  await finish(page);
  await expect(link(card(tabs["#/"]), "Continue")).toHaveCount(0);
  await expect(tabs["#/records/garden"].locator(".recent li")).toHaveCount(1);
  await resign(game);
  await expect(ending(game)).toContainText("Your best is");
  await play(page, "group?level=1");
  await finish(page);
  await expect(tabs["#/new/group"].getByRole("link", { name: /Pothole/ })).toContainText("Best: 2 pieces");
});

test("a challenge's link offers the game in progress, and playing it again is still that challenge", async ({
  page,
}) => {
  await page.goto(CHALLENGE);
  await button(page, "Accept").click();
  await ready(page);
  await press(page, "Space", "Space");
  await page.goto(CHALLENGE);
  await link(page, "Continue").click();
  await ready(page);
  expect([(await view(page)).steps, (await summary(page)).assisted]).toEqual([2, []]);
  await resign(page);
  await choose(page, "Play it again");
  await expect(ending(page)).toHaveCount(0);
  await expect(page.locator(".bar")).toContainText("To beat: 900 points");
  expect((await view(page)).steps).toBe(0);
});

test("a game left without a move leaves no Continue, and any that is offered can be deleted", async ({
  page,
}) => {
  await play(page, "garden?seed=1");
  await play(page, "group?level=5");
  await addMove(page, 1);
  await button(page, "Run").click();
  await page.goto("#/");
  await expect(link(card(page, "Group Puzzle"), "Continue")).toBeVisible();
  await expect(link(card(page), "Continue")).toHaveCount(0);
  await link(card(page, "Group Puzzle"), "Levels").click();
  await button(page, "Delete").click();
  await expect(notices(page)).toContainText("Deleted: 5 ·");
  await link(page, "All games").click();
  await card(page).waitFor();
  await expect(link(page, "Continue")).toHaveCount(0);
});

test("deleting a game does not make its seed new again", async ({ page }) => {
  await play(page, "garden?seed=1");
  await press(page, "Space");
  await page.goto("#/new/garden");
  await button(page, "Delete").click();
  await records(page);
  await play(page, "garden?seed=1");
  expect((await summary(page)).assisted).toEqual(["repeated_seed"]);
});

test("Stop watching a workshop test goes back to the test", async ({ page }) => {
  await newLevel(page);
  await drag(page, [0, 2], [20, 0]);
  await place(page, "Spawner", [1, 3.5]);
  await place(page, "Finish", [18, 0]);
  await sheet(page).press("b");
  await addMove(page, 1);
  const address = page.url();
  await runToVerdict(page);
  await choose(page, "Watch replay");
  await link(page, "Stop watching").click();
  await expect(page).toHaveURL(address);
});

test("a hint taken before the first move does not leave its seed new", async ({ page }) => {
  await play(page, "swamp?seed=77");
  await press(page, "i");
  await play(page, "swamp?seed=77");
  expect((await summary(page)).assisted).toEqual(["repeated_seed"]);
});

test("only the latest deletion is offered to be undone, and that offer ends with its page", async ({
  page,
}) => {
  for (const moves of [["Space"], ["Space", "Space"]]) {
    await play(page, "garden?seed=1");
    await press(page, ...moves);
  }
  await page.goto("#/new/garden");
  await expect(link(page, "Continue")).toHaveCount(2);
  for (const left of [1, 0]) {
    await button(page, "Delete").first().click();
    await expect(link(page, "Continue")).toHaveCount(left);
  }
  expect(await notices(page).locator("p").allTextContents()).toEqual(["Deleted: Turn 1."]);
  await link(page, "Classic").click();
  await ready(page);
  expect(await notices(page).textContent()).toBe("");
});

test("a chronicle line that was being typed is still there after the dialog has been closed", async ({
  page,
}) => {
  await play(page, "picoteras?seed=1");
  await button(page, "Chronicle").click();
  await page.getByLabel("Your own line").fill("Half a thou");
  await press(page, "Escape");
  await button(page, "Chronicle").click();
  await expect(page.getByLabel("Your own line")).toHaveValue("Half a thou");
});
