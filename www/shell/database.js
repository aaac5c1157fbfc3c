// The site's IndexedDB. Where the browser denies it, memory stands in until the page closes.

import { notify } from "./messages.js";

/**
 * @typedef {object} Shelf One object store. What it gives may be damaged, or from another release.
 * @property {(key: string) => Promise<unknown>} get
 * @property {() => Promise<unknown[]>} all
 * @property {() => Promise<unknown[]>} keys
 * @property {(key: string, value: unknown) => unknown} put
 * @property {(key: string) => unknown} delete
 */

const NAMES = /** @type {const} */ (["saves", "records", "results", "replays"]);
/** @typedef {Record<(typeof NAMES)[number], Shelf>} Shelves */

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
function finished(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBObjectStore} store @returns {Shelf} */
function storedShelf(store) {
  return {
    get: (key) => finished(store.get(key)),
    all: () => finished(store.getAll()),
    keys: () => finished(store.getAllKeys()),
    put: (key, value) => store.put(value, key),
    delete: (key) => store.delete(key),
  };
}

/** @returns {Shelf} */
function memoryShelf() {
  const map = new Map();
  return {
    get: async (key) => map.get(key),
    all: async () => [...map.values()],
    keys: async () => [...map.keys()],
    put: (key, value) => map.set(key, value),
    delete: (key) => map.delete(key),
  };
}

/** @param {(name: string) => Shelf} shelf */
const shelves = (shelf) =>
  /** @type {Shelves} */ (Object.fromEntries(NAMES.map((name) => [name, shelf(name)])));

async function connect() {
  const request = indexedDB.open("curio", 2);
  request.onupgradeneeded = () => {
    for (const name of NAMES)
      if (!request.result.objectStoreNames.contains(name)) request.result.createObjectStore(name);
  };
  const connection = await finished(request);
  connection.onversionchange = () => connection.close();
  return connection;
}

const inMemory = shelves(memoryShelf);
const database = connect().catch(() => {
  notify(
    "This browser does not let the arcade store anything, so progress will not be kept after you leave.",
  );
  return null;
});

/** Whether what is stored will outlast the page. */
export const isDurable = async () => !!(await database);

/**
 * Runs one transaction to its end. If it fails, nothing has changed.
 * @template Result
 * @param {IDBTransactionMode} mode @param {(shelves: Shelves) => Promise<Result>} work
 */
export async function transact(mode, work) {
  const transaction = (await database)?.transaction(NAMES, mode);
  if (!transaction) return work(inMemory);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const worked = work(shelves((name) => storedShelf(transaction.objectStore(name)))).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([worked, ended]))[0];
}
