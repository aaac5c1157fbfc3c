// Stored games.

import { isDate, newestFirst } from "../calendar.js";
import { inSlices } from "../long-work.js";
import { notify } from "../notices.js";
import { erase } from "./bin.js";
import { firstLineage, isLineage, isStamp, placeFor, reconcile } from "./lineage.js";
import { adoptSpares, post, read } from "./outbox.js";
import { askToPersist } from "./persistence.js";

/** @import { Save } from "../types.js" */
/** @import { Stamp } from "./lineage.js" */
/** @import { Write } from "./outbox.js" */
/** @import { Stores } from "./stores.js" */
/** @typedef {{record: unknown, previous?: unknown}} Records The latest record, and the one it replaced. */
/** @typedef {{save: Save, record: string}} SavedGame */

/** @param {import("../types.js").Challenge} challenge */
const isChallenge = ({ value, name = "", data = "" }) =>
  Number.isSafeInteger(value) && typeof name === "string" && typeof data === "string";

/** @param {import("../types.js").DailyOrChallenge} occasion */
const isDailyOrChallenge = ({ daily, challenge }) =>
  challenge ? isChallenge(challenge) && (daily === undefined || isDate(daily)) : isDate(daily);

/** @param {unknown} stored @returns {stored is Save} */
export function isSave(stored) {
  const save = /** @type {Partial<Save> | null | undefined} */ (stored);
  const texts = [save?.id, save?.game, save?.seed, save?.status, save?.heading];
  const numbers = [save?.steps, save?.updated, new Date(Number(save?.updated)).getTime()];
  const known = !!save?.options && (!save.occasion || isDailyOrChallenge(save.occasion));
  const isTraced = save?.lineage === undefined || isLineage(save.lineage);
  return (
    texts.every((text) => typeof text === "string") && numbers.every(Number.isFinite) && known && isTraced
  );
}

/** @param {unknown} stored @returns {stored is SavedGame} */
const isSavedGame = (stored) => isSave(Object(stored).save) && typeof Object(stored).record === "string";

/** A daily and the same moves played for practice are two games. @param {Save | undefined} save @param {unknown} record */
const contentOf = (save, record) =>
  save?.occasion ? `${JSON.stringify(save.occasion)}${record}` : `${record}`;

/** @param {Save | undefined} save @param {unknown} record */
export const lineageOf = (save, record) =>
  save?.lineage ?? firstLineage(save?.id ?? "", contentOf(save, record));

/** A save and its records, as far as they can be read. @param {Stores} stores @param {string} id */
async function readWithRecords({ saves, records }, id) {
  const [save, kept] = await Promise.all([saves.get(id), records.get(id)]);
  if (!kept) return undefined;
  const { record, previous } = /** @type {Records} */ (kept);
  return { record, previous, save: isSave(save) ? save : undefined };
}

/** @param {Stores} stores @param {SavedGame} game */
async function put(stores, { save, record }) {
  const old = await readWithRecords(stores, save.id);
  stores.saves.put(save.id, save);
  if (old?.record !== record) stores.records.put(save.id, { record, previous: old?.record });
}

/** @param {SavedGame} game @param {Stamp} stamp @returns {Write<string>} */
function writeOf({ save, record }, stamp) {
  /** @param {Stores} stores */
  const apply = async (stores) => {
    const { id, isStale } = await placeFor(save.id, stamp, async (id) => {
      const stored = await readWithRecords(stores, id);
      return stored && lineageOf(stored.save, stored.record);
    });
    if (!isStale) await put(stores, { save: { ...save, id, lineage: [stamp.vector] }, record });
    return id;
  };
  return { key: stamp.writer, subject: "anything", spare: { save, record, stamp }, apply };
}

/**
 * Stores a game. If another tab has moved that save on, this one becomes a save of its own.
 * @param {SavedGame} game @param {Stamp} stamp @returns {Promise<string | undefined>} Its id, once it is stored.
 */
export async function writeSave(game, stamp) {
  if (game.save.steps > 0) askToPersist();
  return (await post(writeOf(game, stamp)))?.value;
}

