// What a release has stored or shared must open whole in every later one.

import { readFileSync } from "node:fs";
import { ending, finish, fixture, notices, pick } from "./support/arcade.js";
import { holdFrames } from "./support/picoteras.js";
import { draft } from "./support/programs.js";
import { backUp, records, setStorage, withFaultyStorage } from "./support/storage.js";
import { button, expect, hash, link, play, ready, summary, test } from "./support/test.js";
import { drafts } from "./support/workshop.js";

const stored = (name) => JSON.parse(readFileSync(fixture(name), "utf8"));
const recordsIn = (entries) => entries.map(({ record }) => record).sort();

/** Gives this browser the storage that a release left in another. */
async function inherit(page, { localStorage: values, database }) {
  await page.goto("icons/192.png");
  await page.evaluate(
    async ([values, { version, stores }]) => {
      Object.assign(localStorage, values);
      const request = indexedDB.open("curio", version);
      request.onupgradeneeded = () => {
        for (const [name, entries] of Object.entries(stores)) {
          const store = request.result.createObjectStore(name);
          for (const [key, value] of Array.isArray(entries) ? entries : Object.entries(entries))
            store.put(value, key);
        }
      };
      await new Promise((resolve) => request.addEventListener("success", resolve));
    },
    [values, database],
  );
}

/** Version 2 gives the verdict as an id, and leaves out what follows from the options. */
const asVersion2 = ({ mode, fewest, verdict, ...kept }) => ({
  ...kept,
  version: 2,
  verdict: verdict.toLowerCase().replaceAll(" ", "_"),
});

/** The records page shows each result in the very words that the first release stored. */
async function expectWords(page, results) {
  for (const { game, verdict, mode } of results) {
    await records(page, game);
    await expect(
      page.locator(".recent li").filter({ hasText: verdict }).filter({ hasText: mode }).first(),
    ).toBeVisible();
  }
}

async function expectGroupProgress(page, { localStorage: values }) {
  const value = (key) => JSON.parse(values[`curio.group.${key}`]);
  await page.goto("#/new/group");
  await expect(page.getByText(/^3 of \d+ stars · every level/)).toBeVisible();
  await expect(page.getByRole("link", { name: /Pothole/ })).toContainText("Best: 2 pieces");
  await expect(page.getByRole("link", { name: /Sole Heir/ })).toContainText("Won with help");
  for (const [level, id, assisted] of [
    [1, "pothole", []],
    [2, "sole-heir", ["hint"]],
    [3, "snail", []],
  ]) {
    await play(page, `group?level=${level}`);
    expect([await draft(page), (await summary(page)).assisted]).toEqual([
      value(`program.${id}`).triggers,
      assisted,
    ]);
  }
  const slope = value("draft.tinmd7aad5");
  await page.goto("#/workshop");
  await expect(page.getByRole("link", { name: /Long slope/ })).toContainText("Solved: 2 pieces");
  expect(await drafts(page)).toEqual([slope.level, value("draft.22vqa3r6ca").level]);
  await page.goto("#/workshop/tinmd7aad5?test");
  await ready(page);
  expect(await draft(page)).toEqual(slope.program.triggers);
}

