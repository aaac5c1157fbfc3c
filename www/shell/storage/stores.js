// The database as named maps, whether stored or in memory.

/**
 * @typedef {object} Store What it gives may be damaged, or from another release.
 * @property {(key: string) => Promise<unknown>} get
 * @property {() => Promise<[string, unknown][]>} entries
 * @property {() => Promise<string[]>} keys
 * @property {(key: string, value: unknown) => unknown} put
 * @property {(key: string) => unknown} delete
 */

/** The object stores. */
export const NAMES = /** @type {const} */ (["saves", "records", "results", "replays"]);
const STORE_NAMES = /** @type {const} */ ([...NAMES, "items"]);

/** @typedef {Record<(typeof STORE_NAMES)[number], Store>} Stores */

/** @param {(name: keyof Stores) => Store} store */
const eachStore = (store) =>
  /** @type {Stores} */ (Object.fromEntries(STORE_NAMES.map((name) => [name, store(name)])));

/** @template Result @param {IDBRequest<Result>} request @returns {Promise<Result>} */
function finished(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBObjectStore} store @param {IDBKeyRange} range @param {(key: string) => IDBValidKey} keyFor @returns {Store} */
function databaseStore(store, range, keyFor) {
  const keys = async () => (await finished(store.getAllKeys(range))).map(String);
  return {
    get: (key) => finished(store.get(keyFor(key))),
    keys,
    async entries() {
      const [names, values] = await Promise.all([keys(), finished(store.getAll(range))]);
      return names.map((name, index) => [name, values[index]]);
    },
    put: (key, value) => store.put(value, keyFor(key)),
    delete: (key) => store.delete(keyFor(key)),
  };
}

/**
 * Items share the records' store, under keys that are lists, which sort after all texts. A store of their own
 * would need a new version of the database, and that cuts off any game still open in an older tab.
 * @param {IDBTransaction} transaction
 */
export const databaseStores = (transaction) =>
  eachStore((name) =>
    name === "items"
      ? databaseStore(transaction.objectStore("records"), IDBKeyRange.lowerBound([]), (key) => [key])
      : databaseStore(transaction.objectStore(name), IDBKeyRange.upperBound([], true), (key) => key),
  );

/** @param {Store} below @returns {Store} */
function storeOver(below) {
  /** @type {Map<string, unknown>} `undefined` marks a key that is deleted. */
  const changes = new Map();
  /** @param {[string, unknown][]} entries */
  const changed = (entries) =>
    [...new Map([...entries, ...changes])].filter(([, value]) => value !== undefined);
  return {
    get: async (key) => (changes.has(key) ? changes.get(key) : below.get(key)),
    entries: async () => changed(await below.entries()),
    keys: async () => changed((await below.keys()).map((key) => [key, true])).map(([key]) => key),
    put: (key, value) => changes.set(key, value),
    delete: (key) => changes.set(key, undefined),
  };
}

/** Stores that show those below, and keep their own changes in memory. @param {Stores} below */
export const layerOver = (below) => eachStore((name) => storeOver(below[name]));

export const EMPTY = eachStore(() => ({
  get: async () => undefined,
  entries: async () => [],
  keys: async () => [],
  put() {},
  delete() {},
}));
