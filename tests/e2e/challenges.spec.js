// Challenges, and their replies.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  copied,
  elsewhere,
  ending,
  expectAccessible,
  finish,
  notices,
  objectStore,
  reel,
  resign,
  sharedBy,
} from "./support/arcade.js";
import { inNode } from "./support/modules.js";
import { DIST } from "./support/server.js";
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
import { daily, finishWorse, partCard } from "./support/today.js";

const DATE = "2027-03-01";
const main = (page) => page.getByRole("main");
const stored = readFileSync(new URL("../fixtures/challenge-links-2.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");
const storedLink = (id) => stored.find((line) => line.includes(`/challenge/${id}?`));

async function accept(page, address) {
  await page.goto(address);
  await page
    .locator(".notice-page")
    .getByRole("button", { name: /^(Accept|Try again)$/ })
    .click();
  await page.waitForURL(/save=/);
  await ready(page);
}

for (const { id } of CATALOGUE) {
  test(`${id}: today's part is sent, beaten in an empty profile, and answered`, async ({
    page,
    browser,
    baseURL,
  }) => {
    await daily(page, DATE, id);
    await finishWorse(page, id);
    const sent = await page.evaluate(() => window.curio.game.result());
    const address = await sharedBy(page, "Challenge a friend", "Ada");
    expect(address.length).toBeLessThan(2000);
    let reply;

    await elsewhere(browser, baseURL, async (friend) => {
      await friend.clock.setFixedTime(`${DATE}T13:00Z`);
      await friend.goto(address.replace(/beat=\w+/, `beat=won_${sent.value + 1}`));
      await expect(friend.getByRole("alert")).toContainText("It has been altered. It says that they won");
      await friend.goto(`${address}).`);
      await expect(main(friend)).toContainText("Ada challenges you · Today");
      await expect(main(friend)).toContainText("Replayed");
      await expect(link(friend, "Watch their play")).toHaveCount(0);
      await friend.getByLabel("Your name").fill("Bo");
      await button(friend, "Accept").click();
      await friend.waitForURL(/save=/);
      await ready(friend);
      await finish(friend);
      await expect(ending(friend)).toContainText("You beat Ada, who");
      await expect(ending(friend)).toContainText("You are on a 1-day streak.");
      reply = (await copied(friend, "Send a reply")).split("\n");
      expect(reply[0]).toContain(": I won ");

      await choose(friend, "Watch their play");
      await expect(friend.locator(".bar")).toContainText("Ada’s play");
      await friend.evaluate(() => window.curio.game.seek(window.curio.game.reel().length));
      expect(await friend.evaluate(() => window.curio.game.score().value)).toBe(sent.value);
      expect((await reel(friend)).fault).toBe(null);
      await friend.goto("#/today");
      await expect(partCard(friend, id).locator(".enter")).toHaveText("Result");
    });

    await page.goto(reply[1]);
    await expect(main(page)).toContainText("You and Bo · Today");
    await expect(main(page)).toContainText("You are behind Bo.");
    await expect(page.locator(".figure")).toContainText(["Bo’s result", "Your best"]);
    await expect(link(page, "Watch their play")).toBeVisible();
  });

  test(`${id}: a link of version 2 is still replayed`, async ({ page }) => {
    await page.goto(storedLink(id));
    await expect(main(page)).toContainText("Replayed");
  });
}

test("a trial is raced against the friend's ghost, through a reload and a second try", async ({ page }) => {
  const expectGhost = async () => {
    await page.evaluate(() => {
      const { game } = window.curio;
      const gates = game.view().gates.length;
      while (game.view().gates.length === gates) game.step(game.suggest());
    });
    await expect(page.locator(".note")).toContainText(/Gate \d: 0.0 s ahead of Ada, on/);
  };
  await accept(page, storedLink("picoteras"));
  await reload(page);
  await expectGhost();
  await expect(page.locator(".rival")).toHaveCount(0);
  await finish(page);
  await choose(page, "Try again");
  await expect.poll(async () => (await summary(page)).status).toBe("playing");
  await expectGhost();
});

test("a Skirmish waits for its player, and is raced by points", async ({ page }) => {
  const address = storedLink("stickster");
  await accept(page, address);
  await expect(page.locator(".rival > span")).toHaveText(["You 0", "Ada 0"]);
  await expect(button(page, "Start")).toBeFocused();
  expect((await summary(page)).steps).toBe(0);
  await page.keyboard.press("Enter");
  await expect.poll(async () => (await summary(page)).steps).toBeGreaterThan(0);
  await finish(page);
  const [ours, theirs] = [(await view(page)).roster[0].score, /beat=\w+_(\d+)/.exec(address)[1]];
  await expect(page.locator(".rival > span")).toHaveText([`You ${ours}`, `Ada ${theirs}`]);
  await expect(page.locator(".rival > .lead")).toBeHidden();
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(page.locator(".rival > .lead")).toBeVisible();
  // The score depends on how many ticks passed before the pilot took over, so it may be a tie.
  const lead = ours - theirs;
  const words = lead === 0 ? "Tied" : `${lead > 0 ? "Ahead" : "Behind"}${Math.abs(lead)}`;
  await expect(page.locator(".rival > .lead")).toHaveText(words);
});

test("a puzzle at par is to be matched, and seeing its solution assists a later win", async ({ page }) => {
  await page.goto(storedLink("garden"));
  await expect(main(page)).toContainText("so aim to match it");
  await expectAccessible(page);
  await accept(page, storedLink("garden"));
  await expect(page.locator(".bar")).toContainText("To match");
  await resign(page, 0);
  await expect(ending(page)).toContainText("You did not match Ada");
  await choose(page, "Watch their play");
  await button(page, "Watch it now").click();
  await link(page, "Stop watching").click();
  await choose(page, "Try again");
  await expect.poll(async () => (await summary(page)).steps).toBe(0);
  await finish(page);
  await expect(ending(page)).toContainText("You tied with Ada");
  expect((await summary(page)).assisted).toEqual(["hint"]);
});

test("a whole game is a challenge too, and help is told on both sides", async ({
  page,
  browser,
  baseURL,
}) => {
  await play(page, "garden?seed=rose+quartz&difficulty=gentle&lesson=true");
  const { board } = await view(page);
  await page.keyboard.press("i");
  await resign(page, 6);
  const points = (await view(page)).keeper.score;
  const address = await sharedBy(page, "Challenge a friend");
  expect(address).toMatch(new RegExp(`/garden/#/challenge/garden\\?beat=lost_${points}&d=[\\w-]+&v=2$`));

  await elsewhere(browser, baseURL, async (friend) => {
    await friend.goto(address);
    await expect(main(friend)).toContainText(`Your friend’s result, with help`);
    await expect(main(friend)).toContainText(`Win, or score more than ${points} points`);
    await accept(friend, address);
    await reload(friend);
    expect((await view(friend)).board).toEqual(board);
    expect(await friend.evaluate(() => window.curio.game.options().lesson)).toBe(true);
    await expect(friend.locator(".bar")).toContainText(`To beat: ${points} points`);
    await resign(friend, 2);
    await expect(ending(friend)).toContainText("You did not beat your friend");
    await accept(friend, address);
    await resign(friend, 10);
    await expect(ending(friend)).toContainText("With help, you beat your friend");
  });
});

test("a name stays text, and cannot turn the line around", async ({ page }) => {
  const named = (name) => storedLink("swamp").replace("name=Ada", `name=${encodeURIComponent(name)}`);
  await page.goto(named("<i>\u202eAda</i>"));
  await expect(page.locator(".eyebrow").first()).toContainText("<i>Ada</i> challenges you");
  await button(page, "Accept").click();
  await ready(page);
  await finish(page);
  await expect(ending(page)).toContainText("with <i>Ada</i>, who");
  await page.goto(named("😀".repeat(16)));
  await expect(main(page)).toContainText("Replayed");
  await page.goto(named("a".repeat(17)));
  await expect(page.getByRole("alert")).toContainText("name: must be 1 to 16 characters");
});

test("a challenge that is cut short, altered or from a newer release says so", async ({ page }) => {
  const [, beat, data] = /beat=(\w+)&d=([\w-]+)/.exec(storedLink("garden"));
  const [, swampData] = /&d=([\w-]+)/.exec(storedLink("swamp"));
  for (const [query, words] of [
    ["seed=1&rules=1&beat=won_12", "The end of the link is missing"],
    ["seed=1&rules=1&beat=won_12&v=3", "newer release (version 3"],
    [
      "seed=1&rules=7&beat=won_12&v=1",
      "rules: made by a newer release (version 7; this release reads up to 1)",
    ],
    ["seed=1&beat=won_12&v=1", "rules: it is missing"],
    ["seed=1&rules=1&beat=won_1e308&v=1", "beat: must be a result"],
    ["rules=1&beat=won_12&v=1", "seed: it is missing"],
    ["seed=1&difficulty=<i>x&rules=1&beat=won_12&v=1", 'difficulty: "<i>x" is not one of'],
    [`beat=${beat}&d=${data.slice(0, 60)}`, "The end of the link is missing"],
    [`beat=${beat}&d=${data.slice(0, 60)}&v=2`, "cut off or altered"],
    [`beat=${beat}&v=2`, "cut off or altered"],
    [`beat=${beat}&d=${"A".repeat(8001)}&v=2`, "limit of 8,000 characters"],
    [`beat=${beat}&d=${swampData}&v=2`, "its play is of Ghost in the Swamp"],
    [`beat=${beat}&d=${data}&v=x`, "v: must be"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`#/challenge/garden?${query}`);
    await expect(page.getByRole("alert")).toContainText(words);
  }
});

test("a result whose replay is gone is sent on trust, and is not marked as replayed", async ({ page }) => {
  await play(page, "garden?seed=1");
  const start = await hash(page);
  await resign(page);
  await page.goto("#/records/garden");
  await page.locator(".recent li").waitFor();
  const [{ id }] = await objectStore(page, "results");
  await objectStore(page, "replays", { [id]: null });
  await button(page, "Challenge").click();
  await expect(page.getByRole("dialog")).toContainText("no longer kept");
  await page.getByLabel("Your name").fill("Ada");
  const address = await page.getByLabel("Link", { exact: true }).inputValue();
  expect(address).toMatch(
    /\?seed=1&difficulty=classic&mode=classic&players=1&rules=1&name=Ada&beat=lost_\d+&v=1$/,
  );
  await page.goto(address);
  await expect(main(page)).toContainText("taken on trust");
  await expect(main(page)).not.toContainText("Replayed");
  await choose(page, "Try again");
  expect(await hash(page)).toBe(start);
});

test("a play whose bots were made to stand still opens without the mark", async ({ page }) => {
  const load = (id) => inNode(join(DIST, `${id}.js`), join(DIST, `${id}_bg.wasm`));
  const [stickster, links] = [await load("stickster"), await load("links")];
  const options = JSON.stringify({ mode: "skirmish", bots: 3, seed: "1" });
  const game = stickster.start(JSON.parse(options));
  while (game.status() === "playing") game.step(game.suggest());
  const linkTo = (played) => {
    const { won, value } = played.result();
    return `#/challenge/stickster?beat=${won ? "won" : "lost"}_${value}&d=${links.linkData(played.save())}&v=2`;
  };
  await page.goto(linkTo(game));
  await expect(main(page)).toContainText("Replayed");

  const { history } = JSON.parse(game.save());
  const alone = JSON.stringify({ ...history, inputs: history.inputs.slice(0, 1) });
  await page.goto(linkTo(stickster.beginRetrace(options, alone, false).finish()));
  await expect(main(page)).toContainText("Its bots did not play as they do here");
});

test("yesterday's part, accepted from a page left open past midnight, counts for no streak", async ({
  page,
}) => {
  await page.clock.setFixedTime("2026-09-04T23:50Z");
  await page.goto(storedLink("swamp"));
  await expect(main(page)).toContainText("It also counts for your streak.");
  await page.clock.setFixedTime("2026-09-05T00:10Z");
  await button(page, "Accept").click();
  await ready(page);
  await finish(page);
  await page.goto("#/today");
  await expect(page.locator(".streak")).toHaveText("No streak yet");
});

test("a challenge's page stops promising the streak at midnight, and an accepted one plays on", async ({
  page,
  context,
}) => {
  await page.clock.install({ time: "2026-09-04T23:00Z" });
  await page.goto(storedLink("swamp"));
  await expect(main(page)).toContainText("It also counts for your streak.");
  const playing = await context.newPage();
  await accept(playing, storedLink("swamp"));
  await page.clock.fastForward("02:00:00");
  await expect(main(page)).toContainText("Daily · Friday 4 September 2026");
  await expect(main(page)).not.toContainText("It also counts for your streak.");
  await finish(playing);
});

test("a program that runs just as a smaller one did is sent as the smaller, with its replay", async ({
  page,
}) => {
  const pieces = [];
  for (const isPadded of [false, true]) {
    await page.goto("#/");
    await play(page, "group?level=1&seed=1");
    pieces.push(
      await page.evaluate((isPadded) => {
        const game = window.curio.game.valueOf();
        const { run } = game.suggest();
        // Outside a collision, this always holds.
        if (isPadded) run.triggers[0].conditions.push({ type: "collider", kind: "any", side: "any" });
        game.step({ run });
        while (game.status() === "playing") game.step(null);
        window.curio.game.control({ press: { action: "result" } });
        return game.result().value;
      }, isPadded),
    );
    await expect(ending(page)).toBeVisible();
  }
  expect(pieces[1]).toBeGreaterThan(pieces[0]);
  expect(await objectStore(page, "results")).toHaveLength(1);
  await page.goto(await sharedBy(page, "Challenge a friend"));
  await expect(page.locator(".replayed")).toBeVisible();
  await expect(page.locator(".figure").first()).toContainText(`${pieces[0]} pieces`);
});

test("where the clipboard is refused, a link is selected to copy", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await accept(page, storedLink("garden"));
  await resign(page);
  await choose(page, "Send a reply");
  await expect(page.getByLabel("Copy this")).toHaveValue(/#\/challenge\/garden\?beat=lost_/);
  await expect(page.getByLabel("Copy this")).toBeFocused();
});

test("a challenge of rounds is its first round, whose result is told even if its ending passes unseen", async ({
  page,
}) => {
  await accept(page, "#/challenge/stickster?seed=1&rules=1&beat=won_99&v=1");
  await page.evaluate(() => {
    const { game } = window.curio;
    while (game.status() === "playing") game.step(null);
    while (game.status() !== "playing") game.step(null);
  });
  await expect(notices(page)).toContainText("You did not beat your friend");
  await expect(page.locator(".bar")).not.toContainText("To beat");
});

test("a friend's link to today's Skirmish offers the try that was begun, and never displaces it", async ({
  page,
}) => {
  await daily(page, "2026-09-04", "stickster");
  await choose(page, "Start");
  await expect.poll(async () => (await summary(page)).steps).toBeGreaterThan(0);
  const own = /save=\w+/.exec(page.url())[0];
  await page.goto(storedLink("stickster"));
  await expect(link(page, "Continue")).toHaveAttribute("href", new RegExp(own));
  await page.clock.setFixedTime("2026-09-04T13:00Z");
  await choose(page, "Begin again");
  await button(page, "Start").waitFor();
  await page.goto("#/daily/stickster");
  await page.waitForURL(new RegExp(own));
});

test("a challenge that was left on a failed run is offered again", async ({ page }) => {
  await accept(page, storedLink("group"));
  const own = /save=\w+/.exec(page.url())[0];
  await page.evaluate(({ game } = window.curio) => {
    const input = game.suggest();
    game.step({ ...input, run: { ...input.run, triggers: [] } });
    while (game.status() === "playing") game.valueOf().step(null);
    game.cues();
  });
  expect((await summary(page)).status).toBe("lost");
  await page.goto(storedLink("group"));
  await expect(link(page, "Continue")).toHaveAttribute("href", new RegExp(own));
});

test("a challenge's demo leads back to it, and is not offered where it would be the answer", async ({
  page,
}) => {
  await page.goto(storedLink("swamp"));
  await choose(page, "Watch a demo");
  await link(page, "Stop watching").click();
  await expect(button(page, "Accept")).toBeVisible();
  for (const [level, demos] of [
    [1, 0],
    [2, 1],
  ]) {
    await page.goto("about:blank");
    await page.goto(`#/challenge/group?seed=1&level=${level}&rules=1&beat=won_3&v=1`);
    await button(page, "Accept").waitFor();
    await expect(page.getByText("Watch a demo")).toHaveCount(demos);
  }
});
