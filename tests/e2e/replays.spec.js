// Watching: replays, demos, and records that come and go as files.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import {
  asFile,
  downloaded,
  drop,
  elsewhere,
  ending,
  expectAccessible,
  finish,
  fixture,
  notices,
  objectStore,
  pick,
  reel,
} from "./support/arcade.js";
import { PHONE } from "./support/browser.js";
import { optionsFold } from "./support/front.js";
import { PROGRAM } from "./support/rooms.js";
import { keyFor } from "./support/swamp.js";
import {
  button,
  CATALOGUE,
  expect,
  hash,
  link,
  offered,
  play,
  press,
  ready,
  reload,
  summary,
  test,
} from "./support/test.js";

const SHORT_GAMES = {
  garden: "seed=1",
  swamp: "seed=69",
  picoteras: "seed=18",
  stickster: "seed=1&bots=1",
  group: "level=2",
};

const timeline = (page) => page.getByRole("slider", { name: "Timeline" });

async function open(page, file) {
  await page.goto("./");
  await pick(page, "Open a file", file);
  await timeline(page).waitFor();
}

async function openPaused(page, file) {
  await open(page, file);
  await press(page, "Space", "Home");
}

for (const { id } of CATALOGUE) {
  test(`${id}: a finished game is downloaded, verified, and watched to its end on another device`, async ({
    page,
    browser,
    baseURL,
  }) => {
    await play(page, `${id}?${SHORT_GAMES[id]}`);
    await finish(page);
    await expectAccessible(page);
    const [finished, { status }] = [await hash(page), await summary(page)];
    const record = await downloaded(page, await offered(page, "Download record"));
    expect(execFileSync(PROGRAM, ["verify", record.path], { encoding: "utf8" })).toMatch(
      new RegExp(`${status} after .* hash ${finished}`),
    );

    await elsewhere(browser, baseURL, async (other) => {
      await openPaused(other, record.path);
      expect(await hash(other)).toBe(JSON.parse(record.text).start.hash);
      await timeline(other).press("End");
      expect(await hash(other)).toBe(finished);
      await expect(other.locator(".outcome")).toContainText(status === "won" ? "Won" : "Lost");
      await expect(other.locator(".astray")).toBeEmpty();
      expect(await other.locator(".timeline .mark").count()).toBeGreaterThan(0);
      await expectAccessible(other);
    });
  });

  test(`${id}: the pilot plays a demo, which leaves no save or result`, async ({ page }) => {
    await page.goto(`#/new/${id}`);
    await link(page, "Watch a demo").click();
    await ready(page);
    await expect.poll(async () => (await reel(page)).length).toBeGreaterThan(2);
    await button(page, "Pause").click();
    await button(page, "Step back").click();
    const { position, length } = await reel(page);
    expect(position).toBe(length - 1);
    expect([await objectStore(page, "saves"), await objectStore(page, "results")]).toEqual([[], []]);
  });
}

test("buttons, keys and the timeline step, skip and seek", async ({ page }) => {
  await openPaused(page, fixture("garden"));
  const { moments, length } = await reel(page);
  const at = (position) => expect(timeline(page)).toHaveValue(`${position}`);
  await button(page, "Step forward").click();
  await press(page, "ArrowRight", "Shift+ArrowRight", "ArrowLeft");
  await at(11);
  expect(await hash(page)).toBe(JSON.parse(readFileSync(fixture("garden"))).history.checks[10]);
  await button(page, "Next key event").click();
  await at(moments[0][0]);
  await page.getByRole("button", { name: /second portal/ }).click();
  await at(moments.find(([, { label }]) => /second portal/.test(label))[0]);
  await timeline(page).click();
  expect(Math.abs((await reel(page)).position - length / 2)).toBeLessThan(1);

  const speed = page.getByRole("status", { name: "Speed" });
  await press(page, ...Array(3).fill("ArrowDown"));
  await expect(speed).toHaveText("¼×");
  for (let click = 0; click < 7; click += 1) await button(page, "Faster").click();
  await expect(speed).toHaveText("16×");
  await button(page, "Play").click();
  await at(length);
  await expect(button(page, "Take over from here")).toBeDisabled();
  await button(page, "Watch again").click();
  await expect(button(page, "Pause")).toBeVisible();
});

test("a replay's keys can be changed, and stay so", async ({ page }) => {
  await page.goto("#/records");
  await pick(page, "Open a record", fixture("garden"));
  await ready(page);
  await press(page, "F1");
  await expectAccessible(page);
  await page.getByRole("button", { name: "To the end: End. Change" }).click();
  await press(page, "KeyZ");
  await reload(page);
  await press(page, "p", "Home", "End");
  expect((await reel(page)).position).toBe(0);
  await press(page, "KeyZ");
  const { position, length } = await reel(page);
  expect(position).toBe(length);
});

test("a replay runs at the speed shown, and draws nothing while paused", async ({ page }) => {
  await page.clock.install();
  await openPaused(page, fixture("picoteras"));
  await page.clock.pauseAt(Date.now() + 60_000);
  const stepsIn = async (milliseconds) => {
    const before = (await reel(page)).position;
    await page.clock.runFor(milliseconds);
    return (await reel(page)).position - before;
  };
  await press(page, "Space", "ArrowDown", "ArrowDown");
  expect(Math.abs((await stepsIn(2000)) - 30)).toBeLessThan(3);
  await press(page, ...Array(6).fill("ArrowUp"));
  expect(Math.abs((await stepsIn(500)) - 480)).toBeLessThan(40);
  await press(page, "Space");
  await page.clock.runFor(3000);
  await page.evaluate(() => {
    window.requestAnimationFrame = () => Object.assign(window, { drew: true });
  });
  expect([await stepsIn(1000), await page.evaluate(() => window.drew)]).toEqual([0, undefined]);
});

