// Everything on this device as one file. docs/storage.md describes the format.

import { download } from "../dom.js";
import { notify, reasonFor } from "../messages.js";
import { count, utcDate } from "../scores.js";
import { storedSettings } from "../settings.js";
import { announceChange } from "../storage/changes.js";
import { itemsOn, moveInLocal } from "../storage/items.js";
import { isBehind, read, withWrites } from "../storage/outbox.js";
import { noteDone } from "../storage/persistence.js";
import { resultsOn } from "../storage/results.js";
import { leastMissedFirst } from "../storage/room.js";
import { savedGamesOn } from "../storage/saves.js";
import { EMPTY } from "../storage/shelves.js";
import { BACKUP_FORMAT, BACKUP_VERSION, MAX_BACKUP_BYTES } from "./backup-format.js";

/** @import { Shelves } from "../storage/shelves.js" */

/** @param {unknown} value */
const bytesOf = (value) => new Blob([JSON.stringify(value)]).size;

/** @param {Shelves} shelves */
async function gather(shelves) {
  const saved = await savedGamesOn(shelves);
  const finished = await resultsOn(shelves);
  const results = leastMissedFirst(finished.results).map(async (result) => ({
    result,
    record: await shelves.replays.get(result.id),
  }));
  const backup = {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    made: new Date().toISOString(),
    local: storedSettings(),
    items: (await itemsOn(shelves)).filter(([, { deleted }]) => !deleted),
    results: await Promise.all(results),
    saves: saved.games.filter(({ save }) => !save.deleted),
  };
  return { backup, damaged: saved.damaged + finished.damaged };
}

/** What we write we must be able to read, so old replays give way; a finished game's save is one too.
 * Says how many were left out. @param {Awaited<ReturnType<typeof gather>>["backup"]} backup */
function trim(backup) {
  const finished = backup.saves.filter(({ save }) => save.status !== "playing").reverse();
  /** @type {{record: unknown}[]} */
  const replays = [...finished, ...backup.results];
  let excess = bytesOf(backup) - MAX_BACKUP_BYTES;
  let leftOut = 0;
  for (const entry of replays) {
    if (excess <= 0) break;
    if (!entry.record) continue;
    excess -= bytesOf(entry.record);
    entry.record = undefined;
    leftOut += 1;
  }
  if (excess > 0)
    throw new Error("unfinished games and levels alone pass the limit of 64 MB; delete some of them");
  backup.saves = backup.saves.filter(({ record }) => record);
  return leftOut;
}

/** With storage out of reach, what is waiting for it is all that can be rescued. @param {unknown} error */
async function rescue(error) {
  if (!isBehind()) throw error;
  const { backup } = await gather(await withWrites(EMPTY));
  download(`curio-unsaved-${utcDate(Date.now())}.json`, JSON.stringify(backup));
  return `This is not a whole backup, since ${reasonFor(error)}. The file holds only the progress that could not be saved.`;
}

/** @param {Awaited<ReturnType<typeof gather>>} gathered */
function write({ backup, damaged }) {
  const leftOut = trim(backup);
  download(`curio-backup-${utcDate(Date.now())}.json`, JSON.stringify(backup));
  noteDone("backedUp");
  announceChange();
  const games = `${count(backup.saves.length, "save")}, ${count(backup.results.length, "result")}`;
  return [
    `Backed up ${games}, and your stars, programs, levels and settings.`,
    leftOut > 0 && `To fit in 64 MB, it leaves out ${count(leftOut, "old replay")}.`,
    damaged > 0 && `It leaves out ${count(damaged, "damaged item")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Says how it went. */
export function backUp() {
  return moveInLocal()
    .then(() => read(gather))
    .then(write, rescue)
    .catch((error) => `No backup was made: ${reasonFor(error)}.`);
}

export const backUpAndTell = async () => notify(await backUp(), { lasting: true });
