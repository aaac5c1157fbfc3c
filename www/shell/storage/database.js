// The connection to the site's IndexedDB, made again whenever it is lost.
// Where the browser denies storage outright, memory stands in until the page closes.

import { databaseStores, EMPTY, layerOver, NAMES } from "./stores.js";

/** @import { Stores } from "./stores.js" */

const VERSION = 2;
/** Safari can leave a request to open unanswered for ever. */
const OPEN_TIMEOUT_MS = 15_000;
/** The wait before each further try of a transaction whose connection has failed. */
const RETRY_MS = [0, 250];

/** Storage did not do what was asked. Its message is the reason, in words for a player. */
export class StorageFault extends Error {
  /** @param {DOMException} cause */
  constructor(cause) {
    const reasons = new Map([
      ["QuotaExceededError", "this device’s storage is full"],
      ["VersionError", "a newer release of the arcade is open in another tab, so this page needs reloading"],
    ]);
    super(reasons.get(cause.name) ?? "the browser’s storage is not answering", { cause });
    this.isFull = cause.name === "QuotaExceededError";
    this.needsReload = cause.name === "VersionError";
  }
}

/** @type {Promise<IDBDatabase | null> | undefined} `null` where storage is denied. */
let connection;
const inMemory = layerOver(EMPTY);

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("curio", VERSION);
    request.onupgradeneeded = () => {
      for (const name of NAMES)
        if (!request.result.objectStoreNames.contains(name)) request.result.createObjectStore(name);
    };
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new DOMException("no answer", "TimeoutError")), OPEN_TIMEOUT_MS);
  });
}

function connect() {
  connection ??= open().catch((error) => {
    // With storage switched off, some browsers refuse and some have no `indexedDB` at all.
    if (error.name === "SecurityError" || !(error instanceof DOMException)) return null;
    connection = undefined;
    throw error;
  });
  return connection;
}

/** Whether the browser forbids storage, so that nothing will outlast the page. */
export const isDenied = () =>
  connect().then(
    (database) => !database,
    () => false,
  );

/** @template Result
 * @param {IDBDatabase} database @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<Result>} work */
async function attempt(database, mode, work) {
  const transaction = database.transaction(NAMES, mode);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException("aborted", "AbortError"));
  });
  const worked = work(databaseStores(transaction)).catch((error) => {
    if (transaction.error) throw transaction.error;
    transaction.abort();
    throw error;
  });
  const [result] = await Promise.all([worked, ended]);
  return result;
}

/**
 * Runs one transaction to its end, or throws a `StorageFault` and changes nothing.
 * `work` may be run again on a new connection, so it must change nothing but the stores.
 * @template Result
 * @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export async function transact(mode, work) {
  for (let tries = 0; ; tries += 1) {
    const used = connect();
    try {
      const database = await used;
      return await (database ? attempt(database, mode, work) : work(inMemory));
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      const wait = RETRY_MS[tries];
      const isFinal = ["QuotaExceededError", "VersionError", "TimeoutError"].includes(error.name);
      if (isFinal || wait === undefined) throw new StorageFault(error);
      if (connection === used) connection = undefined;
      (await used.catch(() => null))?.close();
      await new Promise((resume) => setTimeout(resume, wait));
    }
  }
}