test("a browser profile that the first release filled opens whole", async ({ page }) => {
  const profile = stored("profile-1");
  const { stores } = profile.database;
  await inherit(page, profile);
  for (const [address, expected] of Object.entries(profile.hashes)) {
    await page.goto("./");
    await page.goto(`#${address}`);
    await ready(page);
    expect(await hash(page), address).toBe(expected);
  }
  const backup = JSON.parse((await backUp(page)).text);
  expect(backup.saves.map(({ save }) => save.id).sort()).toEqual(Object.keys(stores.saves));
  const byId = (results) => Object.fromEntries(results.map((result) => [result.id, result]));
  const results = Object.values(stores.results);
  expect(byId(backup.results.map(({ result }) => result))).toEqual(byId(results.map(asVersion2)));
  await expectWords(page, results);
  for (const { result, record } of backup.results) expect(record).toBe(stores.replays[result.id]);
  await expectGroupProgress(page, profile);
  for (const { id } of Object.values(stores.saves).filter(({ game }) => game === "group")) {
    await page.goto("./");
    await page.goto(`#/play/group?save=${id}`);
    await ready(page);
    expect(await hash(page), id).toBe(JSON.parse(stores.records[id].record).latest.hash);
  }

  await page.goto("#/watch/swamp?replay=opened-swamp");
  await expect(page.getByRole("slider", { name: "Timeline" })).toBeVisible();
  await page.goto(`#${Object.keys(profile.hashes)[1]}`);
  await expect(page.locator(".bar")).toContainText("To beat: 900 points");
  await expect(page.locator(".prompt kbd").last()).toHaveText("L");
  await button(page, "Pause").click();
  await button(page, "Settings").click();
  await expect(page.getByLabel("Volume")).toHaveValue("0.35");
  await expect(page.getByLabel("Sound captions")).toBeChecked();
  await expect(page.getByRole("radio", { name: "115%" })).toBeChecked();
  await expect(notices(page)).toBeEmpty();
  const left = await page.evaluate(() =>
    Object.keys(localStorage).filter((key) => /group|unsaved/.test(key)),
  );
  expect(left).toEqual([]);
});

test("stars, programs and drafts stay in localStorage, and are shown, until the database takes them", async ({
  page,
}) => {
  const profile = stored("profile-1");
  await withFaultyStorage(page);
  await inherit(page, profile);
  await setStorage(page, "full", 99);
  await page.goto("./#/new/group");
  await expect(page.getByText(/^3 of \d+ stars · every level/)).toBeVisible();
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(profile.localStorage);
  await setStorage(page, "full", 0);
  await page.reload();
  await expectGroupProgress(page, profile);
});

test("the first release's twin drafts stay two, and a save keeps its group's size", async ({ page }) => {
  const { localStorage: values } = stored("profile-1");
  await play(page, "group?level=14");
  await page.evaluate(() => window.curio.game.step({ group_size: 9 }));
  const address = page.url();
  await page.goto("#/");
  await link(page, "Continue").waitFor();
  await page.evaluate((values) => Object.assign(localStorage, values), {
    "curio.group.program.causeway": values["curio.group.program.snail"],
    "curio.group.draft.one": values["curio.group.draft.tinmd7aad5"],
    "curio.group.draft.two": values["curio.group.draft.tinmd7aad5"],
  });
  await page.goto(address);
  await expect(page.getByRole("group", { name: "Trigger 2" })).toBeVisible();
  await expect(page.getByLabel("Units in the group")).toHaveValue("9");
  expect((await drafts(page)).map(({ name }) => name)).toEqual(["Long slope", "Long slope"]);
});

test("the first release's backup is merged whole, and its game goes on", async ({ page }) => {
  await page.goto("#/records");
  await pick(page, "Merge a backup", fixture("backup-1"));
  await expect(notices(page)).toContainText("Merged in 3 saves, 2 results and 6 other items.");
  await button(page, "Use its settings").click();

  const first = stored("backup-1");
  const again = JSON.parse((await backUp(page)).text);
  expect(again.local).toEqual({ "keys.swamp.up": ["KeyT"], volume: 0.35 });
  expect(again.results).toEqual(first.results.map((it) => ({ ...it, result: asVersion2(it.result) })));
  await expectWords(
    page,
    first.results.map(({ result }) => result),
  );
  expect(recordsIn(again.saves)).toEqual(recordsIn(first.saves));
  expect(await drafts(page)).toEqual([first.local["group.draft.e1us7ae7pr"].level]);
  await page.goto("#/new/group");
  const pothole = page.getByRole("link", { name: /Pothole.*Best: 2/ });
  await expect(pothole.getByRole("img", { name: /star, earned/ })).toHaveCount(2);
  // Its old best is the par, so it has that medal without being played again.
  await expect(pothole.getByRole("img", { name: /medal, earned/ })).toHaveAccessibleName(/^Pieces/);
  await play(page, "group?level=1");
  expect(await draft(page)).toEqual(first.local["group.program.pothole"].triggers);

  await page.goto("#/workshop");
  await expect(page.getByText("My level", { exact: true })).toBeVisible();
  await page.goto("#/");
  await link(page, "Continue").click();
  await ready(page);
  expect(await hash(page)).toBe("6dede621026b5cdd");
});

