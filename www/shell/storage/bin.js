// A save or a draft that is deleted is only marked so, and can be brought back until enough others have followed it.

import { newestFirst } from "../calendar.js";
import { announceChange } from "./changes.js";
import { transact } from "./database.js";
import { post, settled } from "./outbox.js";

/** @import { Stores } from "./stores.js" */
/** @typedef {"saves" | "items"} Kind */

export const BIN_SIZE = 20;

/** @param {Stores} stores @param {Kind} kind @param {string} key */
export function erase(stores, kind, key) {
  stores[kind].delete(key);
  if (kind === "saves") stores.records.delete(key);
}

/** @param {Stores} stores @param {Kind} kind @param {string} key @param {number | undefined} deleted */
async function mark(stores, kind, key, deleted) {
  const others = (await stores[kind].entries()).filter(([other, it]) => other !== key && Object(it).deleted);
  const latest = newestFirst(others, ([, it]) => Object(it).deleted);
  if (deleted) for (const [old] of latest.slice(BIN_SIZE - 1)) erase(stores, kind, old);
  const stored = await stores[kind].get(key);
  if (stored) stores[kind].put(key, { ...stored, deleted });
}

/** @param {Kind} kind @param {string} key @param {boolean} isDeleted */
export function setDeleted(kind, key, isDeleted) {
  const deleted = isDeleted ? Date.now() : undefined;
  return post({
    key: `bin.${kind}.${key}`,
    subject: "items",
    apply: (stores) => mark(stores, kind, key, deleted),
  });
}

/** Throws if storage fails. @param {Kind} kind @param {string} key */
export async function deleteForGood(kind, key) {
  await settled();
  await transact("readwrite", async (stores) => erase(stores, kind, key));
  announceChange();
}
