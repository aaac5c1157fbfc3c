// Finished games. A result is kept for good; its replay is kept while there is room.

import { isDurable, transact } from "./database.js";
import { localKeys, readLocal, writeLocal } from "./local.js";
import { notify } from "./messages.js";
import { bestsOf, isDate } from "./scores.js";

/** @import { Shelves } from "./database.js" */
/** @import { Result } from "./types.js" */
/** @typedef {{result: Result, record?: string}} Finish */

export const RESULT_VERSION = 1;
export const REPLAY_ROOM = 32 * 2 ** 20;
/** A result waits under this key until the database has it, in case the page closes first. */
const WAITING = "unsaved.result.";

/** @param {unknown} value */
const isText = (value) => typeof value === "string" && value.length <= 200;
/** @param {unknown} value */
const isTexts = (value) => Array.isArray(value) && value.every(isText);
/** @param {unknown} value */
const isFlag = (value) => typeof value === "boolean";
/** @param {unknown} value */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @type {Record<keyof Result, (value: unknown) => boolean>} */
const FIELDS = {
  version: (value) => value === RESULT_VERSION,
  id: isText,
  game: isText,
  seed: isText,
  rules: isCount,
  options: (value) => value instanceof Object && Object.values(value).every((it) => typeof it !== "object"),
  mode: isText,
  won: isFlag,
  value: Number.isSafeInteger,
  fewest: isFlag,
  verdict: isText,
  trophies: isTexts,
  assisted: isTexts,
  repeatable: isFlag,
  finished: (value) => isCount(value) && new Date(Number(value)).getTime() >= 0,
  daily: (value) => value === undefined || isDate(value),
  bytes: isCount,
};

/** The first field of a stored result that makes no sense, if any. @param {unknown} stored */
export const faultyField = (stored) =>
  Object.entries(FIELDS).find(([name, isSound]) => !isSound(Object(stored)[name]))?.[0];

/** @param {unknown} stored @returns {stored is Result} */
const isResult = (stored) => !faultyField(stored);

/** @param {Result[]} results */
const newestFirst = (results) => results.sort((a, b) => b.finished - a.finished);

/** Results in the order in which their replays are given up: the oldest first, and bests last of all.
 * @param {Result[]} results Newest first. */
export function leastMissedFirst(results) {
  const bests = new Set(bestsOf(results));
  return results.toReversed().sort((a, b) => Number(bests.has(a)) - Number(bests.has(b)));
}

/** Drops replays until the rest fit, and says how many went.
 * @param {Shelves} shelves @param {(used: number) => number} roomFor Bytes to keep, given those in use. */
export async function prune({ results, replays }, roomFor = () => REPLAY_ROOM) {
  const [all, kept] = [newestFirst((await results.all()).filter(isResult)), new Set(await replays.keys())];
  const holders = leastMissedFirst(all).filter(({ id }) => kept.has(id));
  let used = holders.reduce((sum, { bytes }) => sum + bytes, 0);
  const room = roomFor(used);
  let dropped = 0;
  for (const { id, bytes } of holders) {
    if (used <= room) break;
    replays.delete(id);
    used -= bytes;
    dropped += 1;
  }
  return dropped;
}

/** Writes; if the device is full, gives up half of the replays and tries once more.
 * @template Value @param {(shelves: Shelves) => Promise<Value>} write */
export async function writeMakingRoom(write) {
  try {
    return await transact("readwrite", write);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "QuotaExceededError")) throw error;
    if (await transact("readwrite", (shelves) => prune(shelves, (used) => used / 2)))
      notify("Storage is full, so some old replays were dropped. Saves, stars and bests are all kept.");
    return transact("readwrite", write);
  }
}

/** Adds a result and its replay, and says whether the result was new. The same game is only ever
 * one result, which counts as unassisted if it ever was. @param {Shelves} shelves @param {Finish} finish */
export async function shelve({ results, replays }, { result, record }) {
  const stored = await results.get(result.id);
  const stands = isResult(stored)
    ? stored.assisted.length === 0 || result.assisted.length > 0
    : Object(stored).version > RESULT_VERSION;
  if (!stands) results.put(result.id, { ...result, bytes: record?.length ?? result.bytes });
  if (record && !(stands && (await replays.get(result.id)))) replays.put(result.id, record);
  return !stands;
}

/** @param {Finish} finish */
export async function keepResult(finish) {
  const { result } = finish;
  writeLocal(WAITING + result.id, finish);
  const stored = await writeMakingRoom((shelves) => shelve(shelves, finish).then(() => prune(shelves))).then(
    () => true,
    () => false,
  );
  if (!stored) notify("This game’s replay could not be kept; storage may be full.");
  writeLocal(WAITING + result.id, stored && (await isDurable()) ? null : { result });
}

function waiting() {
  const finishes = localKeys(WAITING).map((key) => /** @type {Finish | null} */ (readLocal(key)));
  return finishes.flatMap((finish) => (finish && isResult(finish.result) ? finish : []));
}

const ready = Promise.all(waiting().map(keepResult));

/** Newest first. @param {string} [game] */
export async function listResults(game) {
  await ready;
  const unstored = waiting().map(({ result }) => result);
  /** @type {unknown[]} */
  const stored = await transact("readonly", ({ results }) => results.all()).catch(() => []);
  if (!stored.every(isResult))
    notify(
      "A stored result is damaged, or from a newer release, and cannot be listed. It has been left as it is.",
    );
  const all = new Map([...unstored, ...stored.filter(isResult)].map((result) => [result.id, result]));
  return newestFirst([...all.values()].filter((result) => !game || result.game === game));
}

/** The ids of the results that still have their replays. */
export async function listReplays() {
  await ready;
  return new Set(await transact("readonly", ({ replays }) => replays.keys()).catch(() => []));
}

/** @param {string} id */
export async function readReplay(id) {
  await ready;
  const record = await transact("readonly", ({ replays }) => replays.get(id));
  return typeof record === "string" ? record : undefined;
}
