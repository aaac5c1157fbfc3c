/** @import { Beat } from "../../types/core.js" */

const POLL_MS = 80;
/** A beat is handed over this far ahead, which outlasts any usual stall of the page. */
const LOOK_AHEAD_SECONDS = 0.3;
/** The first beat, or the first after a longer stall, is this far off. */
const LEAD_SECONDS = 0.05;

/**
 * @typedef {object} Clock
 * @property {() => number} now The audio's own time, in seconds.
 * @property {(run: () => void, milliseconds: number) => () => void} every Returns the function that ends it.
 */

/** Hands each beat over a little before it is due, with its exact time. The page's timers are too rough to keep time,
 * and the audio's clock cannot call back. Returns the function that stops it.
 * @param {() => Beat | undefined} nextBeat Gives nothing while there should be no music.
 * @param {(beat: Beat, time: number) => void} play
 * @param {Clock} clock */
export function schedule(nextBeat, play, clock) {
  let due = -Infinity;
  const poll = () => {
    const now = clock.now();
    // Time that was missed is not made up, since its notes would all come at once.
    if (due < now) due = now + LEAD_SECONDS;
    while (due < now + LOOK_AHEAD_SECONDS) {
      const beat = nextBeat();
      if (!beat) return;
      play(beat, due);
      due += beat.seconds;
    }
  };
  return clock.every(poll, POLL_MS);
}
