// Plays a game's music as it goes. It is loaded only once there is some to play.

import { Band } from "./band.js";
import { schedule } from "./scheduler.js";

/** @import { Music } from "./sound.js" */

/** Returns the function that fades it out over some seconds. @param {Music} music @param {AudioNode} destination */
export function playMusic({ reverb, nextBeat }, destination) {
  const { context } = destination;
  const band = new Band(destination, reverb);
  const stop = schedule(
    () => (context.state === "running" ? nextBeat() : undefined),
    (beat, time) => band.play(beat, time),
    {
      now: () => context.currentTime,
      every(run, milliseconds) {
        const timer = setInterval(run, milliseconds);
        return () => clearInterval(timer);
      },
    },
  );
  return (/** @type {number} */ seconds) => {
    stop();
    band.close(seconds);
  };
}
