// Finished games. A result is never pruned; its replay is kept while there is room.

import { newestFirst } from "../calendar.js";
import { notify } from "../notices.js";
import { transact } from "./database.js";
import { newId } from "./lineage.js";
import { adoptSpares, post, read } from "./outbox.js";
import { askToPersist } from "./persistence.js";
import { isOpenedFile, OPENED, overflow, replaysHeld } from "./replay-space.js";
import { RESULT_VERSION, readResult } from "./result-format.js";

/** @import { Result } from "../types.js" */
/** @import { Stores } from "./stores.js" */
/** @import { Write } from "./outbox.js" */
/** @typedef {{result: Result, record?: string}} Finish */

/** How many files that were opened to be watched are kept, so that their pages survive a reload. */
const OPENED_KEPT = 12;
/** @type {Map<string, string>} The latest, which can be watched even if storage will not take it. */
const justOpened = new Map();

/** One game is one result, whichever device or attempt is heard of first: the least assisted, dated by the earliest.
 * Two programs may run exactly alike, and then the smaller stands.
 * @param {Result} ours @param {Result} theirs */
function combine(ours, theirs) {
  /** @param {Result} result */
  const assists = ({ assisted }) => `${assisted.length} ${assisted}`;
  const isTie = assists(theirs) === assists(ours);
  const plainer = (isTie ? theirs.value < ours.value : assists(theirs) < assists(ours)) ? theirs : ours;
  const daily = ours.daily ?? theirs.daily;
  return {
    ...plainer,
    finished: Math.min(ours.finished, theirs.finished),
    daily,
    bytes: ours.bytes,
    revised: ours.revised,
  };
}

/** Adds a result, and its replay if that is given. Says whether that changed the result.
 * @param {Stores} stores @param {Finish} finish */
export async function storeResult({ results, replays }, { result, record }) {
  const stored = await results.get(result.id);
  if (Object(stored).version > RESULT_VERSION) return false;
  const ours = readResult(stored);
  const next = ours ? combine(ours, result) : result;
  const isPlainer = `${next.assisted}` !== `${ours?.assisted}` || next.value !== ours?.value;
  const isLaterTelling =
    (result.revised ?? 0) > (ours?.revised ?? 0) && `${result.assisted}` === `${next.assisted}`;
  // The replay of a larger program would not bear out the value that stands.
  const fillsGap = async () => result.value === next.value && !(await replays.get(result.id));
  const takesReplay = !!record && (isPlainer || isLaterTelling || (await fillsGap()));
  const isChanged = isPlainer || next.finished !== ours?.finished || next.daily !== ours.daily;
  if (takesReplay) replays.put(result.id, record);
  if (takesReplay || isChanged)
    results.put(result.id, takesReplay ? { ...next, bytes: record.length, revised: result.revised } : next);
  return isChanged;
}

/** @param {Finish} finish @returns {Write} */
const writeOf = (finish) => ({
  key: `result.${finish.result.id}`,
  subject: "results",
  spare: finish,
  apply: (stores) => storeResult(stores, finish),
});

/** @param {Finish} finish */
export function keepResult(finish) {
  // If it cannot be done now, it is done after the next game.
  post(writeOf(finish))
    .then(prune)
    .catch(() => {});
  askToPersist();
}

/** Drops replays until the rest fit in their room. */
async function prune() {
  const going = await overflow(await read(replaysHeld));
  if (going.length === 0) return;
  /** @param {Stores} stores */
  const apply = async ({ replays }) => going.map((id) => replays.delete(id));
  await post({ key: "prune", subject: "results", apply });
}

adoptSpares(/^result\./, (spare) => {
  const result = readResult(Object(spare).result);
  return result && writeOf({ result, record: Object(spare).record });
});

/** Newest first. @param {Stores} stores */
export async function resultsOn({ results }) {
  const stored = (await results.entries()).map(([, result]) => result);
  const sound = newestFirst(
    stored.flatMap((result) => readResult(result) ?? []),
    ({ finished }) => finished,
  );
  return { results: sound, damaged: stored.length - sound.length };
}

/** Newest first. @param {string} [game] */
export async function listResults(game) {
  const { results, damaged } = await read(resultsOn);
  const text =
    "A stored result is damaged, or from a newer release, and cannot be listed. It has been left as it is.";
  if (damaged > 0) notify(text, { once: true });
  return results.filter((result) => !game || result.game === game);
}

/** The ids of the results that still have their replays. */
export const listReplays = async () => new Set(await read(({ replays }) => replays.keys()));

/** @param {string} id */
export async function readReplay(id) {
  const record = justOpened.get(id) ?? (await read(({ replays }) => replays.get(id)));
  return typeof record === "string" ? record : undefined;
}

/** Keeps a record that belongs to no result, and gives its id. Its file still exists, so nothing makes room for it.
 * @param {string} record */
export async function keepOpened(record) {
  const id = `${OPENED}${Date.now()}-${newId()}`;
  justOpened.clear();
  justOpened.set(id, record);
  await transact("readwrite", async ({ replays }) => {
    const opened = (await replays.keys()).filter(isOpenedFile);
    const latest = newestFirst(opened, (key) => Number(key.split("-")[1]) || 0);
    for (const key of latest.slice(OPENED_KEPT - 1)) replays.delete(key);
    replays.put(id, record);
  }).catch(() => notify("That record could not be stored, so it will need opening again after a reload."));
  return id;
}
