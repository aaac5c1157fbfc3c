// Today: its five parts, the streak, the calendar and the result to paste.

import { readFileSync } from "node:fs";
import {
  copied,
  elsewhere,
  ending,
  expectAccessible,
  finish,
  objectStore,
  resign,
} from "./support/arcade.js";
import { PHONE } from "./support/browser.js";
import { plugIn } from "./support/gamepad.js";
import { addMove, draft, MOVE_RIGHT } from "./support/programs.js";
import { backupOf, merge, result } from "./support/storage.js";
import { followPilot } from "./support/swamp.js";
import {
  button,
  CATALOGUE,
  choose,
  expect,
  hash,
  link,
  pauseToRead,
  play,
  press,
  ready,
  reload,
  summary,
  test,
  view,
} from "./support/test.js";
import { daily, finishWorse, partCard, today, visitOn } from "./support/today.js";

const DATE = "2027-03-01";
const DAY = `${Date.parse(DATE) / 86_400_000}`;
const streak = (page) => page.locator(".streak");
const banner = (page) => page.getByRole("link", { name: /^Today / });
const enter = (page, id) => partCard(page, id).locator(".enter");

/** Each game's par and hash on that day, as the native tests have pinned them. */
const PINNED = (() => {
  const lines = readFileSync(new URL("../fixtures/today.txt", import.meta.url), "utf8").split("\n");
  const [, ...parts] = lines.find((line) => line.startsWith(DAY)).split(" ");
  const ids = ["garden", "group", "stickster", "picoteras", "swamp"];
  return Object.fromEntries(ids.map((id, index) => [id, parts[index].split(":")]));
})();

for (const { id } of CATALOGUE) {
  test(`${id}: the day's part is the pinned one, and is resumed rather than begun again`, async ({
    page,
  }) => {
    const [par, pinnedHash] = PINNED[id];
    await today(page, DATE);
    await expect(partCard(page, id)).toContainText(
      `Par ${id === "picoteras" ? (par / 100).toFixed(2) : par} `,
    );
    await enter(page, id).click();
    await page.waitForURL(/save=/);
    expect([(await summary(page)).seed, (await view(page)).par]).toEqual([DAY, Number(par)]);
    const start = await page.evaluate(() => JSON.parse(window.curio.game.save()).start.hash);
    // Group Puzzle's is pinned by its level's rules.
    if (id !== "group") expect(start).toBe(pinnedHash);
    const address = page.url();
    await expect.poll(async () => (await objectStore(page, "saves")).length).toBe(1);
    await daily(page, DATE, id);
    expect(page.url()).toBe(address);
  });
}

test("a whole day leads from part to part, and is pasted against its pars with no spoiler", async ({
  page,
  baseURL,
}) => {
  await daily(page, "2027-02-28", "swamp");
  await finish(page);
  await today(page, DATE);
  await expectAccessible(page);
  for (const { id } of CATALOGUE) {
    await expect(enter(page, id)).toBeFocused();
    await press(page, "Enter");
    await ready(page);
    await (["group", "garden"].includes(id) ? finishWorse(page, id) : finish(page));
    await expect(ending(page)).toContainText("You are on a 2-day streak.");
    await choose(page, "Back to Today");
  }
  await expect(page.getByRole("main")).toContainText("5 of 5 played · 3 pars");
  await expect(button(page, "Share result")).toBeFocused();
  await expectAccessible(page);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await press(page, "Enter");
  await expect(page.getByLabel("Copy this")).toBeVisible();
  const [pieces, turns, garden, points, time] = ["group", "swamp", "garden", "stickster", "picoteras"].map(
    (id) => Number(PINNED[id][0]),
  );
  const squares = Math.floor((5 * pieces) / (pieces + 2));
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    "Curio Arcade · Monday 1 March 2027",
    `🔵 ${"🟨".repeat(squares)}${"⬛".repeat(5 - squares)} Group: ${pieces + 2} pieces · par ${pieces}`,
    `👻 🟩🟩🟩🟩🟩 Swamp: ${turns} turns · on par`,
    `💎 ⬛⬛⬛⬛⬛ Garden: Not solved · par ${garden}`,
    `✏️ 🟩🟩🟩🟩🟩 Stickster: ${points} points · on par`,
    `🪐 🟩🟩🟩🟩🟩 Picotéras: ${(time / 100).toFixed(2)} seconds · on par`,
    "🔥 2-day streak",
    `${baseURL}#/today/${DATE}`,
  ]);
});

