// Gathers everything on this device, and hands it over as one file. docs/storage.md describes the format.

import { utcDate } from "../calendar.js";
import { download } from "../download.js";
import { withProgress } from "../long-work.js";
import { reasonFor } from "../messages.js";
import { notify } from "../notices.js";
import { count } from "../scores.js";
import { storedSettings } from "../settings.js";
import { announceChange } from "../storage/changes.js";
import { itemsOn } from "../storage/items.js";
import { moveInLocal } from "../storage/migration.js";
import { isBehind, read, withWrites } from "../storage/outbox.js";
import { noteDone } from "../storage/persistence.js";
import { resultsOn } from "../storage/results.js";
import { savedGamesOn } from "../storage/saves.js";
import { EMPTY } from "../storage/stores.js";
import { asFile } from "./backup-file.js";
import { BACKUP_FORMAT, BACKUP_VERSION } from "./backup-format.js";

/** @import { Progress } from "../long-work.js" */
/** @import { Stores } from "../storage/stores.js" */

/** @param {Stores} stores */
async function gather(stores) {
  const saved = await savedGamesOn(stores);
  const finished = await resultsOn(stores);
  const results = finished.results.toReversed().map(async (result) => ({
    result,
    record: await stores.replays.get(result.id),
  }));
  const backup = {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    made: new Date().toISOString(),
    local: storedSettings(),
    items: (await itemsOn(stores)).filter(([, { deleted }]) => !deleted),
    results: await Promise.all(results),
    saves: saved.games.filter(({ save }) => !save.deleted),
  };
  return { backup, damaged: saved.damaged + finished.damaged };
}

/** With storage out of reach, what is waiting for it is all that can be rescued. @param {unknown} error @param {Progress} progress */
async function rescue(error, progress) {
  if (!isBehind()) throw error;
  const { backup } = await gather(await withWrites(EMPTY));
  download(`curio-unsaved-${utcDate(Date.now())}.json`, (await asFile(backup, progress)).file);
  return `This is not a whole backup, since ${reasonFor(error)}. The file holds only the progress that could not be saved.`;
}

/** @param {Awaited<ReturnType<typeof gather>>} gathered @param {Progress} progress */
async function write({ backup, damaged }, progress) {
  const { file, saves, leftOut } = await asFile(backup, progress);
  download(`curio-backup-${utcDate(Date.now())}.json`, file);
  noteDone("backedUp");
  announceChange();
  const games = `${count(saves, "save")}, ${count(backup.results.length, "result")}`;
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
  /** @param {Progress} progress */
  const work = (progress) =>
    moveInLocal()
      .then(() => read(gather))
      .then(
        (gathered) => write(gathered, progress),
        (error) => rescue(error, progress),
      );
  return withProgress("Backing up", work).catch((error) => `No backup was made: ${reasonFor(error)}.`);
}

export const backUpAndTell = async () => notify(await backUp(), { lasting: true });
