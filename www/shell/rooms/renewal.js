// What a browser keeps of a room lasts a day from when it was last in that room.

import { DAY_MS } from "../calendar.js";

export const KEPT_MS = DAY_MS;
export const RENEW_MS = 600_000;

/** Calls `renew` on leaving, and now and then before that, since a phone may end a page without a word.
 * @param {AbortSignal} signal Ends the visit. @param {() => unknown} renew */
export function keepRenewed(signal, renew) {
  const timer = setInterval(renew, RENEW_MS);
  addEventListener("pagehide", renew, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    renew();
  });
}