test("a lost puzzle counts for the streak and is tried again, and a win with no help stands", async ({
  page,
}) => {
  await daily(page, DATE);
  await resign(page, 0);
  await expect(ending(page)).toContainText("You are on a 1-day streak. You can try again");
  await choose(page, "Undo last move");
  await finish(page);
  await today(page, DATE);
  await expect(partCard(page, "garden")).toContainText("on par · try 2 · with undo");

  await enter(page, "garden").click();
  await choose(page, "Try again");
  await expect(page.locator(".bar")).toContainText("Daily");
  await resign(page, 1);
  await expect(ending(page)).toContainText("still stands for the day");
  await choose(page, "Try again");
  await expect.poll(async () => (await summary(page)).steps).toBe(0);
  await expect(page.locator(".bar")).toContainText("Daily");
  await finish(page);
  await choose(page, "Back to Today");
  await expect(partCard(page, "garden")).toContainText("on par · try 4");
  await expect(partCard(page, "garden")).not.toContainText("with undo");
});

test("a Skirmish says that only its first try stands, and so it does", async ({ page }) => {
  await daily(page, DATE, "stickster");
  await expect(page.getByRole("dialog")).toContainText(
    `Par is ${PINNED.stickster[0]} points.Only your first try stands`,
  );
  await page.evaluate(() => {
    const game = window.curio.game.valueOf();
    while (game.status() === "playing") game.step(null);
    window.curio.game.cues();
  });
  await choose(page, "Play it again");
  await button(page, "Start").waitFor();
  await finish(page);
  expect((await summary(page)).status).toBe("won");
  await expect(ending(page)).toContainText("Only your first try stands for the day.");
  await daily(page, DATE, "stickster");
  expect(await copied(page, "Share result")).toContain("⬛⬛⬛⬛⬛ Stickster: 0 points");
});

test("after midnight, Today leads to yesterday's part that can still count", async ({ page }) => {
  await daily(page, "2027-02-27");
  await resign(page, 0);
  await daily(page, "2027-02-28T23:55Z", "swamp");
  await expect.poll(async () => (await objectStore(page, "saves")).length).toBe(2);
  await today(page, "2027-03-01T02:10Z");
  await expect(streak(page)).toHaveText("No streak yet");
  await visitOn(page, "2027-03-01T00:10Z", "#/", ".menu");
  await expect(banner(page)).toContainText("Yesterday’s keeps your streak");
  await banner(page).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("28 February");
  await page.goto("#/today");
  await expect(streak(page)).toHaveText("1-day streak");
  await link(page, "Finish yesterday’s").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("28 February");
  await expect(enter(page, "swamp")).toBeFocused();
  await press(page, "Enter");
  await ready(page);
  await finish(page);
  await expect(ending(page)).toContainText("You are on a 2-day streak.");
});

test("another try at a day long past says nothing of that day's streak", async ({ page }) => {
  await daily(page, "2027-02-20");
  await resign(page, 0);
  await expect.poll(async () => (await objectStore(page, "results")).length).toBe(1);
  await visitOn(page, DATE, "#/daily/garden?date=2027-02-20", ".play");
  await resign(page, 0);
  await expect(ending(page).locator(".standing")).toHaveText(/^You can try again/);
});

test.describe("in New York", () => {
  test.use({ timezoneId: "America/New_York", locale: "en-US" });

  test("the day's end is called tomorrow's when it is", async ({ page }) => {
    await today(page, `${DATE}T01:00Z`);
    await expect(page.locator(".day-summary")).toContainText(/by 7:00\sPM tomorrow to begin one/);
    await today(page, `${DATE}T06:00Z`);
    await expect(page.locator(".day-summary")).toContainText(/by 7:00\sPM to begin one/);
  });
});

