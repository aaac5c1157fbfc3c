// Every write waits here until the database has it. Meanwhile it is tried again, reads already show it,
// and a spare copy in localStorage carries it to the next visit.

import { reasonFor } from "../messages.js";
import { warn } from "../notices.js";
import { announceChange } from "./changes.js";
import { isDenied, transact } from "./database.js";
import { localKeys, readLocal, readLocalText, writeLocal } from "./local.js";
import { writeMakingRoom } from "./replay-space.js";
import { layerOver } from "./stores.js";

/** @import { Stores } from "./stores.js" */

/**
 * @template [Result=unknown]
 * @typedef {object} Write
 * @property {string} key Names its spare copy. A later write with the same key takes its place.
 * @property {import("./changes.js").Subject} subject
 * @property {unknown} [spare] What the next visit needs in order to make it again.
 * @property {boolean} [isAdopted] It was made from a spare copy, whose own tab may still be keeping that up to date.
 * @property {(stores: Stores) => Promise<Result>} apply Applying it twice must be the same as once.
 */

const SPARE = "unsaved.";
const RETRY_MS = 10_000;

/** @type {Map<string, Write>} Oldest first. */
const waiting = new Map();
/** @type {Map<string, {reason: string, hasSpare: boolean}>} The keys whose latest try failed. */
const failed = new Map();
/** @type {Map<string, string | null>} The spare copies that this page has written or adopted. */
const spareTexts = new Map();
/** @type {Promise<unknown>} The end of the latest try. They take turns, so that they land in order. */
let turn = Promise.resolve();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retryTimer;
let isClosing = false;

/** Whether something that the player did is not in the database, after a try. */
export const isBehind = () => failed.size > 0;

/** Whether all that the player has done will outlast this page. */
export const isAllStored = async () => !isBehind() && !(await isDenied());

/** Says whether there is one. @param {Write} write */
function keepSpare({ key, spare, isAdopted }) {
  if (isAdopted) return true;
  if (spare === undefined || !writeLocal(SPARE + key, spare)) return false;
  spareTexts.set(key, readLocalText(SPARE + key));
  return true;
}

/** Leaves any newer copy that another tab has put there. @param {string} key */
function dropSpare(key) {
  if (spareTexts.get(key) === readLocalText(SPARE + key)) writeLocal(SPARE + key, null);
  spareTexts.delete(key);
}

function report() {
  const faults = [...failed.values()];
  const fate = faults.every(({ hasSpare }) => hasSpare)
    ? "A spare copy is kept, and the arcade will go on trying."
    : "It will be lost if you close this page, unless you back it up.";
  const backUp = () => import("../records/backup.js").then(({ backUpAndTell }) => backUpAndTell());
  const text = faults[0] && `Your latest progress could not be saved: ${faults[0].reason}. ${fate}`;
  warn("unsaved", text, { label: "Back up", run: backUp });
  clearTimeout(retryTimer);
  if (isBehind()) retryTimer = setTimeout(retry, RETRY_MS);
}

/** @template Result @param {Write<Result>} write @returns {Promise<{value: Result} | undefined>} */
async function deliver(write) {
  const { key } = write;
  if (waiting.get(key) !== write) return undefined;
  try {
    const value = await writeMakingRoom(write.apply);
    const isDurable = !(await isDenied());
    if (waiting.get(key) === write) waiting.delete(key);
    if (isDurable && !waiting.has(key)) dropSpare(key);
    if (failed.delete(key)) retry();
    return isDurable ? { value } : undefined;
  } catch (error) {
    failed.set(key, { reason: reasonFor(error), hasSpare: keepSpare(waiting.get(key) ?? write) });
    return undefined;
  } finally {
    report();
    announceChange([write.subject]);
  }
}

/** Never fails. Gives what the write gave, if its first try has stored it for good.
 * @template Result @param {Write<Result>} write */
export function post(write) {
  waiting.delete(write.key);
  waiting.set(write.key, write);
  // A page that is hidden may be closed without another word.
  if (document.hidden || isClosing) keepSpare(write);
  const delivered = turn.then(() => deliver(write));
  turn = delivered;
  return delivered;
}

function retry() {
  for (const write of waiting.values()) if (failed.has(write.key)) turn = turn.then(() => deliver(write));
}

/** Waits until every write so far has had its first try. */
export const settled = () => turn;

/** Reads the stores as they will be once all that waits is stored. A failure is thrown, and is never emptiness.
 * @template Result @param {(stores: Stores) => Promise<Result>} work */
export function read(work) {
  const writes = [...waiting.values()];
  return transact("readonly", (stored) => withWrites(stored, writes).then(work));
}

/** @param {Stores} stored @param {Write[]} writes */
export async function withWrites(stored, writes = [...waiting.values()]) {
  const stores = layerOver(stored);
  for (const { apply } of writes) await apply(stores);
  return stores;
}

/** Takes up the spare copies that earlier visits left.
 * @param {RegExp} keys @param {(spare: unknown) => Omit<Write, "key"> | undefined} writeFor Gives nothing for one that is damaged. */
export function adoptSpares(keys, writeFor) {
  for (const key of localKeys(SPARE).map((name) => name.slice(SPARE.length))) {
    const write = keys.test(key) && writeFor(readLocal(SPARE + key));
    if (!write) continue;
    spareTexts.set(key, readLocalText(SPARE + key));
    post({ ...write, key, isAdopted: true });
  }
}

function keepSpares() {
  for (const write of waiting.values()) keepSpare(write);
}

addEventListener("pagehide", () => {
  isClosing = true;
  keepSpares();
});
addEventListener("pageshow", () => {
  isClosing = false;
});
document.addEventListener("visibilitychange", () => (document.hidden ? keepSpares() : retry()));
addEventListener("beforeunload", (event) => {
  if ([...failed.values()].some(({ hasSpare }) => !hasSpare)) event.preventDefault();
});

export async function warnIfDenied() {
  const text =
    "This browser does not let the arcade store anything, so progress will not be kept after you leave.";
  if (await isDenied()) warn("denied", text);
}
