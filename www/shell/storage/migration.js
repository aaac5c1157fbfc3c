// Moves what the first release kept in localStorage into the database.

import { loadCatalogue } from "../modules.js";
import { loadCollection } from "../parts.js";
import { mergeItems } from "./items.js";
import { localKeys, readLocal, readLocalText, writeLocal } from "./local.js";
import { post } from "./outbox.js";

/** @import { Entry } from "./items.js" */

/**
 * Games once kept these things in localStorage, and the first backups hold them in that form. Each game turns its
 * own into items. `taken` lists the keys that it understood.
 * @param {[string, unknown][]} values
 */
export async function migrateLocal(values) {
  /** @type {Entry[]} */
  const entries = [];
  const taken = [];
  for (const listing of await loadCatalogue()) {
    for (const [key, value] of values.filter(([key]) => key.startsWith(`${listing.id}.`))) {
      const migrated = (await loadCollection(listing)).migrateLocal?.(key, value);
      entries.push(...(migrated ?? []));
      if (migrated) taken.push(key);
    }
  }
  return { entries, taken };
}

/** @type {string | undefined} What was last moved, so that a move which has to wait is posted only once. */
let moving;

/** Each value leaves localStorage only once the database has it. */
export async function moveInLocal() {
  const games = (await loadCatalogue()).map(({ id }) => `${id}.`);
  const texts = new Map(games.flatMap(localKeys).map((key) => [key, readLocalText(key)]));
  const { entries, taken } = await migrateLocal(
    [...texts].map(([key, text]) => [key, readLocal(key) ?? text]),
  );
  if (taken.length === 0 || moving === JSON.stringify(entries)) return;
  moving = JSON.stringify(entries);
  if (!(await post({ key: "migration", subject: "items", apply: (stores) => mergeItems(stores, entries) })))
    return;
  for (const key of taken) if (readLocalText(key) === texts.get(key)) writeLocal(key, null);
}
