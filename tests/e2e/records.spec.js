// The records page, the backup, and what becomes of results when storage misbehaves.

import {
  denyStorage,
  drop,
  elsewhere,
  expectAccessible,
  finish,
  notices,
  objectStore,
  resign,
} from "./support/arcade.js";
import { earlierPrograms, triggers } from "./support/programs.js";
import { backUp, backupOf, items, merge, records, result } from "./support/storage.js";
import { button, CATALOGUE, expect, hash, link, play, press, ready, test, view } from "./support/test.js";

const rows = (page) => page.locator(".recent li");
const local = (page) =>
  page.evaluate(() => {
    const values = Object.entries(localStorage).map(([key, value]) => [key.slice(6), JSON.parse(value)]);
    return Object.fromEntries(values.filter(([key]) => !key.startsWith("device.")));
  });
const stars = (page, level) =>
  page.getByRole("link", { name: level }).getByRole("img", { name: /star, earned/ });
const setLocal = (page, values) =>
  page.evaluate((values) => {
    for (const [key, value] of Object.entries(values)) localStorage[`curio.${key}`] = JSON.stringify(value);
  }, values);

async function step(page, ...keys) {
  await press(page, ...keys);
  const [{ steps }, id] = [await view(page), page.url().split("save=")[1]];
  await expect
    .poll(async () => (await objectStore(page, "saves")).find((save) => save.id === id)?.steps)
    .toBe(steps);
}

test("bests, the plot, the collection and recent games show results, with the assisted apart", async ({
  page,
}) => {
  await play(page, "garden?seed=2");
  await resign(page);
  const lost = (await view(page)).keeper.score;
  await play(page, "garden?seed=1");
  await press(page, "i");
  await finish(page);
  const [won, finished] = [(await view(page)).keeper.score.toLocaleString("en"), await hash(page)];
  await page.goto("./");
  await link(page, "Records").click();
  await expect(page.getByRole("cell")).toHaveText([`${lost} points, lost`, `${won} points`]);
  await expect(rows(page)).toContainText(["Assisted by hints", "Resigned"]);
  await expect(page.locator(".chart .sign")).toHaveClass(["sign lost", "sign assisted"]);
  await expect(page.locator(".medals li", { hasText: "Classic" })).toContainText("Earned with help");
  await expectAccessible(page);
  await link(rows(page).first(), "Watch").click();
  await page.getByRole("slider").press("End");
  expect(await hash(page)).toBe(finished);
});

test("Picotéras's victories and Group Puzzle's stars are collected", async ({ page }) => {
  for (const game of ["picoteras?seed=18", "group?level=1"]) await play(page, game).then(() => finish(page));
  await records(page, "picoteras");
  await expect(page.locator(".medals li")).toHaveCount(17);
  await expect(page.locator(".medals .earned b")).toHaveText(["Warrior"]);
  await records(page, "group");
  await expect(page.locator(".tiles li")).toHaveCount(48);
  await expect(page.locator(".tiles li").first().getByRole("img").first()).toHaveAccessibleName(
    "mandatory star, earned",
  );
  await expectAccessible(page);
});

for (const { id } of CATALOGUE) {
  test(`${id}: its empty records page has a collection, and no accessibility violation`, async ({ page }) => {
    await records(page, id);
    const headers = page.locator(".collection > header");
    await expect(headers.first()).toBeVisible();
    for (const header of await headers.all()) await expect(header).toContainText(/\D0 of \d+/);
    await expectAccessible(page);
  });
}

test("a backup merges in on another device, loses and lowers nothing, and adds nothing twice", async ({
  page,
  browser,
  baseURL,
}) => {
  const program = (event) => ({ version: 1, triggers: [{ event, conditions: [], actions: [] }] });
  await play(page, "garden?seed=1");
  await resign(page);
  await play(page, "garden?seed=2");
  await step(page, "Space");
  const unfinished = await hash(page);
  await setLocal(page, {
    volume: 0.1,
    ambience: 0.2,
    "room.abc": "token",
    "group.draft.d1": { name: "theirs" },
    "group.score.pothole": { stars: [0, 1], fewest: 5 },
    "group.score.snail": { stars: [0], fewest: 2 },
    "group.program.pothole": program("loop"),
  });
  const { text } = await backUp(page);
  expect(text).not.toContain("token");

  await elsewhere(browser, baseURL, async (other) => {
    await play(other, "garden?seed=3");
    await resign(other);
    await setLocal(other, {
      volume: 0.9,
      "group.draft.d1": { name: "ours" },
      "group.score.pothole": { stars: [0, 2], fewest: 3 },
      "group.score.snail": { stars: [0], fewest: null },
      "group.program.pothole": {
        version: 1,
        triggers: [...program("loop").triggers, ...program("loop").triggers],
      },
    });
    expect(await merge(other, text)).toContain("Merged in 2 saves, 1 result and 5 other items");
    await expect(rows(other)).toHaveCount(2);
    expect(await local(other)).toEqual({ volume: 0.9 });
    const merged = await items(other, "group.");
    expect((await items(other, "group.draft.")).map(({ value }) => value.name).sort()).toEqual([
      "ours",
      "theirs",
    ]);
    expect(await merge(other, text)).toContain("That backup holds no new progress.");
    expect(await items(other, "group.")).toEqual(merged);
    await other.goto("#/new/group");
    await expect(stars(other, /Pothole.*Best: 3 pieces/)).toHaveCount(3);
    await expect(stars(other, /Snail.*Best: 2 pieces/)).toHaveCount(1);

    await other.goto("./");
    await link(other, "Continue").click();
    await ready(other);
    expect(await hash(other)).toBe(unfinished);
    await play(other, "group?level=1");
    await expect(triggers(other)).toHaveCount(2);
    await button(await earlierPrograms(other), "Load").click();
    await expect(triggers(other)).toHaveCount(1);
  });
});

