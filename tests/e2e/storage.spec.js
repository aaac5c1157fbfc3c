// Whatever a player made survives storage that misbehaves, or the page says truly that it did not.

import { asFile, downloaded, finish, fixture, notices, objectStore, pick, resign } from "./support/arcade.js";
import { addMove, runToVerdict, triggers } from "./support/programs.js";
import {
  backUp,
  backupOf,
  merge,
  records,
  result,
  setStorage,
  withFaultyStorage,
} from "./support/storage.js";
import { button, expect, link, play, press, ready, reload, test, view } from "./support/test.js";
import { newLevel } from "./support/workshop.js";

const stay = (page, moves) => press(page, ...Array(moves).fill("Space"));
const savedSteps = (page, steps) =>
  expect.poll(async () => (await objectStore(page, "saves")).map((save) => save.steps)).toEqual([steps]);
const replaysKept = async (page) => (await objectStore(page, "replays")).length;

async function goDown(page) {
  await setStorage(page, "down", true);
  await page.evaluate(() => window.storage.close());
}

/** The first is the best, and the oldest. */
function manyResults(count, name = "r") {
  const results = Array.from({ length: count }, (_, order) => ({
    result: result(`${name}${order}`, { value: 900 - order, finished: order }),
    record: `replay ${name}${order}`,
  }));
  return backupOf({ results });
}

test.beforeEach(({ page }) => withFaultyStorage(page));

test("a connection that closes is made again, for saves and for a backup", async ({ page }) => {
  await play(page, "garden?seed=1");
  await stay(page, 4);
  await savedSteps(page, 4);
  await page.evaluate(() => window.storage.close());
  await stay(page, 6);
  await savedSteps(page, 10);
  await expect(notices(page)).toBeEmpty();
  await page.evaluate(() => window.storage.close());
  expect(JSON.parse((await backUp(page)).text).saves.map(({ save }) => save.steps)).toEqual([10]);
});

test("while storage is down, moves wait in a spare copy, which outlasts a visit that cannot store it", async ({
  page,
}) => {
  await play(page, "garden?seed=1");
  await stay(page, 4);
  await savedSteps(page, 4);
  await goDown(page);
  await stay(page, 6);
  await expect(notices(page)).toContainText("storage is not answering. A spare copy is kept");
  for (let visit = 0; visit < 2; visit += 1) {
    await page.reload();
    await expect(page.getByRole("alert")).toContainText("cannot be read just now");
  }
  await setStorage(page, "down", false);
  await button(page, "Try again").click();
  await ready(page);
  expect((await view(page)).steps).toBe(10);
  await savedSteps(page, 10);
  await expect(notices(page)).toBeEmpty();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /unsaved/.test(key)))).toEqual(
    [],
  );
});

test("storage that cannot be read is never shown or backed up as empty", async ({ page }) => {
  await play(page, "garden?seed=1");
  await resign(page);
  await records(page);
  await goDown(page);
  await button(page, "Back up everything").click();
  await expect(page.locator(".backup")).toContainText(
    "No backup was made: the browser’s storage is not answering",
  );
  for (const address of [
    "#/",
    "#/today",
    "#/new/garden",
    "#/daily/garden",
    "#/records/garden",
    "#/workshop",
  ]) {
    await page.goto(address);
    await expect(page.getByRole("alert"), address).toContainText("storage is not answering");
  }
  await play(page, "garden?seed=2");
  await resign(page, 8);
  await expect(page.locator("dialog.ending .standing")).toHaveCount(0);
});

test("with nowhere to keep progress, the warning lasts from page to page, and offers a file", async ({
  page,
}) => {
  await play(page, "garden?seed=1");
  await savedSteps(page, 0);
  await setStorage(page, "localFull", true);
  await goDown(page);
  await stay(page, 3);
  await expect(notices(page)).toContainText("It will be lost if you close this page");
  await button(notices(page), "Dismiss").click();
  await link(page, "All games").click();
  const { text } = await downloaded(page, button(notices(page), "Back up"));
  await expect(notices(page)).toContainText("This is not a whole backup");
  expect(JSON.parse(text).saves.map(({ save }) => save.steps)).toEqual([3]);
});

test("a full device gives up no replay that does not help", async ({ page }) => {
  await merge(page, manyResults(42));
  await play(page, "garden?seed=1");
  await savedSteps(page, 0);
  await setStorage(page, "full", 42);
  await stay(page, 4);
  await expect(notices(page)).toContainText("could not be saved: this device’s storage is full");
  expect(await replaysKept(page)).toBe(42);
  await reload(page);
  expect([(await view(page)).steps, await replaysKept(page)]).toEqual([4, 42]);
});

