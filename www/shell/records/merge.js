// Merges a backup into this device. Nothing here is lost or lowered, and merging it again adds nothing.

import { applyDisplay } from "../display.js";
import { readLocal, writeLocal } from "../local.js";
import { loadCatalogue, loadCollection } from "../modules.js";
import { faultyField, prune, shelve, writeMakingRoom } from "../results.js";
import { isSave, newId, shelved } from "../saves.js";
import { count } from "../scores.js";
import { BACKUP_VERSION, isBackedUp } from "./backup.js";
import { digest } from "./digest.js";

/** @import { Shelves } from "../database.js" */
/** @import { Finish } from "../results.js" */
/** @import { Draft } from "../saves.js" */

/** Parts the entries that can be read from those that cannot. Throws if it is no backup at all.
 * @param {Record<string, unknown>} backup */
function read({ version, saves, results, local }) {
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
      if (field) faults.push(`${name}[${index}].${field}`);
      return !field;
    });
  };
  /** @type {Draft[]} */
  const drafts = sound("saves", saves, ({ save, record }) =>
    isSave(save) ? typeof record !== "string" && "record" : "save",
  );
  /** @type {Finish[]} */
  const finishes = sound("results", results, ({ result, record = "" }) =>
    faultyField(result) ? `result.${faultyField(result)}` : typeof record !== "string" && "record",
  );
  return { drafts, finishes, values: Object.entries(local).filter(([key]) => isBackedUp(key)), faults };
}

/** Whether one record is the other, played on. @param {unknown} later @param {unknown} earlier */
function continues(later, earlier) {
  try {
    const [long, short] = [later, earlier].map((record) => JSON.parse(String(record)));
    /** @type {string[]} */
    const checks = short.history.checks;
    const agrees =
      long.start.hash === short.start.hash && checks.every((check, at) => check === long.history.checks[at]);
    return agrees && checks.length > 0 && long.history.steps > short.history.steps;
  } catch {
    return false;
  }
}

/** A game that went different ways on two devices is kept twice. Says whether anything was added.
 * @param {Shelves} shelves @param {Draft} draft */
async function mergeSave(shelves, { save, record }) {
  const ours = await shelved(shelves, save.id);
  const isNewer = !!ours?.save && save.updated > ours.save.updated;
  if (ours && (ours.record === record || (!isNewer && continues(ours.record, record)))) return false;
  const replaces = !ours || (isNewer && continues(record, ours.record));
  const id = replaces ? save.id : `${save.id}-${digest(record)}`;
  if (!replaces && (await shelves.records.get(id))) return false;
  // With a new revision and writer, a tab that has this save open will not write over it.
  shelves.saves.put(id, { ...save, id, revision: (ours?.save?.revision ?? 0) + 1, writer: newId() });
  shelves.records.put(id, { record, previous: replaces ? ours?.record : undefined });
  return true;
}

/** A game says how its own values combine. Of any other, such as a setting, this device's stands.
 * @param {[string, unknown][]} values */
async function localMerger(values) {
  const owners = (await loadCatalogue()).filter(({ id }) => values.some(([key]) => key.startsWith(`${id}.`)));
  const rules = new Map(
    await Promise.all(owners.map(async (it) => /** @type {const} */ ([it.id, await loadCollection(it)]))),
  );
  /** @param {[string, unknown]} value @returns {[string, unknown][]} */
  return ([key, theirs]) => {
    const ours = readLocal(key);
    if (ours === null) return theirs === null ? [] : [[key, theirs]];
    if (JSON.stringify(ours) === JSON.stringify(theirs) || theirs === null) return [];
    const writes = rules.get(key.split(".")[0] ?? "")?.mergeLocal?.(key, ours, theirs) ?? [];
    return writes.filter(([key, value]) => JSON.stringify(readLocal(key)) !== JSON.stringify(value));
  };
}

/** Says what it did. @param {Record<string, unknown>} backup */
export async function mergeBackup(backup) {
  const { drafts, finishes, values, faults } = read(backup);
  const writesFor = await localMerger(values);
  const { saves, results, dropped } = await writeMakingRoom(async (shelves) => {
    const added = { saves: 0, results: 0 };
    for (const draft of drafts) added.saves += Number(await mergeSave(shelves, draft));
    for (const finish of finishes) added.results += Number(await shelve(shelves, finish));
    return { ...added, dropped: await prune(shelves) };
  });
  const kept = values.flatMap((value) => writesFor(value).map((write) => writeLocal(...write)));
  applyDisplay();
  return [
    saves + results + kept.length === 0
      ? "That backup holds nothing new."
      : `Merged in ${count(saves, "save")}, ${count(results, "result")} and ${count(kept.length, "other item")}.`,
    dropped > 0 && `There was no room for ${count(dropped, "old replay")}.`,
    kept.includes(false) && "Some stars or settings could not be stored, so keep the file.",
    faults.length > 0 &&
      `Passed over ${count(faults.length, "damaged item")}: ${faults.slice(0, 3).join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
