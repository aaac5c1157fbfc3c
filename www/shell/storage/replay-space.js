// Room for replays: the only thing that is ever given up for something else.

import { notify } from "../messages.js";
import { bestsOf, count, newestFirst } from "../scores.js";
import { StorageFault, transact } from "./database.js";
import { isResult } from "./result-format.js";

/** @import { Result } from "../types.js" */
/** @import { Stores } from "./stores.js" */

export const REPLAY_ROOM = 32 * 2 ** 20;
/** Begins the id of a record that was opened from a file, and belongs to no result. */
export const OPENED = "opened-";

/** @param {string} id */
export const isOpenedFile = (id) => id.startsWith(OPENED);

/** Results in the order in which their replays are given up: the oldest first, and bests last of all.
 * @param {Result[]} results Newest first. */
export function leastMissedFirst(results) {
  const bests = new Set(bestsOf(results));
  return results.toReversed().sort((a, b) => Number(bests.has(a)) - Number(bests.has(b)));
}

/** The results that have their replays, least missed first; which are bests; and the bytes that they take.
 * @param {Stores} stores */
export async function replaysHeld({ results, replays }) {
  const stored = (await results.entries()).map(([, result]) => result);
  const all = newestFirst(stored.filter(isResult), ({ finished }) => finished);
  const kept = new Set(await replays.keys());
  const holders = leastMissedFirst(all).filter(({ id }) => kept.has(id));
  return { holders, bests: new Set(bestsOf(all)), used: holders.reduce((sum, { bytes }) => sum + bytes, 0) };
}

/** Drops replays until the rest fit in their room. @param {Stores} stores */
export async function prune(stores) {
  const { holders, used } = await replaysHeld(stores);
  let excess = used - REPLAY_ROOM;
  for (const { id, bytes } of holders) {
    if (excess <= 0) break;
    stores.replays.delete(id);
    excess -= bytes;
  }
}

/** The ids of the replays that may give way to a write, least missed first. @param {Stores} stores */
async function expendableOn(stores) {
  const { holders, bests } = await replaysHeld(stores);
  const opened = (await stores.replays.keys()).filter(isOpenedFile);
  return [...opened, ...holders.filter((result) => !bests.has(result)).map(({ id }) => id)];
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
      expendable ??= await transact("readonly", expendableOn);
      if (going.length === expendable?.length) throw error;
    }
  }
}