test("old streaks of different games carry into one, and a finished Classic daily stays whole", async ({
  page,
}) => {
  const old = (date, more) => ({
    result: result(date, { daily: date, seed: "77", finished: Date.parse(date) + 1, ...more }),
  });
  await page.clock.setFixedTime(`${DATE}T12:00Z`);
  const swamp = { game: "swamp", options: {}, verdict: "Sailed away" };
  await merge(
    page,
    backupOf({ results: [old("2027-02-27"), old("2027-02-28", swamp), old(DATE, { value: 1592 })] }),
  );
  await page.goto("#/");
  await expect(banner(page)).toContainText("1 of 5 played · 3-day streak");
  await banner(page).click();
  await expect(streak(page)).toHaveText("3-day streak");
  await expect(partCard(page, "garden")).toContainText("1,592 pointsa full game, won");
  await enter(page, "garden").click();
  await expect(page.locator(".figure")).toContainText("1,592 points");
  await expect(link(page, "Practise it")).toHaveAttribute("href", /seed=77&difficulty=classic/);

  await today(page, "2027-03-03");
  await expect(streak(page)).toHaveText("No streak yet");
  await expect(page.locator(".day-summary dd")).toHaveText(["3", "3", "0"]);
});

test("a Classic daily that was begun goes on, and counts when it is finished", async ({ page }) => {
  await page.clock.setFixedTime(`${DATE}T12:00Z`);
  await play(page, `garden?seed=daily+${DATE}`);
  await press(page, "Space");
  const begun = await hash(page);
  await page.goto("#/");
  await link(page, "Continue").waitFor();
  const [save] = await objectStore(page, "saves");
  await objectStore(page, "saves", { [save.id]: { ...save, occasion: { daily: DATE } } });
  await today(page, DATE);
  await link(partCard(page, "garden"), "Continue").click();
  expect(await hash(page)).toBe(begun);
  await resign(page);
  await expect(ending(page)).toContainText("You are on a 1-day streak");
  await choose(page, "Back to Today");
  await expect(partCard(page, "garden")).toContainText("a full game, lost");
});

test("the calendar opens an earlier day, which counts for no streak even just after midnight", async ({
  page,
}) => {
  await today(page, "2027-03-01T00:30Z");
  await expect(page.locator(".days a")).toHaveCount(1);
  await button(page, "Later month").click({ force: true });
  await button(page, "Earlier month").click();
  await link(page, "28 February 2027").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Sunday 28 February 2027");
  await enter(page, "swamp").click();
  await expect(page.locator(".bar")).toContainText("Past daily");
  await reload(page);
  expect((await summary(page)).seed).toBe(`${DAY - 1}`);
  await finish(page);
  await expect(ending(page)).toContainText("An earlier day counts for no streak.");
  await choose(page, "Back to that day");
  await expect(partCard(page, "swamp")).toContainText("on par");
  await expect(streak(page)).toHaveText("No streak yet");
  await expect(link(page, "28 February 2027, 1 of 5 played · 1 par")).toHaveAttribute("aria-current", "page");
});

test("a day that is no date, or is still to come, says so", async ({ page }) => {
  for (const [route, words] of [
    ["#/today/2027-03-02", "Tuesday 2 March 2027 has not come yet"],
    ["#/today/2027-02-30", "“2027-02-30” is not a date"],
    ["#/today/yesterday", "“yesterday” is not a date"],
    ["#/daily/swamp?date=2027-03-02", "has not come yet"],
    ["#/daily/swamp?date=<b>", "“<b” is not a date"],
  ]) {
    await visitOn(page, DATE, route, ".message");
    await expect(page.getByRole("alert")).toContainText(words);
  }
});

test("Today, the menu and a finished part follow midnight", async ({ page, context }) => {
  await page.clock.install({ time: `${DATE}T23:00Z` });
  await page.goto("#/daily/swamp");
  await ready(page);
  await finish(page);
  await page.goto("#/daily/swamp");
  await expect(page.getByRole("main")).toContainText("Daily · Monday 1 March 2027");
  const [menu, day] = [await context.newPage(), await context.newPage()];
  await menu.goto("./");
  await day.goto("#/today");
  await expect(banner(menu)).toContainText("1 of 5 played");
  await expect(enter(day, "swamp")).toHaveText("Result");
  await page.clock.fastForward("02:00:00");
  await expect(banner(menu)).toContainText("Keep your 1-day streak");
  await expect(day.getByRole("main")).toContainText("Tuesday 2 March 2027");
  await expect(enter(day, "swamp")).toHaveText("Play");
  await button(page, "Play today’s daily").click();
  await expect(page.locator(".bar")).toContainText("Daily");
});

