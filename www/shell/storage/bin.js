// A save or a draft that is deleted is only marked so, and can be brought back until enough others have followed it.

import { newestFirst } from "../scores.js";
import { announceChange } from "./changes.js";
import { transact } from "./database.js";
import { post, settled } from "./outbox.js";

/** @import { Shelves } from "./shelves.js" */
/** @typedef {"saves" | "items"} Kind */

export const BIN_SIZE = 20;

/** @param {Shelves} shelves @param {Kind} kind @param {string} key */
export function erase(shelves, kind, key) {
  shelves[kind].delete(key);
  if (kind === "saves") shelves.records.delete(key);
}

/** @param {Shelves} shelves @param {Kind} kind @param {string} key @param {number | undefined} deleted */
async function mark(shelves, kind, key, deleted) {
  const others = (await shelves[kind].entries()).filter(([other, it]) => other !== key && Object(it).deleted);
  const latest = newestFirst(others, ([, it]) => Object(it).deleted);
  if (deleted) for (const [old] of latest.slice(BIN_SIZE - 1)) erase(shelves, kind, old);
  const stored = await shelves[kind].get(key);
  if (stored) shelves[kind].put(key, { ...stored, deleted });
}

/** @param {Kind} kind @param {string} key @param {boolean} isDeleted */
export function setDeleted(kind, key, isDeleted) {
  const deleted = isDeleted ? Date.now() : undefined;
  return post({
    key: `bin.${kind}.${key}`,
    subject: "items",
    apply: (shelves) => mark(shelves, kind, key, deleted),
  });
}

/** Throws if storage fails. @param {Kind} kind @param {string} key */
export async function deleteForGood(kind, key) {
  await settled();
  await transact("readwrite", async (shelves) => erase(shelves, kind, key));
  announceChange();
}
