// Keeps a game that was played in a room among this device's results, with its replay.

import { releaseUrl } from "../modules.js";
import { RESULT_VERSION } from "../storage/result-format.js";
import { keepResult, listResults } from "../storage/results.js";

/** @import { Transcribed } from "../../types/core.js" */

/** A host can send anything, so it is not let start workers or add results faster than games could end. */
const MAX_WAITING = 3;
const REST_MS = 5000;
/** Many times what the longest game takes. */
const DEADLINE_MS = 120_000;

let waiting = 0;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @param {{game: string, transcript: Uint8Array, seat: number}} played @returns {Promise<Transcribed>} */
function transcribe(played) {
  const worker = new Worker(releaseUrl("shell/transcript-worker.js"), { type: "module" });
  return new Promise((resolve, reject) => {
    worker.addEventListener("message", ({ data }) =>
      data.fault ? reject(new Error(data.fault)) : resolve(data),
    );
    worker.addEventListener("error", () => reject(new Error("part of the site did not load")));
    setTimeout(() => reject(new Error("it takes too long to replay")), DEADLINE_MS);
    worker.postMessage(played);
  }).finally(() => worker.terminate());
}

/** It goes on if the room is left meanwhile. A room sends its last game again to a player who comes back.
 * @param {string} game @param {Uint8Array} transcript @param {number} seat */
export async function keepTranscript(game, transcript, seat) {
  if (waiting >= MAX_WAITING) throw new Error("the room is sending games too fast");
  waiting += 1;
  const transcribed = queue
    .then(() => transcribe({ game, transcript, seat }))
    .finally(() => {
      waiting -= 1;
    });
  queue = transcribed.catch(() => {}).then(() => new Promise((resolve) => setTimeout(resolve, REST_MS)));
  const { id, result, record } = await transcribed;
  const known = await listResults(game).catch(() => []);
  keepResult({
    result: { version: RESULT_VERSION, id, ...result, finished: Date.now(), bytes: record.length },
    record,
  });
  return { id, isNew: known.every((other) => other.id !== id) };
}