test("midnight leaves another try at a finished part alone", async ({ page }) => {
  await page.clock.install({ time: `${DATE}T23:00Z` });
  await page.goto("#/daily/swamp");
  await ready(page);
  await finish(page);
  await page.goto("#/daily/swamp");
  await page.locator(".notice-page").waitFor();
  await choose(page, "Try again");
  await page.waitForURL(/save=/);
  await page.clock.fastForward("02:00:00");
  await page.clock.runFor(1000);
  await finish(page);
});

test("the help leads back to the card before a Skirmish, whose clock has not started", async ({ page }) => {
  await daily(page, DATE, "stickster");
  for (const askForHelp of [() => choose(page, "How to play"), () => press(page, "F1")]) {
    await askForHelp();
    await pauseToRead(page);
    await button(page, "Got it").click();
    await pauseToRead(page);
    await expect(page.getByRole("dialog")).toHaveAccessibleName("Ready?");
    expect((await summary(page)).steps).toBe(0);
  }
});

test("a deleted try at an earlier day is begun afresh", async ({ page }) => {
  const steps = async () => {
    await visitOn(page, DATE, "#/daily/swamp?date=2027-02-20", ".play");
    await page.waitForURL(/save=/);
    return (await summary(page)).steps;
  };
  await steps();
  await page.evaluate(({ game } = window.curio) => game.step(game.suggest()));
  await page.goto("#/new/swamp");
  await button(page, "Delete").click();
  await page.getByRole("heading", { name: "Unfinished games" }).waitFor({ state: "detached" });
  expect(await steps()).toBe(0);
});

test("the same game from an ordinary link does not use up the day", async ({ page }) => {
  await page.clock.setFixedTime(`${DATE}T12:00Z`);
  await play(page, `swamp?mode=puzzle&seed=${DAY}`);
  await finish(page);
  await today(page, DATE);
  await expect(enter(page, "swamp")).toHaveText("Play");
});

test("Group Puzzle's part begins from an empty program, keeps its own, and is improved where it was left", async ({
  page,
}) => {
  await daily(page, DATE, "group");
  await page.waitForURL(/save=/);
  const dailysOwn = page.url();
  await play(page, `group?level=generated&seed=${DAY}`);
  await addMove(page, 1);
  await page.goto(dailysOwn);
  await reload(page);
  expect(await draft(page)).toEqual([]);
  await finishWorse(page, "group");
  const written = await draft(page);
  await daily(page, DATE, "group");
  await choose(page, "Try again");
  await ready(page);
  expect(await draft(page)).toEqual(written);
  await play(page, `group?level=generated&seed=${DAY}`);
  expect(await draft(page)).toEqual([MOVE_RIGHT]);
});

test("a newcomer's menu has no banner, and Today offers each game's lesson", async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto("./");
  await link(page, "Today").click();
  await link(partCard(page, "swamp"), "Learn it first").click();
  await ready(page);
  expect(await page.evaluate(() => window.curio.game.options().lesson)).toBe(true);
  await elsewhere(browser, baseURL, async (other) => {
    await other.goto("./");
    await other.getByRole("article").first().waitFor();
    await expect(banner(other)).toHaveCount(0);
  });
});

test("Today is played by gamepad", async ({ page }) => {
  await today(page, DATE);
  const pad = await plugIn(page);
  await pad.pick(button(page, "Earlier month"));
  await pad.pick(link(page, "24 February 2027"));
  await expect(page.getByRole("heading", { level: 1 })).toContainText("24 February");
  await pad.pick(enter(page, "swamp"));
  await pad.pick(button(page, "Start"));
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await followPilot(page);
  await pad.pick(link(ending(page), "Back to that day"));
  await expect(partCard(page, "swamp")).toContainText("on par");
  await pad.tap("b");
  await expect(banner(page)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap anywhere on a part opens it, and the result goes to the share sheet", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.share = async (content) => Object.assign(window, { shared: content });
    });
    await today(page, DATE);
    const { x, y } = await partCard(page, "swamp").boundingBox();
    await page.touchscreen.tap(x + 30, y + 30);
    await ready(page);
    await finish(page);
    await link(ending(page), "Back to Today").tap();
    await button(page, "Share result").tap();
    await expect.poll(() => page.evaluate(() => window.shared?.text)).toContain("👻 🟩🟩🟩🟩🟩 Swamp");
  });
});
