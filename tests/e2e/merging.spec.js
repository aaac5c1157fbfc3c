// Any order of backups and merges, between any devices, ends with the same things on each and none doubled.

import { familyOf, reconcile, Writer } from "../../www/shell/storage/lineage.js";
import { elsewhere, notices, objectStore } from "./support/arcade.js";
import { backUp, backupOf, merge, result } from "./support/storage.js";
import { button, choose, expect, link, play, press, ready, summary, test, view } from "./support/test.js";
import { newLevel } from "./support/workshop.js";

const unfinished = (page) => page.locator(".saved:not(.bin) li");
const carry = async (from, to) => merge(to, (await backUp(from)).text);

/** A whole number below `bound` at each call, the same for a seed every time. */
function dice(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

const shuffled = (items, roll) =>
  items
    .map((item) => [roll(1000), item])
    .sort(([a], [b]) => a - b)
    .map(([, item]) => item);

async function resume(page, address) {
  await page.goto(address);
  await page.waitForFunction(() => window.curio?.game);
}

test("a game that went two ways is two games on each device, told apart, however often they merge", async ({
  page,
  browser,
  baseURL,
}) => {
  await play(page, "garden?seed=1");
  await press(page, "Space", "Space");
  const address = page.url();
  await elsewhere(browser, baseURL, async (other) => {
    await carry(page, other);
    await resume(page, address);
    await press(page, "ArrowRight");
    await resume(other, address);
    await press(other, "ArrowDown");
    for (const [from, to] of [
      [page, other],
      [other, page],
      [page, other],
      [other, page],
    ])
      await carry(from, to);
    const named = [];
    for (const device of [page, other]) {
      await device.goto("#/new/garden");
      await expect(unfinished(device)).toHaveCount(2);
      await expect(unfinished(device).filter({ hasText: "of 2, made here" })).toHaveCount(1);
      await expect(unfinished(device).filter({ hasText: "of 2, from a backup" })).toHaveCount(1);
      const standing = (number) =>
        unfinished(device)
          .filter({ hasText: `Version ${number}` })
          .locator(".small")
          .last();
      named.push([await standing(1).textContent(), await standing(2).textContent()]);
    }
    expect(named[0]).toEqual(named[1]);
    expect(named[0][0]).not.toBe(named[0][1]);
    await resume(other, address);
    expect((await view(other)).keeper.at).toEqual({ x: 0, y: 1 });
  });
});

test("a renamed draft, a renamed voyage and a move taken back each replace what they were", async ({
  page,
  browser,
  baseURL,
}) => {
  await newLevel(page);
  const draft = page.url();
  await play(page, "garden?seed=1");
  await press(page, "Space", "Space", "Space");
  const garden = page.url();
  await play(page, "picoteras?seed=1");
  await expect.poll(async () => (await summary(page)).steps).toBeGreaterThan(60);
  const voyage = page.url();
  await elsewhere(browser, baseURL, async (other) => {
    await carry(page, other);
    await page.goto(draft);
    await page.getByLabel("Name").fill("Renamed");
    await resume(page, garden);
    await press(page, "u");
    await resume(page, voyage);
    await choose(page, "Chronicle");
    await page.getByLabel("New name").fill("Wayfarer");
    await press(page, "Enter");
    await carry(page, other);
    await carry(other, page);
    for (const device of [page, other]) {
      const { saves } = JSON.parse((await backUp(device)).text);
      expect(saves.map(({ record }) => record.includes("Wayfarer"))).toEqual([true, false]);
      expect(saves[1].save.steps).toBe(2);
      await device.goto("#/workshop");
      await expect(device.getByRole("heading", { level: 3 })).toHaveText(["Renamed"]);
    }
  });
});

test("a backup's keys and settings come only when asked for, as a whole set, and can be undone", async ({
  page,
  browser,
  baseURL,
}) => {
  const bindToQ = async (device, action) => {
    await play(device, "picoteras?seed=1");
    await press(device, "F1");
    await device.getByRole("button", { name: action }).click();
    await press(device, "KeyQ");
  };
  const inForce = async (device) => {
    await play(device, "picoteras?seed=2");
    await expect.poll(async () => (await summary(device)).steps).toBeGreaterThan(0);
    await press(device, "F1");
    const names = await device
      .getByRole("button", { name: /: Q\. Change/ })
      .evaluateAll((all) => all.map((it) => it.ariaLabel));
    return [
      names.map((name) => /assist|fast/i.exec(name)[0].toLowerCase()),
      (await summary(device)).assisted.includes("slowed"),
    ];
  };
  await bindToQ(page, /assist.*Change/i);
  await page.goto("./");
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "50%", exact: true }).check();
  await button(page, "Done").click();
  const { text } = await backUp(page);
  await elsewhere(browser, baseURL, async (other) => {
    await bindToQ(other, /^fast.*Change/i);
    await merge(other, text);
    expect(await inForce(other)).toEqual([["fast"], false]);
    await merge(other, text);
    await button(notices(other), "Use its settings").click();
    await button(notices(other), "Undo").click();
    expect(await inForce(other)).toEqual([["fast"], false]);
    await merge(other, text);
    await button(notices(other), "Use its settings").click();
    expect(await inForce(other)).toEqual([["assist"], true]);
  });
});