test("replays come back if room has appeared while they were being given up", async ({ page }) => {
  await merge(page, manyResults(42));
  await play(page, "garden?seed=1");
  await savedSteps(page, 0);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    let refusals = 4;
    IDBObjectStore.prototype.put = function (...args) {
      refusals -= 1;
      if (refusals >= 0) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, args);
    };
  });
  await stay(page, 1);
  await savedSteps(page, 1);
  await expect.poll(() => replaysKept(page)).toBe(42);
  await expect(notices(page)).not.toContainText("full");
});

test("a full device gives up the few oldest replays that let a save through, and never a best's", async ({
  page,
}) => {
  await merge(page, manyResults(42));
  await play(page, "garden?seed=1");
  await savedSteps(page, 0);
  await setStorage(page, "full", 2);
  await stay(page, 1);
  await expect(notices(page)).toContainText("Storage is full, so 2 old replays made room");
  await savedSteps(page, 1);
  const kept = await objectStore(page, "replays");
  expect([0, 1, 2, 3].map((order) => kept.includes(`replay r${order}`))).toEqual([true, false, false, true]);
  expect(kept).toHaveLength(40);
});

test("a merge never costs this device a replay, and one that does not fit says why", async ({ page }) => {
  const large = (id, more) => ({ result: result(id, more), record: id.padEnd(12 * 2 ** 20) });
  await merge(page, backupOf({ results: [large("a", { finished: 1 }), large("b", { finished: 2 })] }));
  const better = backupOf({ results: [large("c", { value: 900 })] });
  expect(await merge(page, better)).toContain("no room for 1 old replay");
  await expect(page.locator(".recent li")).toContainText([/Replay not kept/, /Watch/, /Watch/]);

  await setStorage(page, "full", 1);
  expect(await merge(page, manyResults(3))).toContain("storage is full. Nothing here has changed.");
  await setStorage(page, "full", 0);
  await page.reload();
  await expect(page.locator(".recent li")).toContainText([/Replay not kept/, /Watch/, /Watch/]);
});

test("with localStorage full, a star, a program and a draft are all kept, and a setting says it is not", async ({
  page,
}) => {
  await page.goto("./");
  await setStorage(page, "localFull", true);
  await play(page, "group?level=1");
  await addMove(page, 1);
  await runToVerdict(page);
  await newLevel(page);
  await page.getByLabel("Name").fill("Kept");
  await button(page, "Mute").click();
  await expect(notices(page)).toContainText("That setting could not be stored");
  await page.goto("#/workshop");
  await page.getByRole("link", { name: /Kept/ }).waitFor();
  await page.reload();
  await expect(page.getByRole("link", { name: /Kept/ })).toBeVisible();
  await page.goto("#/new/group");
  await expect(page.getByRole("link", { name: /Pothole/ })).toContainText("Best: 2 pieces");
  await play(page, "group?level=1");
  await expect(triggers(page)).toHaveCount(1);
});

test.describe("a browser that may clear storage", () => {
  const answerWith = (page, isGranted) =>
    page.addInitScript((isGranted) => {
      navigator.storage.persisted = async () => isGranted && !!sessionStorage.asked;
      navigator.storage.persist = async () => {
        sessionStorage.asked = Number(sessionStorage.asked ?? 0) + 1;
        return isGranted;
      };
    }, isGranted);
  const timesAsked = (page) => page.evaluate(() => Number(sessionStorage.asked ?? 0));
  const reminder = (page) => page.getByRole("complementary", { name: "Backup" });
  const menu = async (page) => {
    await page.goto("./");
    await page.getByRole("article").first().waitFor();
  };

  test("is asked not to, once there is something to keep", async ({ page }) => {
    await answerWith(page, true);
    await play(page, "garden?seed=1");
    await savedSteps(page, 0);
    expect(await timesAsked(page)).toBe(0);
    await stay(page, 3);
    await expect.poll(() => timesAsked(page)).toBe(1);
    await menu(page);
    await expect(reminder(page)).toHaveCount(0);
    await records(page);
    await expect(page.locator(".backup")).toContainText("has agreed to keep your progress");
  });

  test("and that refuses, has the menu offer a backup whenever the last is a week old", async ({ page }) => {
    await answerWith(page, false);
    await page.clock.setFixedTime("2027-03-01T12:00Z");
    await menu(page);
    await expect(reminder(page)).toHaveCount(0);
    await play(page, "garden?seed=1");
    await resign(page);
    await menu(page);
    await expect(reminder(page)).toContainText("You have made no backup here yet");
    expect(JSON.parse((await downloaded(page, button(page, "Back up now"))).text).results).toHaveLength(1);
    await expect(reminder(page)).toHaveCount(0);

    await page.clock.setFixedTime("2027-03-10T12:00Z");
    await menu(page);
    await expect(reminder(page)).toHaveCount(0);
    await play(page, "garden?seed=2");
    await resign(page);
    await menu(page);
    await expect(reminder(page)).toContainText("Your last backup was made 9 days ago");
    await button(page, "Not now").click();
    await expect(reminder(page)).toHaveCount(0);
  });

  test("or keep an installed app's apart, has the empty app offer to merge a backup", async ({ page }) => {
    await page.addInitScript(() => {
      const usual = matchMedia;
      window.matchMedia = (query) => usual(query.includes("standalone") ? "all" : query);
    });
    await menu(page);
    await pick(page, "Merge a backup", fixture("backup-1"));
    await expect(notices(page)).toContainText("Merged in 3 saves");
  });
});