test("a game played on elsewhere is brought up to date, and one that went two ways is kept twice", async ({
  page,
  browser,
  baseURL,
}) => {
  const steps = async () => (await objectStore(page, "saves")).map((save) => save.steps).sort();
  await play(page, "garden?seed=1");
  await step(page, "Space");
  const [address, first] = [page.url(), (await backUp(page)).text];
  const later = [];
  await elsewhere(browser, baseURL, async (other) => {
    await merge(other, first);
    for (const keys of [["Enter"], ["ArrowRight", "Enter"]]) {
      await other.goto(address);
      await ready(other);
      await step(other, ...keys);
      later.push((await backUp(other)).text);
    }
  });
  await merge(page, later[0]);
  await merge(page, first);
  expect(await steps()).toEqual([2]);
  await page.goto(address);
  await ready(page);
  await step(page, "Space");
  await merge(page, later[1]);
  await merge(page, later[1]);
  expect(await steps()).toEqual([3, 4]);
});

test("a bad backup is refused by name, and a damaged entry in a good one is passed over", async ({
  page,
}) => {
  expect(await merge(page, backupOf({ version: 3 }))).toContain("newer release (version 3");
  expect(await merge(page, backupOf({ saves: 7 }))).toContain("saves: must be a list");
  expect(await merge(page, backupOf().slice(0, 40))).toContain("cut short");
  const results = [
    null,
    { result: result("a", { value: 1e308 }) },
    { result: result("b", { verdict: "<b>bold</b>" }) },
  ];
  await drop(page, "backup.json", backupOf({ results, saves: [{ save: {} }], local: { "room.x": 1 } }));
  await expect(notices(page)).toContainText(
    "3 damaged items: saves[0].save, results[0].result.version, results[1].result.value",
  );
  await expect(rows(page)).toContainText(["<b>bold</b>"]);
  expect(await local(page)).toEqual({});
});

test("old replays give way for room, but no save, star, result or best's replay", async ({ page }) => {
  await play(page, "garden?seed=1");
  await step(page, "Space");
  await setLocal(page, { "group.score.pothole": { stars: [0], fewest: 2 } });
  const record = "x".repeat(12 * 2 ** 20);
  const results = [900, 100, 200].map((value, order) => ({
    result: result(`r${order}`, { value, finished: order }),
    record,
  }));
  expect(await merge(page, backupOf({ results }))).toContain("no room for 1 old replay");
  await expect(rows(page)).toContainText([
    /200 points.*Watch/,
    /100 points.*Replay not kept/,
    /900 points.*Watch/,
  ]);
  expect(await objectStore(page, "saves")).toHaveLength(1);
  await objectStore(page, "replays", { r1: "x" });
  await objectStore(page, "results", { r1: result("r1", { finished: 1, bytes: record.length }) });
  await play(page, "garden?seed=2");
  await resign(page);
  await records(page);
  await expect(rows(page)).toContainText([
    /Watch/,
    /200 points.*Watch/,
    /Replay not kept/,
    /900 points.*Watch/,
  ]);
  await page.goto("#/new/group");
  await expect(stars(page, /Pothole.*Best: 2 pieces/)).toHaveCount(1);
});

test("a backup that would pass its limit leaves out old replays, says so, and can be read", async ({
  page,
}) => {
  await records(page);
  await objectStore(page, "results", {
    old: result("old", { finished: 1 }),
    best: result("best", { value: 900 }),
  });
  await page.evaluate(async () => {
    const database = await new Promise((done) =>
      indexedDB.open("curio").addEventListener("success", ({ target }) => done(target.result)),
    );
    // Each quotation mark takes two bytes in the backup.
    const store = database.transaction("replays", "readwrite").objectStore("replays");
    for (const id of ["old", "best"]) store.put('"'.repeat(16 * 2 ** 20), id);
  });
  const { text } = await backUp(page);
  await expect(page.locator(".backup")).toContainText("leaves out 1 old replay");
  expect(JSON.parse(text).results.map(({ result, record }) => [result.id, !!record])).toEqual([
    ["old", false],
    ["best", true],
  ]);
});