test("the first release's challenge is still the same game", async ({ page }) => {
  await page.goto(readFileSync(new URL("../fixtures/challenge-link-1.txt", import.meta.url), "utf8").trim());
  await expect(page.getByRole("main")).toContainText("2,216 points");
  await button(page, "Accept").click();
  await ready(page);
  const [, , expected] = readFileSync(new URL("../fixtures/seeds.txt", import.meta.url), "utf8").match(
    /^(garden 3) (\w+)$/m,
  );
  expect(await hash(page)).toBe(expected);
  await finish(page);
  await expect(ending(page)).toContainText("friend");
});

test("a backup of version 2 is merged whole, and its game of each mode goes on", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-01T12:00Z");
  await page.goto("#/records");
  await pick(page, "Merge a backup", fixture("backup-2"));
  await expect(notices(page)).toContainText("Merged in");

  const [first, again] = [stored("backup-2"), JSON.parse((await backUp(page)).text)];
  const byId = ({ results }) => Object.fromEntries(results.map((it) => [it.result.id, it]));
  const values = ({ items }) => Object.fromEntries(items.map(([key, { value }]) => [key, value]));
  expect(byId(again)).toEqual(byId(first));
  expect(values(again)).toEqual(values(first));
  expect(recordsIn(again.saves)).toEqual(recordsIn(first.saves));
  await expect(page.locator(".recent li").filter({ hasText: "Duel · Online" })).toContainText("Won");
  await page.goto(`#/today/${first.results.find(({ result }) => result.daily).result.daily}`);
  await expect(page.locator(".today")).toContainText("5 of 5");

  // No frame runs, so that a game in real time stays where it was saved.
  await holdFrames(page);
  for (const { save, record } of first.saves) {
    await page.goto("about:blank");
    await page.goto(`#/play/${save.game}?save=${save.id}`);
    expect(await hash(page), save.id).toBe(JSON.parse(record).latest.hash);
  }
});

test("a stored replay link of each mode plays to the same end", async ({ page }) => {
  const links = readFileSync(new URL("../fixtures/replay-links-2.txt", import.meta.url), "utf8");
  for (const line of links.trim().split("\n")) {
    const [expected, address] = line.split(" ");
    await page.goto("about:blank");
    await page.goto(address);
    const [replay, warning] = [page.locator(".replay-page"), button(page, "Watch it now")];
    await replay.or(warning).waitFor();
    if (await warning.isVisible()) await warning.click();
    await replay.waitFor();
    await page.evaluate(({ game } = window.curio) => game.seek(game.reel().length));
    expect(await hash(page)).toBe(expected);
  }
});

test("a browser profile with its stars, programs and drafts in the database opens whole", async ({
  page,
}) => {
  const profile = stored("profile-2");
  await page.clock.setFixedTime("2027-03-01T12:00Z");
  await inherit(page, profile);
  await page.goto("./");
  expect(JSON.parse((await backUp(page)).text)).toMatchObject(profile.backup);
  await page.goto("#/today");
  await expect(page.locator(".streak")).toHaveText("1-day streak");
  await page.goto("#/workshop");
  await expect(page.getByRole("link", { name: /Ledge/ })).toBeVisible();
  // Seed 425, which gives the same puzzle, had a hint.
  await play(page, "swamp?mode=puzzle&seed=5");
  expect((await summary(page)).assisted).toEqual(["hint"]);
  for (const { save, record } of profile.backup.saves) {
    await page.goto("about:blank");
    await page.goto(`#/play/${save.game}?save=${save.id}`);
    expect(await hash(page), save.id).toBe(JSON.parse(record).latest.hash);
  }
});
