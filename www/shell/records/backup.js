// Everything on this device as one file. docs/arcade.md describes the format.

import { button, download, make } from "../dom.js";
import { BACKUP_FORMAT, MAX_BACKUP_BYTES, pickFile } from "../files.js";
import { localKeys, readLocal } from "../local.js";
import { reasonFor } from "../messages.js";
import { leastMissedFirst, listResults, REPLAY_ROOM, readReplay } from "../results.js";
import { listSaves, readSave } from "../saves.js";
import { count, utcDate } from "../scores.js";

/** @import { Result } from "../types.js" */

export const BACKUP_VERSION = 1;

/** A seat in a room belongs to one device, and what waits to be stored is listed with the saves and results.
 * @param {string} key */
export const isBackedUp = (key) => !/^(room|unsaved)\./.test(key);

/** @param {unknown} value */
const bytesOf = (value) => new Blob([JSON.stringify(value)]).size;

/** @param {number} bytes */
const megabytes = (bytes) => `${Math.ceil((bytes / 2 ** 20) * 10) / 10} MB`;

async function gather() {
  const [saves, results] = await Promise.all([listSaves(), listResults()]);
  const values = localKeys("")
    .filter(isBackedUp)
    .sort()
    .map((key) => [key, readLocal(key)]);
  return {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    made: new Date().toISOString(),
    local: Object.fromEntries(values.filter(([, value]) => value !== null)),
    results: await Promise.all(
      leastMissedFirst(results).map(async (result) => ({ result, record: await readReplay(result.id) })),
    ),
    saves: await Promise.all(
      saves.map(async (save) => ({ save, record: (await readSave(save.id))?.record })),
    ),
  };
}

/** What we write we must be able to read, so old replays give way; a finished game's save is one too.
 * Says how many were left out. @param {Awaited<ReturnType<typeof gather>>} backup */
function trim(backup) {
  const finished = backup.saves.filter(({ save }) => save.status !== "playing").reverse();
  let [excess, leftOut] = [bytesOf(backup) - MAX_BACKUP_BYTES, 0];
  for (const entry of [...finished, ...backup.results]) {
    if (excess <= 0) break;
    if (!entry.record) continue;
    excess -= bytesOf(entry.record);
    entry.record = undefined;
    leftOut += 1;
  }
  if (excess > 0) throw new Error("the unfinished games alone pass the limit of 64 MB; delete some of them");
  backup.saves = backup.saves.filter(({ record }) => record);
  return leftOut;
}

async function backUp() {
  const backup = await gather();
  const leftOut = trim(backup);
  download(`curio-backup-${utcDate(Date.now())}.json`, JSON.stringify(backup));
  const held = `Backed up ${count(backup.saves.length, "save")}, ${count(backup.results.length, "result")}, and your stars and settings.`;
  return leftOut > 0 ? `${held} To fit in 64 MB, it leaves out ${count(leftOut, "old replay")}.` : held;
}

/** @param {Result[]} results @param {Set<unknown>} replays */
export function backupSection(results, replays) {
  const status = make("p", { role: "status" });
  const save = async () => {
    status.textContent = await backUp().catch((error) => `The backup failed: ${reasonFor(error)}`);
  };
  const used = results.reduce((sum, { id, bytes }) => sum + (replays.has(id) ? bytes : 0), 0);
  const room = `Replays take ${megabytes(used)} of ${megabytes(REPLAY_ROOM)}. Past that the oldest give way; saves, stars and bests never do.`;
  return [
    make(
      "p",
      {},
      "One file holds every game’s saves, results, replays, stars and settings. Merge it in on another device, and nothing there is lost or lowered.",
    ),
    make(
      "div",
      { class: "row" },
      button("Back up everything", save, "primary"),
      button("Merge a backup", pickFile),
      button("Open a record", pickFile),
    ),
    status,
    make("p", { class: "small" }, `You can also drop either file on any page. ${room}`),
  ];
}