test("a deleted draft can be brought back, at once or on a later visit", async ({ page }) => {
  const card = page.getByRole("link", { name: /Precious/ });
  await newLevel(page);
  await page.getByLabel("Name").fill("Precious");
  await link(page, "My levels").click();
  await button(page, "Delete").click();
  await expect(card).toHaveCount(0);
  await button(notices(page), "Undo").click();
  await expect(card).toBeVisible();

  await button(page, "Delete").click();
  await page.getByText("Recently deleted (1)").waitFor();
  await page.reload();
  await page.getByText("Recently deleted (1)").click();
  await button(page, "Bring back").click();
  await card.click();
  await expect(page.getByLabel("Name")).toHaveValue("Precious");
});

test("two tabs that each open a record of one game each keep their own", async ({ page, context }) => {
  const other = await context.newPage();
  const lengthIn = (tab) => tab.getByRole("slider", { name: "Timeline" }).getAttribute("max");
  const lengths = [];
  for (const [tab, name] of [
    [page, "swamp"],
    [other, "swamp-sunk"],
  ]) {
    await tab.goto("./");
    await pick(tab, "Open a file", fixture(name));
    lengths.push(await lengthIn(tab));
  }
  await Promise.all([page.reload(), other.reload()]);
  expect(lengths[0]).not.toBe(lengths[1]);
  expect([await lengthIn(page), await lengthIn(other)]).toEqual(lengths);
});

test("the file picker is part of the page while it waits for its answer", async ({ page }) => {
  await page.goto("./");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Open a file").click(),
  ]);
  expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
});

test("a notice can be read and dismissed over a dialog", async ({ page }) => {
  await play(page, "garden?seed=1");
  await savedSteps(page, 0);
  await setStorage(page, "full", 1);
  await finish(page);
  await button(notices(page), "Dismiss").first().click();
  await expect(notices(page)).toBeEmpty();
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("a long merge shows its progress, and Cancel leaves everything as it was", async ({ page }) => {
  await page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    // Each look at a result first waits for many other requests, until Cancel has been pressed.
    IDBObjectStore.prototype.get = function (key) {
      if (this.name === "results" && !window.isCancelled)
        for (let wait = 0; wait < 200; wait += 1) this.count();
      return get.call(this, key);
    };
    addEventListener("click", ({ target }) =>
      Object.assign(window, { isCancelled: target.textContent === "Cancel" }),
    );
  });
  await records(page);
  await pick(page, "Merge a backup", asFile("backup.json", manyResults(3000)));
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0.5);
  await button(page, "Cancel").click();
  await expect(notices(page)).toContainText("you cancelled it. Nothing here has changed.");
  expect(await objectStore(page, "results")).toEqual([]);
});

test("a tab that has taken up a spare copy leaves the newer one that its own tab goes on to write", async ({
  page,
  context,
}) => {
  await play(page, "garden?seed=1");
  await savedSteps(page, 0);
  await goDown(page);
  await stay(page, 2);
  await expect(notices(page)).toContainText("A spare copy is kept");
  const address = page.url();
  const other = await context.newPage();
  await withFaultyStorage(other);
  await other.addInitScript(() => window.storage.set("down", true));
  await other.goto("./");
  await expect(notices(other)).toContainText("A spare copy is kept");
  await stay(page, 5);
  await page.goto("about:blank");
  await setStorage(other, "down", false);
  await other.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(notices(other)).toBeEmpty();
  const next = await context.newPage();
  await next.goto(address);
  await ready(next);
  expect((await view(next)).steps).toBe(7);
});

test("under the browser's own quota, a full device loses neither the game nor a replay that did not help", async ({
  page,
  context,
  baseURL,
}) => {
  await merge(page, manyResults(42));
  const browser = await context.newCDPSession(page);
  const quota = (quotaSize) =>
    browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin, quotaSize });
  await quota(1);
  await play(page, "garden?seed=1");
  await expect
    .poll(() => stay(page, 1).then(() => notices(page).textContent()), { timeout: 60_000, intervals: [2000] })
    .toContain("storage is full");
  const { steps } = await view(page);
  const address = page.url();
  await page.goto("icons/192.png");
  await quota(undefined);
  await page.goto(address);
  await ready(page);
  expect([(await view(page)).steps, await replaysKept(page)]).toEqual([steps, 42]);
});
