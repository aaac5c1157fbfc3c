// Merges a backup into this device. Nothing here is lost or lowered, and merging it again adds nothing.

import { newestFirst } from "../calendar.js";
import { changeSettings } from "../display.js";
import { reasonFor } from "../messages.js";
import { count } from "../scores.js";
import { isSetting, replaceSettings, storedSettings } from "../settings.js";
import { announceChange } from "../storage/changes.js";
import { StorageFault, transact } from "../storage/database.js";
import { isEntry, mergeItems } from "../storage/items.js";
import { migrateLocal, moveInLocal } from "../storage/migration.js";
import { settled } from "../storage/outbox.js";
import { askToPersist } from "../storage/persistence.js";
import { leastMissedFirst, REPLAY_ROOM, replaysHeld } from "../storage/replay-space.js";
import { faultyField, readResult } from "../storage/result-format.js";
import { storeResult } from "../storage/results.js";
import { isSave, mergeSaves } from "../storage/saves.js";
import { BACKUP_VERSION } from "./backup-format.js";
import { findBests } from "./ranking.js";

/** @import { Progress } from "../long-work.js" */
/** @import { Entry } from "../storage/items.js" */
/** @import { Finish } from "../storage/results.js" */
/** @import { SavedGame } from "../storage/saves.js" */
/** @import { Stores } from "../storage/stores.js" */

/** Parts the entries that can be read from those that cannot. Throws if it is no backup at all.
 * @param {Record<string, unknown>} backup */
async function read({ version, saves, results, items, local }) {
  if (!Number.isInteger(version) || Number(version) < 1)
    throw new Error("version: must be a whole number from 1");
  if (Number(version) > BACKUP_VERSION)
    throw new Error(
      `version: made by a newer release (version ${version}; this release reads up to ${BACKUP_VERSION})`,
    );
  if (!(local instanceof Object) || Array.isArray(local)) throw new Error("local: must be an object");
  /** @type {string[]} */
  const faults = [];
  /** @param {string} name @param {unknown} list @param {(entry: Record<string, unknown>) => string | false} faultIn */
  const sound = (name, list, faultIn) => {
    if (!Array.isArray(list)) throw new Error(`${name}: must be a list`);
    return list.filter((entry, index) => {
      const field = faultIn(Object(entry));
      if (field !== false) faults.push(`${name}[${index}]${field}`);
      return field === false;
    });
  };
  /** @type {SavedGame[]} */
  const games = sound("saves", saves, ({ save, record }) =>
    isSave(save) ? typeof record !== "string" && ".record" : ".save",
  );
  const finished = sound("results", results, ({ result, record = "" }) =>
    faultyField(result) ? `.result.${faultyField(result)}` : typeof record !== "string" && ".record",
  );
  const values = Object.entries(local);
  /** @type {Entry[]} */
  const entries =
    version === 1 ? (await migrateLocal(values)).entries : sound("items", items, (it) => !isEntry(it) && "");
  return {
    games: games.map(({ save, record }) => ({ save: { ...save, merged: true }, record })),
    entries: entries.map(([key, item]) => /** @type {Entry} */ ([key, { ...item, merged: true }])),
    finishes: finished.map(
      ({ result, record }) => /** @type {Finish} */ ({ result: readResult(result), record }),
    ),
    settings: Object.fromEntries(values.filter(([key, value]) => isSetting(key) && value !== null)),
    faults,
  };
}

/** If their replays will not all fit, those of bests come first. @param {Finish[]} finishes */
async function mostMissedFirst(finishes) {
  const records = new Map(finishes.map(({ result, record }) => [result, record]));
  const results = newestFirst([...records.keys()], ({ finished }) => finished);
  const { used } = await transact("readonly", replaysHeld);
  const needed = finishes.reduce((sum, { record = "" }) => sum + record.length, used);
  const bests = needed > REPLAY_ROOM ? (await findBests(results)).bests : new Set();
  return leastMissedFirst(results, bests)
    .reverse()
    .map((result) => ({ result, record: records.get(result) }));
}

/** No replay of this device's ever makes way for a backup's, so those come in only as far as there is room.
 * @param {Stores} stores @param {Finish[]} finishes @param {number} room In bytes. @param {Progress["reach"]} reach */
async function mergeResults(stores, finishes, room, reach) {
  const { kept, used } = await replaysHeld(stores);
  const tally = { results: 0, replays: 0, leftOut: 0 };
  let free = room - used;
  for (const [done, { result, record }] of finishes.entries()) {
    reach(done / finishes.length);
    const needed = kept.has(result.id) ? 0 : (record?.length ?? 0);
    const fits = needed === 0 || needed <= free;
    const isNew = await storeResult(stores, { result, record: fits ? record : undefined });
    free -= fits ? needed : 0;
    tally.results += Number(isNew);
    tally.replays += Number(!isNew && fits && needed > 0);
    tally.leftOut += Number(!fits);
  }
  return tally;
}

/** All or nothing. On a full device it tries again without the replays. @param {Awaited<ReturnType<typeof read>>} backup @param {Progress} progress */
async function store({ games, finishes, entries }, { reach }) {
  await moveInLocal();
  await settled();
  try {
    const ordered = await mostMissedFirst(finishes);
    /** @param {number} room */
    const mergeWith = (room) =>
      transact("readwrite", async (stores) => ({
        saves: await mergeSaves(stores, games, (share) => reach(share / 2)),
        items: await mergeItems(stores, entries),
        ...(await mergeResults(stores, ordered, room, (share) => reach((1 + share) / 2))),
      }));
    return await mergeWith(REPLAY_ROOM).catch((error) => {
      if (error instanceof StorageFault && error.isFull) return mergeWith(0);
      throw error;
    });
  } catch (error) {
    throw new Error(`${reasonFor(error)}. Nothing here has changed.`);
  }
}

/** Keys and settings only make sense as a set, and suit one device, so they come whole and only when asked for.
 * @param {Record<string, unknown>} theirs */
function settingsOffer(theirs) {
  const sorted = Object.entries(theirs).sort(([a], [b]) => (a < b ? -1 : 1));
  if (sorted.length === 0 || JSON.stringify(sorted) === JSON.stringify(Object.entries(storedSettings())))
    return undefined;
  const run = () =>
    changeSettings("The backup’s settings and keys are now in use.", () => replaceSettings(theirs));
  return { label: "Use its settings", run };
}

/** Says what it did, and what more it can do. @param {Record<string, unknown>} content @param {Progress} progress */
export async function mergeBackup(content, progress) {
  const backup = await read(content);
  const { saves, results, replays, items, leftOut } = await store(backup, progress);
  announceChange();
  askToPersist();
  const { faults } = backup;
  const offer = settingsOffer(backup.settings);
  const counts = Object.entries({ save: saves, result: results, "other item": items + replays });
  const news = counts.flatMap(([noun, number]) => (number > 0 ? count(number, noun) : []));
  const report = [
    news.length > 0
      ? `Merged in ${new Intl.ListFormat("en-GB").format(news)}.`
      : "That backup holds no new progress.",
    leftOut > 0 && `There was no room for ${count(leftOut, "old replay")} of the backup’s, so keep the file.`,
    faults.length > 0 && `Skipped ${count(faults.length, "damaged item")}: ${faults.slice(0, 3).join(", ")}.`,
    offer && "This device keeps its own settings and keys.",
  ];
  return { report: report.filter(Boolean).join(" "), offer };
}
