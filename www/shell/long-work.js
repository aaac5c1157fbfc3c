// Work that may take seconds is done in slices, with progress and Cancel, so that the page stays alive.

import { isPanic } from "./crash.js";
import { button, make } from "./dom.js";
import { showProblem } from "./messages.js";
import { showNotice } from "./notices.js";

/** @import { RouteContext } from "./types.js" */

const SLICE_MS = 25;
/** Work that is over within this many slices shows nothing, which would only flicker. */
const UNSEEN_SLICES = 4;

/**
 * @typedef {object} Work
 * @property {string} label Such as "Opening the game".
 * @property {() => number} step Does a small part of it, and says how many parts are left.
 * @property {AbortSignal} signal Gives it up, as Cancel does.
 * @property {(progress: HTMLElement) => void} show Puts the progress bar and Cancel on the page.
 */

/** Lets the page draw and hear its player. A timer would do, but a hidden tab's fire once a second. */
export function nextTurn() {
  return new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resume(undefined);
    };
    port2.postMessage(null);
  });
}

/** A progress bar with Cancel. @param {string} label */
function progressBar(label) {
  const cancelled = new AbortController();
  const bar = make("progress", { value: 0, "aria-label": label });
  const cancel = button("Cancel", () => cancelled.abort());
  const element = make("div", { class: "long-work" }, make("span", {}, `${label}…`), bar, cancel);
  return { element, bar, cancelled: cancelled.signal };
}

/** @typedef {{cancelled: AbortSignal, reach: (share: number) => void}} Progress `reach` throws once it is cancelled. */

/** For work that takes its own turns, and that no page waits on: its progress is shown over the page.
 * @template Result @param {string} label @param {(progress: Progress) => Promise<Result>} work */
export async function withProgress(label, work) {
  const { element, bar, cancelled } = progressBar(label);
  const notice = make("div", { class: "notice" }, element);
  const timer = setTimeout(() => showNotice(notice), UNSEEN_SLICES * SLICE_MS);
  /** @param {number} share */
  const reach = (share) => {
    if (cancelled.aborted) throw new Error("you cancelled it");
    bar.value = share;
  };
  try {
    return await work({ cancelled, reach });
  } finally {
    clearTimeout(timer);
    notice.remove();
  }
}

/** Goes through a list in slices. `turn` is what lets the page in between them.
 * @template Item @param {Item[]} items @param {(item: Item, index: number) => unknown} act @param {() => Promise<unknown>} [turn] */
export async function inSlices(items, act, turn = nextTurn) {
  let deadline = performance.now() + SLICE_MS;
  for (const [index, item] of items.entries()) {
    await act(item, index);
    if (performance.now() < deadline) continue;
    await turn();
    deadline = performance.now() + SLICE_MS;
  }
}

/** Says whether it was finished. The first slice is done at once. @param {Work} work */
export async function longWork({ label, step, signal, show }) {
  const { element: progress, bar, cancelled } = progressBar(label);
  let most = 0;
  try {
    for (let slices = 1; !cancelled.aborted && !signal.aborted; slices += 1) {
      const deadline = performance.now() + SLICE_MS;
      let left = step();
      most = Math.max(most, left);
      while (left > 0 && performance.now() < deadline) left = step();
      if (left === 0) return true;
      bar.value = 1 - left / most;
      if (slices === UNSEEN_SLICES) show(progress);
      await nextTurn();
    }
    return false;
  } finally {
    progress.remove();
  }
}

/** For work that a page waits on, whose progress is then the whole page. Says whether it was finished.
 * @param {RouteContext} route @param {string} title @param {string} label @param {Work["step"]} step */
export async function longWorkPage(route, title, label, step) {
  /** @param {HTMLElement} progress */
  const show = (progress) =>
    route.show(title, make("main", { class: "message" }, make("h1", {}, title), progress));
  const finished = await longWork({ label, step, signal: route.signal, show });
  if (!finished && !route.signal.aborted) {
    const again = button("Try again", () => location.reload(), "primary");
    showProblem(route, "Cancelled", "Nothing has been changed or lost.", again);
  }
  return finished;
}

/** Gives the game, or nothing if the wait is given up. Throws if the record is refused.
 * @param {RouteContext} route @param {string} title @param {import("../types/game-module.js").Restoring} restoring */
export async function finishRestoring(route, title, restoring, label = "Opening the game") {
  let finished = false;
  try {
    finished = await longWorkPage(route, title, label, () => restoring.advance());
  } catch (error) {
    // After a panic, no call into the core may follow.
    if (!isPanic(error)) restoring.free();
    throw error;
  }
  if (finished) return restoring.finish();
  restoring.free();
  return undefined;
}
