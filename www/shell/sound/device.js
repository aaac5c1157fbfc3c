// The page's one audio context, since browsers allow few. It rests while the page is hidden.

import { muted } from "../settings.js";

/** Long enough for all sound to fade, so that it does not stop with a click. */
const FADE_MS = 100;

/** @type {AudioContext | undefined} */
let context;
/** @type {Promise<unknown>} The end of the latest suspending or resuming. */
let settled = Promise.resolve();

/** One change at a time: when two overlap, Chromium's clock can stop for good while it says "running". */
function followVisibility() {
  const follow = async () => {
    if (document.hidden) await new Promise((resolve) => setTimeout(resolve, FADE_MS));
    await context?.[document.hidden ? "suspend" : "resume"]();
  };
  settled = settled.then(follow, follow);
}

/** Gives the context, unless the browser has no sound, or is still waiting for a first gesture. */
export function wakeAudio() {
  if (!("AudioContext" in window) || navigator.userActivation?.hasBeenActive === false) return undefined;
  if (!context) {
    context = new AudioContext();
    document.addEventListener("visibilitychange", followVisibility);
    if (document.hidden) followVisibility();
  }
  // This does not wait its turn, since a browser may start sound only during a gesture.
  if (context.state !== "running" && !document.hidden)
    settled = Promise.allSettled([settled, context.resume()]);
  return context;
}

/** Safari starts sound only during a gesture, and the tap that opens a game is long over when the game has loaded. */
export function wakeAudioOnLinks() {
  addEventListener("click", ({ target }) => {
    if (!muted.get() && target instanceof Element && target.closest("a[href*='#/']")) wakeAudio();
  });
}
