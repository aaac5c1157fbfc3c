// Stored games, in IndexedDB. Whatever it will not take stays in memory until the page closes.

import { localKeys, readLocal, writeLocal } from "./local.js";
import { notify } from "./messages.js";

/** @import { Save } from "./types.js" */
/** @typedef {{record: unknown, previous?: unknown}} Records The latest record, and the one it replaced. */
/** @typedef {{save: Save, record: string}} Draft `save.revision` is the one that its writer opened. */

/** @type {Map<string, Records & {save: Save}>} */
const inMemory = new Map();

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
function finished(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open("curio", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("saves");
    request.result.createObjectStore("records");
  };
  const connection = await finished(request);
  connection.onversionchange = () => connection.close();
  return connection;
}

const database = connect().catch(() => {
  notify(
    "This browser does not let the arcade store anything, so progress will not be kept after you leave.",
  );
  return null;
});

/**
 * Runs one transaction to its end. Gives `undefined` where there is no storage.
 * @template Result
 * @param {IDBTransactionMode} mode @param {(saves: IDBObjectStore, records: IDBObjectStore) => Promise<Result>} work
 */
async function transact(mode, work) {
  const transaction = (await database)?.transaction(["saves", "records"], mode);
  if (!transaction) return undefined;
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [result] = await Promise.all([
    work(transaction.objectStore("saves"), transaction.objectStore("records")),
    ended,
  ]);
  return result;
}

/** @param {unknown} stored @returns {stored is Save} */
function isSave(stored) {
  const save = /** @type {Partial<Save> | null | undefined} */ (stored);
  const texts = [save?.id, save?.game, save?.seed, save?.status, save?.heading];
  const numbers = [save?.steps, save?.revision, new Date(save?.updated ?? Number.NaN).getTime()];
  return texts.every((text) => typeof text === "string") && numbers.every(Number.isFinite) && !!save?.options;
}

export function newId() {
  return [...crypto.getRandomValues(new Uint8Array(10))].map((byte) => (byte % 32).toString(32)).join("");
}

/**
 * Stores a draft, unless another tab has moved that save on: then it becomes a save of its own.
 * @param {Draft} draft @returns {Promise<string>} The id that it now has.
 */
export async function writeSave({ save, record }) {
  try {
    const id = await transact("readwrite", async (saves, records) => {
      const [stored, kept] = await Promise.all([
        finished(saves.get(save.id)),
        finished(records.get(save.id)),
      ]);
      const ours =
        !kept || (isSave(stored) && (stored.writer === save.writer || stored.revision === save.revision));
      const id = ours ? save.id : newId();
      saves.put({ ...save, id, revision: (isSave(stored) ? stored.revision : 0) + 1 }, id);
      records.put({ record, previous: ours ? kept?.record : undefined }, id);
      return id;
    });
    inMemory.delete(save.id);
    if (id) return id;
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
    if (!inMemory.has(await writeSave(draft))) writeLocal(key, null);
  }
}

const ready = storeStashed();

/** Newest first. */
export async function listSaves() {
  await ready;
  const stored = (await transact("readonly", (saves) => finished(saves.getAll())).catch(() => [])) ?? [];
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
  if (inMemory.has(id)) return inMemory.get(id);
  return transact("readonly", async (saves, records) => {
    const [save, kept] = await Promise.all([finished(saves.get(id)), finished(records.get(id))]);
    return kept && { record: kept.record, previous: kept.previous, save: isSave(save) ? save : undefined };
  });
}

/** @param {string} id */
export async function deleteSave(id) {
  inMemory.delete(id);
  await transact("readwrite", async (saves, records) => [saves.delete(id), records.delete(id)]);
}
