// Backups as a player makes them, and storage that misbehaves as browsers' does.

import { asFile, downloaded, notices, pick } from "./arcade.js";
import { button } from "./test.js";

export async function records(page, id = "garden") {
  await page.goto(`#/records/${id}`);
  await page.locator(`[aria-current][href="#/records/${id}"]`).waitFor();
}

export async function backUp(page) {
  await records(page);
  return downloaded(page, button(page, "Back up everything"));
}

/** Gives what the page said of it. */
export async function merge(page, text) {
  await records(page);
  await page.evaluate(() => document.getElementById("notices").replaceChildren());
  await pick(page, "Merge a backup", asFile("backup.json", text));
  return notices(page).locator(".lasting p").textContent();
}

export const backupOf = (more) =>
  JSON.stringify({ format: "curio-backup", version: 1, local: {}, results: [], saves: [], ...more });

export const result = (id, more) => ({
  version: 1,
  id,
  game: "garden",
  seed: "1",
  rules: 1,
  options: { difficulty: "classic", players: 1 },
  mode: "Classic",
  won: true,
  value: 100,
  fewest: false,
  verdict: "Third portal",
  trophies: [],
  assisted: [],
  repeatable: true,
  finished: 1_790_000_000_000,
  bytes: 0,
  ...more,
});

/** The stored items whose keys begin so, oldest first, once the page's writes have landed. */
export const items = (page, prefix) =>
  page.evaluate(async (prefix) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("curio"));
    const range = IDBKeyRange.bound([prefix], [`${prefix}\uffff`]);
    const read = () =>
      done(database.transaction("records", "readwrite").objectStore("records").getAll(range));
    // Each read waits its turn behind one of the page's writes.
    for (let turn = 0; turn < 4; turn += 1) await read();
    const found = await read();
    database.close();
    return found.filter(({ deleted }) => !deleted).sort((a, b) => a.updated - b.updated);
  }, prefix);

/**
 * Gives the page `window.storage`, whose switches outlast a reload:
 * `close()` closes its connections, as iOS does to a tab in the background;
 * `set("down", true)` makes every later opening fail;
 * `set("full", n)` refuses to store anything, except in a transaction that has deleted `n` replays;
 * `set("localFull", true)` refuses to store anything in localStorage.
 */
export function withFaultyStorage(page) {
  return page.addInitScript(() => {
    const switches = JSON.parse(window.name || "{}");
    const connections = new Set();
    window.storage = {
      close() {
        for (const connection of connections) connection.close();
      },
      set(name, value) {
        window.name = JSON.stringify(Object.assign(switches, { [name]: value }));
      },
    };
    const wrap = (owner, name, before) => {
      const method = owner.prototype[name];
      owner.prototype[name] = function (...args) {
        before(this, ...args);
        return method.apply(this, args);
      };
    };
    const refuse = (name) => {
      throw new DOMException("", name);
    };
    wrap(IDBDatabase, "transaction", (connection) => connections.add(connection));
    wrap(IDBFactory, "open", () => switches.down && refuse("UnknownError"));
    wrap(IDBObjectStore, "delete", ({ name, transaction }) => {
      if (name === "replays") transaction.freed = (transaction.freed ?? 0) + 1;
    });
    wrap(IDBObjectStore, "put", ({ transaction }) => {
      if ((transaction.freed ?? 0) < switches.full) refuse("QuotaExceededError");
    });
    wrap(Storage, "setItem", () => switches.localFull && refuse("QuotaExceededError"));
  });
}

export const setStorage = (page, name, value) =>
  page.evaluate(([name, value]) => window.storage.set(name, value), [name, value]);
