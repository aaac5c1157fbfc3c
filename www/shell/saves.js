// Stored games. Whatever the database will not take stays in memory until the page closes.

import { isDurable, transact } from "./database.js";
import { localKeys, readLocal, writeLocal } from "./local.js";
import { notify } from "./messages.js";
import { writeMakingRoom } from "./results.js";
import { isOccasion } from "./scores.js";

/** @import { Save } from "./types.js" */
/** @typedef {{record: unknown, previous?: unknown}} Records The latest record, and the one it replaced. */
/** @typedef {{save: Save, record: string}} Draft `save.revision` is the one that its writer opened. */

/** @type {Map<string, Records & {save: Save}>} */
const inMemory = new Map();

/** @param {unknown} stored @returns {stored is Save} */
export function isSave(stored) {
  const save = /** @type {Partial<Save> | null | undefined} */ (stored);
  const texts = [save?.id, save?.game, save?.seed, save?.status, save?.heading];
  const numbers = [save?.steps, save?.revision, save?.updated, new Date(Number(save?.updated)).getTime()];
  const known = !!save?.options && (!save.occasion || isOccasion(save.occasion));
  return texts.every((text) => typeof text === "string") && numbers.every(Number.isFinite) && known;
}

export function newId() {
  return [...crypto.getRandomValues(new Uint8Array(10))].map((byte) => (byte % 32).toString(32)).join("");
}

/** A save and its records, as far as they can be read. @param {import("./database.js").Shelves} shelves @param {string} id */
export async function shelved({ saves, records }, id) {
  const [save, kept] = await Promise.all([saves.get(id), records.get(id)]);
  if (!kept) return undefined;
  const { record, previous } = /** @type {Records} */ (kept);
  return { record, previous, save: isSave(save) ? save : undefined };
}

/**
 * Stores a draft, unless another tab has moved that save on: then it becomes a save of its own.
 * @param {Draft} draft @returns {Promise<string>} The id that it now has.
 */
export async function writeSave({ save, record }) {
  try {
    const id = await writeMakingRoom(async (shelves) => {
      const stored = await shelved(shelves, save.id);
      const ours = !stored || stored.save?.writer === save.writer || stored.save?.revision === save.revision;
      const id = ours ? save.id : newId();
      shelves.saves.put(id, { ...save, id, revision: (stored?.save?.revision ?? 0) + 1 });
      shelves.records.put(id, { record, previous: ours ? stored?.record : undefined });
      return id;
    });
    inMemory.delete(save.id);
    return id;
  } catch {
    if (!inMemory.has(save.id))
      notify("The game could not be saved; storage may be full. It will not be kept after you leave.");
  }
  inMemory.set(save.id, { save, record, previous: inMemory.get(save.id)?.record });
  return save.id;
}

/** A closing page cannot wait for IndexedDB, so it leaves its last draft here. `null` withdraws it.
 * @param {string} writer @param {Draft | null} draft */
export function stash(writer, draft) {
  writeLocal(`unsaved.${writer}`, draft);
}

async function storeStashed() {
  for (const key of localKeys("unsaved.")) {
    const draft = /** @type {Draft | null} */ (readLocal(key));
    if (!isSave(draft?.save)) continue;
    if (!inMemory.has(await writeSave(draft)) && (await isDurable())) writeLocal(key, null);
  }
}

const ready = storeStashed();

/** Newest first. */
export async function listSaves() {
  await ready;
  /** @type {unknown[]} */
  const stored = await transact("readonly", ({ saves }) => saves.all()).catch(() => []);
  if (!stored.every(isSave))
    notify("A stored game is damaged and cannot be listed. It has been left as it is.");
  const kept = stored.filter(isSave).filter((save) => !inMemory.has(save.id));
  return [...kept, ...[...inMemory.values()].map((entry) => entry.save)].sort(
    (a, b) => b.updated - a.updated,
  );
}

/** @param {string} id @returns {Promise<(Records & {save?: Save}) | undefined>} */
export async function readSave(id) {
  await ready;
  return inMemory.get(id) ?? transact("readonly", (shelves) => shelved(shelves, id));
}

/** @param {string} id */
export async function deleteSave(id) {
  inMemory.delete(id);
  await transact("readwrite", async ({ saves, records }) => [saves.delete(id), records.delete(id)]);
}
