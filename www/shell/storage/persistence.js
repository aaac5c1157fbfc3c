// A browser may clear a site's storage unasked, unless it has agreed to keep it.

import { DAY_MS } from "../calendar.js";
import { readLocal, writeLocal } from "./local.js";

export const WEEK_MS = 7 * DAY_MS;
let hasAsked = false;

/** When something was last done on this device. A time still to come was set by a wrong clock, and does not count.
 * @param {"asked" | "backedUp" | "putOff"} deed */
export function lastDone(deed) {
  const time = readLocal(`device.${deed}`);
  return typeof time === "number" && time <= Date.now() ? time : undefined;
}

/** @param {Parameters<typeof lastDone>[0]} deed */
export const noteDone = (deed) => writeLocal(`device.${deed}`, Date.now());

/** A page that is not secure has no way to ask. */
export const isPersistent = async () => !!(await navigator.storage?.persisted().catch(() => false));

/** Call it when there is something to keep. Firefox puts the question to the player, so it is asked once a week at most. */
export async function askToPersist() {
  if (hasAsked) return;
  hasAsked = true;
  if (Date.now() - (lastDone("asked") ?? 0) < WEEK_MS || (await isPersistent())) return;
  noteDone("asked");
  await navigator.storage?.persist().catch(() => {});
}