/** Newest first, with those in the bin. @param {Stores} stores */
async function savesOn({ saves }) {
  const stored = (await saves.entries()).map(([, save]) => save);
  const sound = newestFirst(stored.filter(isSave), ({ updated }) => updated);
  return { saves: sound, damaged: stored.length - sound.length };
}

/** Every save with its record, and how many cannot be read. @param {Stores} stores */
export async function savedGamesOn(stores) {
  const { saves, damaged } = await savesOn(stores);
  const stored = await Promise.all(saves.map(({ id }) => readWithRecords(stores, id)));
  const games = stored.map((game) => ({ save: game?.save, record: game?.record })).filter(isSavedGame);
  return { games, damaged: damaged + saves.length - games.length };
}

/** Newest first. @param {{deleted?: boolean}} [wanted] Whether to list those in the bin too. */
export async function listSaves({ deleted = false } = {}) {
  const { saves, damaged } = await read(savesOn);
  if (damaged > 0)
    notify("A stored game is damaged and cannot be listed. It has been left as it is.", { once: true });
  return saves.filter((save) => deleted || !save.deleted);
}

/** @param {string} id */
export const readSave = (id) => read((stores) => readWithRecords(stores, id));

/** @param {SavedGame} game */
const versionOf = (game) => ({
  ...game,
  id: game.save.id,
  content: contentOf(game.save, game.record),
  lineage: lineageOf(game.save, game.record),
  isDeleted: !!game.save.deleted,
});

/** @param {unknown} value @returns {string[]} */
const textsIn = (value) =>
  typeof value === "string" ? [value] : value instanceof Object ? Object.values(value).flatMap(textsIn) : [];

/** A save with no lineage is taken for an earlier state of another only if that passes all of its check values,
 * and holds every word of its notes, which is where a player's own words are.
 * @param {SavedGame} later @param {SavedGame} earlier */
function continues(later, earlier) {
  if (earlier.save.lineage || later.save.steps <= earlier.save.steps) return false;
  if (later.save.updated < earlier.save.updated) return false;
  try {
    const long = JSON.parse(later.record);
    const short = JSON.parse(earlier.record);
    /** @type {string[]} */
    const checks = short.history.checks;
    const agrees = checks.every((check, at) => check === long.history.checks[at]);
    const words = new Set(textsIn(long.latest.notes));
    const losesNoWord = textsIn(short.latest.notes).every((text) => words.has(text));
    return (
      agrees &&
      losesNoWord &&
      long.start.hash === short.start.hash &&
      (checks.length > 0 || short.history.steps === 0)
    );
  } catch {
    return false;
  }
}

/** Takes in games from elsewhere, and says how many were new.
 * @param {Stores} stores @param {SavedGame[]} games @param {(share: number) => void} [reach] */
export async function mergeSaves(stores, games, reach) {
  const { games: ours } = await savedGamesOn(stores);
  /** @type {ReturnType<typeof versionOf>[]} */
  const versions = [];
  // Only a request lets the page in while keeping the transaction open.
  await inSlices(
    [...ours, ...games],
    (game) => versions.push(versionOf(game)),
    () => stores.saves.get(""),
  );
  const used = await stores.records.keys();
  const { writes, removals } = reconcile(
    versions.slice(0, ours.length),
    versions.slice(ours.length),
    continues,
    used,
  );
  for (const id of removals) erase(stores, "saves", id);
  for (const [done, { id, version, lineage }] of writes.entries()) {
    reach?.(done / writes.length);
    const isUntraced = !version.save.lineage && JSON.stringify(lineage) === JSON.stringify(version.lineage);
    const save = { ...version.save, id, lineage: isUntraced ? undefined : lineage, deleted: undefined };
    await put(stores, { save, record: version.record });
  }
  return writes.filter(({ isNew }) => isNew).length;
}

adoptSpares(/^[^.]+$/, (spare) => {
  if (!isSavedGame(spare)) return undefined;
  const { stamp } = Object(spare);
  return isStamp(stamp)
    ? writeOf(spare, stamp)
    : { subject: "anything", apply: (stores) => mergeSaves(stores, [spare]) };
});
