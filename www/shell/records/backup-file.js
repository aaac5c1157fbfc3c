// Writes a backup as JSON, an entry at a time, within the size that can be read back.

import { inSlices } from "../long-work.js";
import { leastMissedFirst } from "../storage/replay-space.js";
import { MAX_BACKUP_BYTES } from "./backup-format.js";
import { findBests } from "./ranking.js";

/** @import { Progress } from "../long-work.js" */
/** @import { SavedGame } from "../storage/saves.js" */
/** @typedef {{items: unknown[], results: {result: import("../types.js").Result, record: unknown}[], saves: SavedGame[]}} Backup The oldest results first. */

/** Copying more than this into a file at once would be felt. */
const BYTES_AT_A_TIME = 2 ** 21;

/** @param {string} text */
const encode = (text) => new TextEncoder().encode(text);

/** Old replays give way until it fits; a finished game's save is one too. Says how many went.
 * @param {Backup} backup @param {Map<unknown, Uint8Array<ArrayBuffer>>} encoded @param {number} room */
async function trim({ saves, results }, encoded, room) {
  const finished = saves.filter(({ save }) => save.status !== "playing").reverse();
  // Each is followed by a comma.
  let excess = [...encoded.values()].reduce((sum, bytes) => sum + bytes.length + 1, -room);
  if (excess <= 0) return 0;
  const replays = new Map(results.filter(({ record }) => record).map((entry) => [entry.result, entry]));
  const all = results.map(({ result }) => result).reverse();
  const { bests } = await findBests(all);
  const ranked = leastMissedFirst(all, bests).flatMap((result) => replays.get(result) ?? []);
  let leftOut = 0;
  for (const entry of [...finished, ...ranked]) {
    if (excess <= 0) break;
    excess -= encoded.get(entry)?.length ?? 0;
    if ("result" in entry) encoded.set(entry, encode(JSON.stringify({ result: entry.result })));
    else encoded.delete(entry);
    excess += encoded.get(entry)?.length ?? 0;
    leftOut += 1;
  }
  if (excess > 0)
    throw new Error("unfinished games and levels alone pass the limit of 64 MB; delete some of them");
  return leftOut;
}

/** @param {Backup} backup @param {Progress} progress */
export async function asFile(backup, { reach }) {
  const { items, results, saves, ...head } = backup;
  const entries = [...items, ...results, ...saves];
  /** @type {Map<unknown, Uint8Array<ArrayBuffer>>} */
  const encoded = new Map();
  await inSlices(entries, (entry, done) => {
    reach(done / entries.length);
    encoded.set(entry, encode(JSON.stringify(entry)));
  });
  const frame = encode(JSON.stringify({ ...head, items: [], results: [], saves: [] }));
  const leftOut = await trim(backup, encoded, MAX_BACKUP_BYTES - frame.length);

  /** @param {[string, unknown[]]} field */
  const partsOf = ([name, list]) => {
    const kept = list.flatMap((entry) => encoded.get(entry) ?? []);
    return [`,"${name}":[`, ...kept.flatMap((bytes, index) => (index > 0 ? [",", bytes] : [bytes])), "]"];
  };
  const parts = [
    JSON.stringify(head).slice(0, -1),
    ...Object.entries({ items, results, saves }).flatMap(partsOf),
    "}",
  ];
  /** @type {BlobPart[]} */
  const blobs = [];
  /** @type {BlobPart[]} */
  const pending = [];
  let size = 0;
  await inSlices(parts, (part) => {
    pending.push(part);
    size += part.length;
    if (size < BYTES_AT_A_TIME) return;
    blobs.push(new Blob(pending.splice(0)));
    size = 0;
  });
  const file = new Blob([...blobs, ...pending]);
  return { file, leftOut, saves: saves.filter((save) => encoded.has(save)).length };
}
