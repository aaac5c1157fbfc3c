// The first undo of a resumed game replays it from its start, which in a long one takes a while.

import { longWork } from "../long-work.js";
import { dialog } from "./dialogs.js";

/** @import { Guard } from "./guard.js" */
/** @import { PlayPage } from "./play-page.js" */

/** Says whether the undo, which is now quick, is still wanted. @param {PlayPage} page @param {Guard} guard */
export async function prepareUndo(page, guard) {
  const { game } = page;
  const stepsNow = () => guard.run(() => game.summary().steps);
  const stepsThen = stepsNow();
  const closed = new AbortController();
  /** @type {HTMLDialogElement | undefined} */
  let waiting;
  const finished = await longWork({
    label: "Undoing",
    step: () => guard.run(() => game.prepareUndo()) ?? 0,
    signal: closed.signal,
    show(progress) {
      waiting = dialog("waiting", "Undo", "Close", progress);
      waiting.addEventListener("close", () => closed.abort());
      page.open(waiting);
    },
  });
  if (waiting?.isConnected) page.open(null);
  // A move made before the dialog came up is not the one that was to be undone.
  return finished && stepsNow() === stepsThen;
}