test("taking over branches into an assisted game, and leaves the replay whole", async ({ page }) => {
  await openPaused(page, fixture("garden"));
  await press(page, "Shift+ArrowRight");
  const branch = await hash(page);
  await button(page, "Take over from here").click();
  await page.locator(".play").waitFor();
  await reload(page);
  expect([await hash(page), (await summary(page)).assisted]).toEqual([branch, ["taken_over"]]);
  await finish(page);
  await expect(ending(page)).toContainText("Assisted by taking over a replay");
  await page.goBack();
  await expect(timeline(page)).toHaveAttribute("max", "53");
});

test("taking over a level's demo neither replaces one's own program nor sets a best", async ({ page }) => {
  const own = { version: 1, triggers: [{ event: "loop", conditions: [], actions: [] }] };
  await page.goto("#/demo/group");
  await page.evaluate((own) => localStorage.setItem("curio.group.program.pothole", JSON.stringify(own)), own);
  await expect(page.getByRole("list", { name: "The program" })).toContainText("move right");
  await button(page, "Take over from here").click();
  await button(page, "Resume").click();
  await finish(page);
  await page.goto("#/new/group");
  await expect(page.getByRole("link", { name: /Pothole/ })).toContainText("Won with help");
  await play(page, "group?level=1");
  expect(await page.evaluate(() => window.curio.game.request("draft"))).toEqual(own);
});

test("a round is kept with its replay after the next has begun", async ({ page }) => {
  await play(page, "stickster?seed=1&bots=0");
  const finished = await page.evaluate(() => {
    const { game } = window.curio;
    while (game.status() === "playing") game.step(null);
    const hash = game.hash();
    while (game.view().round === 1) game.step(null);
    return hash;
  });
  await page.goto("#/records/stickster");
  await link(page, "Watch").click();
  await timeline(page).press("End");
  expect(await hash(page)).toBe(finished);
});

test("a record opens by drop and as editors save it, and survives a reload", async ({ page }) => {
  const text = readFileSync(fixture("swamp"), "utf8");
  await page.goto("./");
  await page.locator(".menu").waitFor();
  await drop(page, "dropped.json", text);
  await expect(timeline(page)).toHaveAttribute("max", "101");
  await page.reload();
  await expect(timeline(page)).toHaveAttribute("max", "101");
  const spaced = `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}\r\n`;
  for (const bytes of [
    Buffer.from(spaced),
    Buffer.from(spaced, "utf16le"),
    Buffer.from(spaced, "utf16le").swap16(),
  ]) {
    await open(page, asFile("saved.json", bytes));
    await expect(timeline(page)).toHaveAttribute("max", "101");
  }
});

test("a bad file is refused by name, and a replay that goes astray says where", async ({ page }) => {
  const text = readFileSync(fixture("garden"), "utf8");
  await page.goto("./");
  for (const [content, words] of [
    ["", "it is empty"],
    [text.slice(0, 500), "cut short"],
    ["[1]", "neither a record nor a backup"],
    [Buffer.from(text, "utf16le"), "UTF-16 with no byte-order mark"],
    [Buffer.from(text.replace("garden", "gärden"), "latin1"), "line 1 is not UTF-8"],
    [Buffer.from([0x89, 0x50, 0x4e, 0xc7]), "not UTF-8"],
    [text.replace('"garden"', '"<b>chess</b>"'), "no game called “<b>chess</b>”"],
    [text.replace('"format":1', '"format":9'), "newer release (version 9"],
    [text.replace('"check_every":1', '"check_every":0'), "check_every"],
    [text + " ".repeat(17 * 2 ** 20), "limit of 16 MB"],
  ]) {
    await pick(page, "Open a file", asFile("bad.json", content));
    await expect(notices(page)).toContainText(words);
  }
  const record = JSON.parse(text);
  record.history.checks[20] = "0";
  await open(page, asFile("astray.json", JSON.stringify(record)));
  await expect(page.getByRole("alert")).toContainText("step 21 differs");
  await expect(timeline(page)).toHaveAttribute("max", "20");
  await page.goto("#/watch/garden?replay=gone");
  await expect(page.getByRole("alert")).toContainText("another device");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game is begun from the menu, won and watched, by touch alone", async ({ page }) => {
    await page.goto("./");
    await link(page.getByRole("article", { name: "Ghost in the Swamp" }), "Modes").tap();
    await optionsFold(page).tap();
    await page.getByLabel("Seed").tap();
    await page.keyboard.insertText("69");
    await button(page, "Begin").tap();
    await ready(page);
    for (let steps = 0; (await summary(page)).status === "playing"; steps += 1) {
      expect((await summary(page)).steps).toBe(steps);
      const input = await page.evaluate(() => window.curio.game.suggest());
      if (input.power) await page.locator('[data-action="power"]').tap();
      await button(page, `Step ${keyFor(input, true).split("Arrow")[1].toLowerCase()}`).tap();
    }
    const won = await hash(page);
    await (await offered(page, "Watch replay")).tap();
    await timeline(page).tap({ position: { x: 368, y: 28 } });
    expect(await hash(page)).toBe(won);
  });

  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [360, 640],
  ]) {
    test(`at ${width}×${height} every playback button is whole and large`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await open(page, fixture("group"));
      for (const control of await page.locator(".transport :is(button, input), .bar > .tool").all()) {
        await expect(control).toBeInViewport({ ratio: 1 });
        const box = await control.boundingBox();
        expect(Math.min(box.width, box.height)).toBeGreaterThan(43.9);
      }
    });
  }
});
