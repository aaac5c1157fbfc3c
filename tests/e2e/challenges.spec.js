// Challenges and dailies.

import {
  copied,
  elsewhere,
  ending,
  expectAccessible,
  finish,
  notices,
  objectStore,
  resign,
} from "./support/arcade.js";
import { card } from "./support/front.js";
import { addMove, draft, MOVE_RIGHT } from "./support/programs.js";
import {
  button,
  CATALOGUE,
  choose,
  expect,
  hash,
  link,
  play,
  ready,
  reload,
  summary,
  test,
  view,
} from "./support/test.js";

async function daily(page, date, id = "garden") {
  await page.clock.setFixedTime(`${date}T12:00Z`);
  await page.goto("./");
  await page.goto(`#/daily/${id}`);
  await page.locator(".play, .notice-page").waitFor();
}

async function accept(page, address) {
  await page.goto(address);
  await button(page, "Accept").click();
  await page.waitForURL(/save=/);
}

test("a friend gets the same game and the result to beat, and is told how they did", async ({
  page,
  browser,
  baseURL,
}) => {
  await play(page, "garden?seed=rose+quartz&difficulty=gentle&lesson=true");
  const { board } = await view(page);
  await resign(page, 6);
  const points = (await view(page)).keeper.score;
  const address = await copied(page, "Challenge a friend");
  expect(address).toMatch(
    new RegExp(
      `#/challenge/garden\\?seed=\\d+&difficulty=gentle&mode=classic&players=1&rules=1&beat=lost_${points}&v=1$`,
    ),
  );

  await elsewhere(browser, baseURL, async (friend) => {
    await friend.goto(`${address}).`);
    await expect(friend.getByRole("main")).toContainText(`Win, or score more than ${points} points`);
    await expectAccessible(friend);
    await button(friend, "Accept").click();
    await friend.waitForURL(/save=/);
    await reload(friend);
    expect((await view(friend)).board).toEqual(board);
    await expect(friend.locator(".bar")).toContainText(`To beat: ${points} points`);
    await resign(friend, 2);
    await expect(ending(friend)).toContainText("You did not beat your friend");
    await accept(friend, address);
    await resign(friend, 10);
    await expect(ending(friend)).toContainText("With help, you beat your friend");
  });
});

test("a challenge that is cut short, altered or from a newer release says so", async ({ page }) => {
  for (const [query, words] of [
    ["seed=1&rules=1&beat=won_12", "The end of the link is missing"],
    ["seed=1&rules=1&beat=won_12&v=2", "newer release (version 2"],
    [
      "seed=1&rules=7&beat=won_12&v=1",
      "rules: made by a newer release (version 7; this release reads up to 1)",
    ],
    ["seed=1&beat=won_12&v=1", "rules: it is missing"],
    ["seed=1&rules=1&beat=won_1e308&v=1", "beat: must be a result"],
    ["rules=1&beat=won_12&v=1", "seed: it is missing"],
    ["seed=1&difficulty=<i>x&rules=1&beat=won_12&v=1", 'difficulty: "<i>x" is not one of'],
  ]) {
    await page.goto(`#/challenge/garden?${query}`);
    await expect(page.getByRole("alert")).toContainText(words);
  }
});

test("where the clipboard is refused, the link is shown to copy", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await play(page, "garden?seed=1");
  await resign(page);
  await choose(page, "Challenge a friend");
  await expect(page.getByLabel("Copy this")).toHaveValue(/#\/challenge\/garden\?seed=1&/);
});

for (const { id } of CATALOGUE) {
  test(`${id}: the daily is the same for everyone, and is resumed rather than begun again`, async ({
    page,
    browser,
    baseURL,
  }) => {
    const start = (page) => page.evaluate(() => JSON.parse(window.curio.game.save()).start.hash);
    await daily(page, "2027-03-01", id);
    const [address, ours] = [page.url(), await start(page)];
    await expect.poll(async () => (await objectStore(page, "saves")).length).toBe(1);
    await daily(page, "2027-03-01", id);
    expect(page.url()).toBe(address);
    await elsewhere(browser, baseURL, async (other) => {
      await daily(other, "2027-03-01", id);
      expect(await start(other)).toBe(ours);
    });
  });
}

test("only a daily's first attempt counts, and a streak grows until a day is missed", async ({ page }) => {
  await daily(page, "2027-02-28");
  await resign(page);
  await daily(page, "2027-03-01");
  const begun = await hash(page);
  await resign(page);
  const points = (await view(page)).keeper.score;
  await expect(ending(page)).toContainText("a 2-day streak");
  await choose(page, "Undo last move");
  await resign(page, 6);
  await expect(ending(page)).toContainText("Only your first attempt counts");

  await daily(page, "2027-03-01");
  await expectAccessible(page);
  expect((await copied(page, "Share result")).split("\n")).toEqual([
    "Crystal Garden, daily 2027-03-01",
    `Lost · ${points} points · 2-day streak`,
    page.url().replace("#", "garden/#"),
  ]);
  await link(page, "Practise it").click();
  await ready(page);
  expect([await hash(page), (await summary(page)).assisted]).toEqual([begun, ["repeated_seed"]]);

  await page.clock.setFixedTime("2027-03-02T23:59Z");
  await page.goto("./");
  await expect(card(page, "Crystal Garden")).toContainText("2-day streak");
  await expect(link(page, "Daily")).toHaveAttribute("href", "#/daily/garden");
  await daily(page, "2027-03-03");
  await resign(page);
  await expect(ending(page)).toContainText("a 1-day streak");
});

test("Group Puzzle's daily begins from an empty program, keeps its own, and counts pieces", async ({
  page,
}) => {
  await daily(page, "2027-03-01", "group");
  const { seed } = await summary(page);
  const dailysOwn = page.url();
  await play(page, `group?level=generated&seed=${seed}`);
  await addMove(page, 1);
  await page.goto(dailysOwn);
  await reload(page);
  expect(await draft(page)).toEqual([]);
  await finish(page);
  const pieces = await page.evaluate(() => window.curio.game.request("review").pieces);
  expect(await copied(page, "Share result")).toContain(`Won · ${pieces} pieces`);
  await play(page, `group?level=generated&seed=${seed}`);
  expect(await draft(page)).toEqual([MOVE_RIGHT]);
});

test("a daily of rounds is its first round, whose result is told even if its ending passes unseen", async ({
  page,
}) => {
  await daily(page, "2027-03-01", "stickster");
  await expect(page.locator(".bar")).toContainText("Daily");
  await page.evaluate(() => {
    const { game } = window.curio;
    while (game.status() === "playing") game.step(null);
    while (game.status() !== "playing") game.step(null);
  });
  await expect(notices(page)).toContainText("You are on a 1-day streak");
  await expect(page.locator(".bar")).not.toContainText("Daily");
});