/** Each is something that a player might do on one device. */
const DEEDS = [
  async function beginGame(page, roll) {
    await play(page, `garden?seed=${roll(3)}`);
    await press(page, "Space");
  },
  async function playOn(page, roll) {
    await page.goto("#/new/garden");
    await link(page, "Classic").waitFor();
    const games = await link(unfinished(page), "Continue").all();
    if (games.length === 0) return;
    await games[roll(games.length)].click();
    await ready(page);
    const deed = roll(5);
    await page.evaluate((deed) => {
      const { game } = window.curio;
      if (deed === 0) game.step("resign");
      else if (deed === 1 && game.summary().steps > 1) game.undo();
      else for (let move = 0; move < deed; move += 1) game.step(game.suggest());
    }, deed);
  },
  async function nameDraft(page, roll) {
    await page.goto("#/workshop");
    await button(page, "New level").waitFor();
    const drafts = await page.getByRole("heading", { level: 3 }).all();
    await (drafts[roll(drafts.length + 0.4)] ?? button(page, "New level")).click();
    await page.getByLabel("Name").fill(`Level ${roll(4)}`);
  },
  async function writeProgram(page, roll) {
    await play(page, `group?level=${1 + roll(2)}`);
    await button(page, "Add a trigger").click();
    if (roll(2) === 0) return;
    await page.evaluate(() => {
      const { game } = window.curio;
      while (game.status() === "playing") game.step(game.suggest());
    });
  },
];

/** What a backup holds, less what belongs to one device: forks' ids, dates, settings and which program is current. */
function thingsIn(text) {
  const { saves, results, items } = JSON.parse(text);
  const sorted = (things) => things.map((thing) => JSON.stringify(thing)).sort();
  const isDraft = ([key]) => key.includes(".draft.");
  const others = items.filter((entry) => !isDraft(entry) && !entry[0].includes(".current."));
  return {
    saves: sorted(saves.map(({ save, record }) => [familyOf(save.id), record])),
    results: sorted(results.map(({ result: { bytes, ...rest }, record }) => [rest, !!record])),
    drafts: sorted(items.filter(isDraft).map(([key, { value }]) => [familyOf(key), value])),
    items: sorted(others.map(([key, { value }]) => [key, value])),
  };
}

for (const seed of [1, 2]) {
  test(`three devices that play and merge at random end alike, in any order: seed ${seed}`, async ({
    browser,
    baseURL,
  }) => {
    const roll = dice(seed * 7919);
    const contexts = await Promise.all([0, 1, 2, 3].map(() => browser.newContext({ baseURL })));
    const [newcomer, ...devices] = await Promise.all(contexts.map((context) => context.newPage()));
    const files = [];
    const keepFile = async (device) => files.push((await backUp(device)).text);
    for (const deed of DEEDS) await deed(devices[0], roll);
    await keepFile(devices[0]);
    for (const device of devices.slice(1)) await merge(device, files[0]);
    for (let turn = 0; turn < 18; turn += 1) {
      const device = devices[roll(3)];
      await DEEDS[[0, 1, 1, 1, 2, 2, 3][roll(7)]](device, roll);
      if (roll(3) === 0) await keepFile(device);
      if (roll(3) === 0) await merge(device, files[roll(files.length)]);
    }
    for (const device of devices) await keepFile(device);

    const outcomes = [];
    for (const device of [...devices, newcomer]) {
      for (const file of shuffled(files, roll)) await merge(device, file);
      outcomes.push((await backUp(device)).text);
    }
    const things = thingsIn(outcomes[0]);
    for (const outcome of outcomes.slice(1)) expect(thingsIn(outcome)).toEqual(things);
    for (const list of [things.saves, things.drafts, things.items])
      expect(new Set(list).size).toBe(list.length);
    expect([things.saves.length, things.drafts.length].every((count) => count > 1)).toBe(true);
    for (const [at, device] of devices.entries())
      expect(await merge(device, outcomes[at + 1])).toContain("no new progress");
    await Promise.all(contexts.map((context) => context.close()));
  });
}

