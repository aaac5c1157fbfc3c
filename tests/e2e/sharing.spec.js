// A replay as a link, a picture of an ending, and a clip of a solution.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import {
  downloaded,
  elsewhere,
  ending,
  expectAccessible,
  finish,
  fixture,
  pick,
  playToFirstEnding,
  reel,
  sharedBy,
} from "./support/arcade.js";
import { button, choose, expect, hash, link, play, ready, summary, test } from "./support/test.js";

const shareDialog = (page) => page.locator("dialog.share");
const toTheEnd = (page) => page.evaluate(() => window.curio.game.seek(window.curio.game.reel().length));

/** From the bar of the replay of a stored record. */
async function shareFixture(page, name) {
  await page.goto("./");
  await pick(page, "Open a file", fixture(name));
  await button(page, "Share replay").click();
  await shareDialog(page).waitFor();
}

/** A link's data as postcard writes it: a game's default options, and this many steps with no input. */
function idleData(game, steps) {
  const number = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >> 7)]);
  const text = (words) => [words.length, ...Buffer.from(words)];
  const bytes = [...text(game), 1, 1, ...text("{}"), ...text("[]"), ...number(steps), 0, 0];
  return deflateSync(Buffer.from(bytes)).toString("base64url");
}

for (const name of ["garden-duel", "swamp-haunt", "picoteras-trial", "stickster-skirmish", "group"]) {
  test(`${name}: a replay's link plays to the same hash in an empty profile`, async ({
    page,
    browser,
    baseURL,
  }) => {
    await shareFixture(page, name);
    const field = shareDialog(page).getByLabel("Link");
    await expect(field).toHaveValue(/\/#\/replay\?d=[\w-]+&v=2$/);
    const address = await field.inputValue();
    expect(address.length).toBeLessThan(2000);
    await elsewhere(browser, baseURL, async (friend) => {
      await friend.goto(address);
      if (name === "group") await choose(friend, "Watch it now");
      await friend.locator(".replay-page").waitFor();
      await toTheEnd(friend);
      expect(await hash(friend)).toBe(JSON.parse(readFileSync(fixture(name), "utf8")).latest.hash);
      expect(await reel(friend)).toMatchObject({ fault: null, caveat: null });
    });
  });
}

test("a game that is too long for a link says so, and offers its file", async ({ page }) => {
  await play(page, "stickster?seed=1&bots=7");
  await page.evaluate(() => {
    const game = window.curio.game.valueOf();
    const ways = ["n", "e", "s", "w"];
    for (let step = 0; step < 8000; step += 1) game.step({ aim: ways[Math.floor(Math.random() * 4)] });
  });
  await finish(page);
  await choose(page, "Share replay");
  await expect(shareDialog(page)).toContainText("This game is too long for a link.");
  const { text } = await downloaded(page, button(shareDialog(page), "Download record"));
  expect(JSON.parse(text).latest.hash).toBe(await hash(page));
  await button(shareDialog(page), "Close").click();
  expect(await sharedBy(page, "Challenge a friend")).toMatch(/\?seed=1&bots=7&.*&v=1$/);
});

test("a puzzle's solution warns whoever has not solved it, and then counts as help", async ({
  page,
  browser,
  baseURL,
}) => {
  await play(page, "swamp?mode=puzzle&seed=5");
  await finish(page);
  const address = await sharedBy(page, "Share replay");
  await page.goto(address);
  await page.locator(".replay-page").waitFor();
  await play(page, "swamp?mode=puzzle&seed=5");
  expect((await summary(page)).assisted).toEqual([]);

  await elsewhere(browser, baseURL, async (friend) => {
    await friend.goto(address);
    await expectAccessible(friend);
    await link(friend, "Try it first").click();
    expect(await summary(friend)).toMatchObject({ seed: "5", assisted: [] });
    await friend.goto(address);
    await choose(friend, "Watch it now");
    await friend.locator(".replay-page").waitFor();
    await play(friend, "swamp?mode=puzzle&seed=5");
    expect((await summary(friend)).assisted).toEqual(["hint"]);
  });
});

test("today's Skirmish asks before it is shown, and a trial or an empty play never counts as help", async ({
  page,
}) => {
  const links = readFileSync(new URL("../fixtures/challenge-links-2.txt", import.meta.url), "utf8");
  const replayOf = (id) => `#/replay?d=${new RegExp(`/${id}\\?.*&d=([\\w-]+)`).exec(links)[1]}&v=2`;
  await page.clock.setFixedTime("2026-09-04T12:00Z");
  await page.goto(replayOf("stickster"));
  await expect(link(page, "Try it first")).toHaveAttribute("href", "#/daily/stickster");
  await choose(page, "Watch it now");
  await page.locator(".replay-page").waitFor();
  for (const route of [replayOf("picoteras"), `#/replay?d=${idleData("group", 0)}&v=2`]) {
    await page.goto("#/");
    await page.locator(".menu").waitFor();
    await page.goto(route);
    await page.locator(".replay-page").waitFor();
  }
  for (const [query, assisted] of [
    ["stickster?mode=skirmish&seed=20700", ["hint"]],
    ["picoteras?mode=trial&seed=20700", []],
    ["group?level=1", []],
  ]) {
    await play(page, query);
    await expect.poll(async () => (await summary(page)).assisted).toEqual(assisted);
  }
});

test("a bad replay link names what is wrong", async ({ page }) => {
  for (const [query, words] of [
    ["v=2", "Its data is missing"],
    ["d=abc&v=2", "cut off or altered"],
    [`d=${idleData("garden", 0)}&v=3`, "newer release (version 3"],
    [`d=${idleData("<b>chess", 0)}&v=2`, "no game called “<b>chess”"],
    [`d=${idleData("links", 0)}&v=2`, "no game called “links”"],
    [`d=${idleData("stickster", 216_001)}&v=2`, "at most 216,000"],
    [`d=${idleData("swamp", 1)}&v=2`, "step 1"],
    [`d=${deflateSync(Buffer.alloc(4 << 20)).toString("base64url")}&v=2`, "limit of 512 KB"],
  ]) {
    await page.goto(`#/replay?${query}`);
    await expect(page.getByRole("alert")).toContainText(words);
  }
});

test("the longest link is replayed in slices, and can be cancelled", async ({ page }) => {
  await page.goto(`#/replay?d=${idleData("stickster", 216_000)}&v=2`);
  await expect(page.getByRole("progressbar", { name: "Replaying the link" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByRole("heading", { name: "Cancelled" })).toBeVisible();
});

/** As ffmpeg decodes it: each frame's pixels, at 32 by 18 and in grey. */
function framesOf(path) {
  const options = ["-v", "error", "-xerror", "-i", path, "-fps_mode", "passthrough", "-s", "32x18"];
  const bytes = execFileSync("ffmpeg", [...options, "-pix_fmt", "gray", "-f", "rawvideo", "-"], {
    maxBuffer: 1 << 26,
  });
  return Array.from({ length: bytes.length / 576 }, (_, index) =>
    bytes.subarray(index * 576, (index + 1) * 576),
  );
}

/** Of the board, which is the left 22 columns. */
const shadesIn = (frame) => new Set(frame.filter((_, index) => index % 32 < 22)).size;

for (const query of [
  "garden?seed=1",
  "swamp?lesson=true",
  "picoteras?mode=trial&trial=1",
  "stickster?mode=skirmish&seed=1",
  "group?level=1",
]) {
  test(`${query}: an ending's picture is a PNG of its board`, async ({ page }) => {
    await play(page, query);
    await playToFirstEnding(page);
    const before = await hash(page);
    await choose(page, "Share a picture");
    const { path, name } = await downloaded(page, button(shareDialog(page), "Download"));
    const bytes = readFileSync(path);
    expect([name.endsWith(".png"), bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([
      true,
      1920,
      1080,
    ]);
    expect(shadesIn(framesOf(path)[0])).toBeGreaterThan(15);
    await page.keyboard.press("Escape");
    await expect(ending(page)).toBeVisible();
    expect(await hash(page)).toBe(before);
  });
}

test("a picture goes to the share sheet where there is one", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [{ name, type }] }) => Object.assign(window, { shared: [name, type] });
  });
  await play(page, "garden?seed=1");
  await finish(page);
  await choose(page, "Share a picture");
  await button(page, "Share…").waitFor();
  await expectAccessible(page);
  await button(page, "Share…").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual(["garden-1.png", "image/png"]);
});

test("a clip of a solution plays in ffmpeg, and one that is closed early leaves the game as it was", async ({
  page,
}) => {
  await play(page, "group?level=1");
  await ready(page);
  await finish(page);
  const before = await hash(page);
  await choose(page, "Share a clip");
  await shareDialog(page).waitFor();
  await page.keyboard.press("Escape");
  await expect(shareDialog(page)).toHaveCount(0);

  await choose(page, "Share a clip");
  await button(shareDialog(page), "Download").waitFor({ timeout: 120_000 });
  const { path, name } = await downloaded(page, button(shareDialog(page), "Download"));
  expect(name).toMatch(/^group-pothole\.(mp4|webm)$/);
  const frames = framesOf(path);
  expect(shadesIn(frames[0])).toBeGreaterThan(15);
  // How many frames lie between depends on the machine.
  expect(frames.at(-1).equals(frames[0])).toBe(false);
  expect(await hash(page)).toBe(before);
});