test("two tabs each keep their result, even one that closes at once", async ({ page, context }) => {
  const other = await context.newPage();
  await play(page, "garden?seed=1");
  await play(other, "garden?seed=2");
  await resign(page);
  const loaded = other.waitForEvent("load");
  await other.evaluate(() => {
    window.curio.game.step("resign");
    location.reload();
  });
  await loaded;
  await ready(other);
  await records(page);
  await expect(link(rows(page), "Watch")).toHaveCount(2);
});

test("with storage denied a result is shown, watched and backed up from memory", async ({ page }) => {
  await denyStorage(page);
  await play(page, "group?level=1");
  await expect(notices(page)).toContainText("progress will not be kept");
  await finish(page);
  const backup = JSON.parse((await backUp(page)).text);
  expect([backup.saves.length, backup.results.length]).toEqual([1, 1]);
  expect(backup.items.map(([key]) => key)).toContain("group.star.pothole.0");
  await records(page, "group");
  await link(page, "Watch").click();
  await expect(page.getByRole("slider", { name: "Timeline" })).toBeVisible();
});

test("a damaged result or replay is reported and left, and the rest are shown", async ({ page }) => {
  await play(page, "garden?seed=1");
  await resign(page);
  const junk = result("junk", { finished: "soon" });
  await objectStore(page, "results", { junk, cut: result("cut", { finished: 1 }) });
  await objectStore(page, "replays", { cut: '{"format":1' });
  await records(page);
  await expect(notices(page)).toContainText("A stored result is damaged");
  await expect(rows(page)).toHaveCount(2);
  await link(rows(page).last(), "Watch").click();
  await expect(page.getByRole("alert")).toContainText("cut short");
  expect(await objectStore(page, "results")).toContainEqual(junk);
});

test("a solution loaded from the hints is still assisted after the level is opened afresh", async ({
  page,
}) => {
  await play(page, "group?level=1");
  await press(page, "i");
  await button(page, "Another hint").click();
  await page
    .getByRole("button", { name: /Load a solution/ })
    .first()
    .click();
  await records(page, "group");
  await play(page, "group?level=1");
  await press(page, "r");
  await finish(page);
  await records(page, "group");
  await expect(page.getByRole("cell")).toHaveText(["–", /pieces/]);
  await expect(page.locator(".tiles li").first()).toContainText("With help");
});

test("Records shows how far each mode has come, and what to try next", async ({ page }) => {
  const suggestion = page.locator(".try-next");
  const row = (name) => page.locator(".mode-rows li", { hasText: name });
  await page.goto("#/records/swamp");
  await expect(suggestion).toContainText("Begin with the lesson.");
  await play(page, "swamp?mode=puzzle&puzzle=1");
  await finish(page);
  await play(page, "swamp?mode=puzzle&seed=9");
  await finish(page);
  await play(page, "swamp?seed=69");
  await finish(page);
  const { value } = await page.evaluate(() => window.curio.game.result());
  await page.goto("#/records/swamp");
  await expect(row("Classic")).toContainText(`1 win in 1 game · best ${value} turns`);
  await expect(row("Puzzles")).toContainText("1 of 30 puzzles won · 3 of 90 stars · 1 daily or random");
  await expect(row("Puzzles").getByRole("link")).toHaveAttribute("href", /puzzle=2$/);
  await expect(suggestion).toContainText("Try next. Haunt.");
  await link(suggestion, "Try it").click();
  await expect(page).toHaveURL(/mode=haunt&rank=1/);
});

test("a mode's progress counts no win over a friend as unaided, and compares no unlike games", async ({
  page,
}) => {
  const classic = page.locator(".mode-rows li", { hasText: "Classic" });
  const won = (id, options) => ({ result: result(id, { options }) });
  await merge(page, backupOf({ results: [won("a", { difficulty: "classic", players: 2 })] }));
  await records(page);
  await expect(classic).toContainText("1 win in 1 game · best 100 pointsNext: win with no help");
  await merge(page, backupOf({ results: [won("b", { difficulty: "gentle", players: 1 })] }));
  await records(page);
  await expect(classic).toContainText("2 wins in 2 gamesNext: beat your best");
});

test("Records follows a game that is begun in another tab", async ({ page, context }) => {
  await page.goto("#/records/garden");
  await expect(page.locator(".try-next")).toContainText("Begin with the lesson.");
  const other = await context.newPage();
  await play(other, "garden?seed=1");
  await press(other, "Space", "Space");
  await expect(page.locator(".try-next")).toContainText("Try next. Puzzles.");
});