test("in 2,000 seeded histories, three devices end with just the versions that nothing came from", () => {
  const take = (device, file) => {
    const { writes, removals } = reconcile([...device.values()], file, () => false, [...device.keys()]);
    for (const id of removals) device.delete(id);
    for (const { id, version, lineage } of writes) device.set(id, { ...version, id, lineage });
    return writes.length + removals.length;
  };
  for (let seed = 1; seed <= 2000; seed += 1) {
    const roll = dice(seed * 7919);
    const devices = [new Map(), new Map(), new Map()];
    const files = [];
    /** Every version that was ever made, by its one vector, and those that an edit has replaced. */
    const made = new Map();
    const replaced = new Set();
    for (let turn = 0; turn < 30; turn += 1) {
      const device = devices[roll(3)];
      const opened = [...device.values()][roll(device.size + 0.3)];
      const lineage = [new Writer(opened?.lineage).next().vector];
      // Few contents, so that different histories often arrive at the same one.
      const version = { id: opened?.id ?? `new${turn}`, content: `${roll(3)}`, lineage };
      device.set(version.id, version);
      made.set(lineage[0], `${familyOf(version.id)} ${version.content}`);
      for (const vector of opened?.lineage ?? []) replaced.add(vector);
      if (roll(2) === 0) files.push([...device.values()]);
      if (roll(2) === 0 && files.length > 0) take(device, files[roll(files.length)]);
    }
    files.push(...devices.map((device) => [...device.values()]));
    const latest = new Set([...made].flatMap(([vector, content]) => (replaced.has(vector) ? [] : content)));
    for (const device of devices) {
      for (const file of shuffled(files, roll)) take(device, file);
      const contents = [...device.values()].map(({ id, content }) => `${familyOf(id)} ${content}`);
      if (`${contents.sort()}` !== `${[...latest].sort()}`)
        expect(contents, `seed ${seed}`).toEqual([...latest].sort());
    }
    const changes = devices.map((device, at) => take(device, [...devices[(at + 1) % 3].values()]));
    expect(changes, `seed ${seed}`).toEqual([0, 0, 0]);
  }
});

test("of one game's replays, the one that was written in last is kept, in any order", async ({ page }) => {
  const tellings = [
    [undefined, "as it ended"],
    [1, "with a long new name"],
    [2, "shortened"],
  ];
  for (const [id, order] of [
    ["a", tellings],
    ["b", tellings.toReversed()],
  ])
    for (const [revised, record] of order)
      await merge(page, backupOf({ results: [{ result: result(id, { revised }), record }] }));
  expect(await objectStore(page, "replays")).toEqual(["shortened", "shortened"]);
});

test("of two programs that ran exactly alike, the smaller stands with its replay, in any order", async ({
  page,
}) => {
  for (const [id, sizes] of [
    ["a", [3, 4]],
    ["b", [4, 3]],
  ])
    for (const value of sizes)
      await merge(
        page,
        backupOf({ results: [{ result: result(id, { value }), record: `${value} pieces` }] }),
      );
  expect((await objectStore(page, "results")).map(({ value }) => value)).toEqual([3, 3]);
  expect(await objectStore(page, "replays")).toEqual(["3 pieces", "3 pieces"]);
});

test("a result whose replay is gone does not take that of a larger program", async ({ page }) => {
  await merge(page, backupOf({ results: [{ result: result("a", { value: 3 }) }] }));
  await merge(page, backupOf({ results: [{ result: result("a", { value: 4 }), record: "4 pieces" }] }));
  expect(await objectStore(page, "replays")).toEqual([]);
  await merge(page, backupOf({ results: [{ result: result("a", { value: 3 }), record: "3 pieces" }] }));
  expect(await objectStore(page, "replays")).toEqual(["3 pieces"]);
});

test("a save of the first release gives way to one that played on, unless that would lose its words", async ({
  page,
}) => {
  const record = (steps, notes) =>
    JSON.stringify({
      start: { hash: "0" },
      history: { steps, checks: [..."abc"].slice(0, steps) },
      latest: { notes },
    });
  const saved = (id, steps, notes) => ({
    save: {
      id,
      game: "garden",
      seed: "1",
      options: {},
      steps,
      status: "playing",
      heading: id,
      updated: steps,
    },
    record: record(steps, notes),
  });
  await merge(
    page,
    backupOf({ saves: [saved("plain", 2, ["launch"]), saved("worded", 2, ["launch", "my line"])] }),
  );
  await merge(page, backupOf({ saves: ["plain", "worded"].map((id) => saved(id, 3, ["launch", "orbit"])) }));
  const kept = (await objectStore(page, "saves")).map(({ heading, steps }) => `${heading} ${steps}`);
  expect(kept).toEqual(["plain 3", "worded 2", "worded 3"]);
});
