// Room for replays: the only thing that is ever given up for something else.

import { newestFirst } from "../calendar.js";
import { notify } from "../notices.js";
import { findBests } from "../records/ranking.js";
import { count } from "../scores.js";
import { StorageFault, transact } from "./database.js";
import { readResult } from "./result-format.js";

/** @import { Result } from "../types.js" */
/** @import { Stores } from "./stores.js" */

export const REPLAY_ROOM = 32 * 2 ** 20;
/** Begins the id of a record that was opened from a file, and belongs to no result. */
export const OPENED = "opened-";

/** @param {string} id */
export const isOpenedFile = (id) => id.startsWith(OPENED);

/** Results in the order in which their replays are given up: the oldest first, and bests last of all.
 * @param {Result[]} results Newest first. @param {Set<string>} bests */
export function leastMissedFirst(results, bests) {
  return results.toReversed().sort((a, b) => Number(bests.has(a.id)) - Number(bests.has(b.id)));
}

/** Every result, newest first; the ids of all replays; and the bytes that the results' replays take.
 * @param {Stores} stores */
export async function replaysHeld({ results, replays }) {
  const stored = (await results.entries()).flatMap(([, result]) => readResult(result) ?? []);
  const all = newestFirst(stored, ({ finished }) => finished);
  const kept = new Set(await replays.keys());
  const used = all.reduce((sum, { id, bytes }) => sum + (kept.has(id) ? bytes : 0), 0);
  return { all, kept, used };
}

/** The ids of the replays that must go for the rest to fit in their room.
 * @param {Awaited<ReturnType<typeof replaysHeld>>} held */
export async function overflow({ all, kept, used }) {
  let excess = used - REPLAY_ROOM;
  if (excess <= 0) return [];
  const { bests, isSure } = await findBests(all);
  const going = [];
  for (const { id, bytes } of leastMissedFirst(all, bests)) {
    if (excess <= 0 || !kept.has(id) || (bests.has(id) && !isSure)) continue;
    going.push(id);
    excess -= bytes;
  }
  return going;
}

/** The ids of the replays that may give way to a write, least missed first. */
async function findExpendable() {
  const { all, kept } = await transact("readonly", replaysHeld);
  const { bests } = await findBests(all);
  const oldestFirst = all.map(({ id }) => id).reverse();
  return [...[...kept].filter(isOpenedFile), ...oldestFirst.filter((id) => kept.has(id) && !bests.has(id))];
}

/** Fewer may have been enough, or room may have come from elsewhere meanwhile. Says how many do not fit back.
 * @param {Map<string, unknown>} dropped Least missed first. */
async function putBack(dropped) {
  const left = [...dropped];
  try {
    for (const [id, record] of left.toReversed()) {
      await transact("readwrite", async ({ replays }) => replays.put(id, record));
      left.pop();
    }
  } catch (error) {
    if (!(error instanceof StorageFault)) throw error;
  }
  return left.length;
}

/**
 * Writes. On a full device it tries again without one old replay, then two, then four, but never a best's.
 * They go in the write's own transaction, so that they stay unless their going lets it succeed.
 * @template Value @param {(stores: Stores) => Promise<Value>} write
 */
export async function writeMakingRoom(write) {
  /** @type {string[] | undefined} */
  let expendable;
  for (let dropping = 0; ; dropping = Math.max(1, dropping * 2)) {
    const going = expendable?.slice(0, dropping) ?? [];
    try {
      const { value, dropped } = await transact("readwrite", async (stores) => {
        const dropped = new Map();
        for (const id of going) {
          dropped.set(id, await stores.replays.get(id));
          stores.replays.delete(id);
        }
        return { value: await write(stores), dropped };
      });
      const lost = await putBack(dropped);
      if (lost > 0)
        notify(`Storage is full, so ${count(lost, "old replay")} made room. Nothing else is lost.`);
      return value;
    } catch (error) {
      if (!(error instanceof StorageFault && error.isFull)) throw error;
      expendable ??= await findExpendable();
      if (going.length === expendable?.length) throw error;
    }
  }
}
