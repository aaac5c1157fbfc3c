// Every write waits here until the database has it. Meanwhile it is tried again, reads already show it,
// and a spare copy in localStorage carries it to the next visit.

import { localKeys, readLocal, readLocalText, writeLocal } from "../local.js";
import { reasonFor } from "../messages.js";
import { warn } from "../notices.js";
import { announceChange } from "./changes.js";
import { isDenied, transact } from "./database.js";
import { writeMakingRoom } from "./room.js";
import { layerOver } from "./shelves.js";

/** @import { Shelves } from "./shelves.js" */

/**
 * @template [Result=unknown]
 * @typedef {object} Write
 * @property {string} key Names its spare copy. A later write with the same key takes its place.
 * @property {import("./changes.js").Subject} subject
 * @property {unknown} [spare] What the next visit needs in order to make it again.
 * @property {(shelves: Shelves) => Promise<Result>} apply Applying it twice must be the same as once.
 */

const SPARE = "unsaved.";
const RETRY_MS = 10_000;

/** @type {Map<string, Write>} Oldest first. */
const waiting = new Map();
/** @type {Map<string, {reason: string, hasSpare: boolean}>} The keys whose latest try failed. */
const failed = new Map();
/** @type {Promise<unknown>} The end of the latest try. They take turns, so that they land in order. */
let turn = Promise.resolve();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retryTimer;
let isClosing = false;

/** Whether something that the player did is not in the database, after a try. */
export const isBehind = () => failed.size > 0;

/** @param {Write} write */
const keepSpare = ({ key, spare }) => spare === undefined || writeLocal(SPARE + key, spare);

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
  // Another tab may leave a newer copy under this key while we write.
  const oldSpare = readLocalText(SPARE + key);
  try {
    const value = await writeMakingRoom(write.apply);
    const isDurable = !(await isDenied());
    if (waiting.get(key) === write) waiting.delete(key);
    const spare = readLocalText(SPARE + key);
    if (isDurable && spare && (spare === oldSpare || spare === JSON.stringify(write.spare)))
      writeLocal(SPARE + key, null);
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

/** Reads the shelves as they will be once all that waits is stored. A failure is thrown, and is never emptiness.
 * @template Result @param {(shelves: Shelves) => Promise<Result>} work */
export function read(work) {
  const writes = [...waiting.values()];
  return transact("readonly", (stored) => withWrites(stored, writes).then(work));
}

/** @param {Shelves} stored @param {Write[]} writes */
export async function withWrites(stored, writes = [...waiting.values()]) {
  const shelves = layerOver(stored);
  for (const { apply } of writes) await apply(shelves);
  return shelves;
}

/** The spare copies that earlier visits left, by key. @param {RegExp} keys @returns {[string, unknown][]} */
export function spares(keys) {
  const all = localKeys(SPARE).map((key) => key.slice(SPARE.length));
  return all.filter((key) => keys.test(key)).map((key) => [key, readLocal(SPARE + key)]);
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
