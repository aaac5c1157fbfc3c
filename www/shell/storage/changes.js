// Lets a page follow what it shows: the database, as any tab changes it, and the date.

import { DAY_MS, isInTime, utcDate } from "../calendar.js";

/** @typedef {"results" | "items" | "anything"} Subject A save is written too often to disturb those who follow the others. */

const tabs = new BroadcastChannel("curio");
const changes = new EventTarget();
/** A timer stands still while the device sleeps, so the date is looked at this often too. */
const LOOK_MS = 60_000;

/** @param {Subject} subject */
function tell(subject) {
  changes.dispatchEvent(new Event(subject));
  if (subject !== "anything") changes.dispatchEvent(new Event("anything"));
}
tabs.onmessage = ({ data }) => tell(data);

let hasChangedOnThisPage = false;
changes.addEventListener("anything", () => {
  hasChangedOnThisPage = true;
});
addEventListener("hashchange", () => {
  hasChangedOnThisPage = false;
});

/** @param {Subject[]} [subjects] By default, all of them. */
export function announceChange(subjects = ["results", "items"]) {
  for (const subject of subjects) {
    tabs.postMessage(subject);
    tell(subject);
  }
}

/** @param {AbortSignal} signal @param {Subject} subject @param {() => void} listener */
export function onChange(signal, subject, listener) {
  changes.addEventListener(subject, listener, { signal });
}

/** It changes at midnight UTC, and again when the day before can no longer count. */
export const partOfDay = () => `${utcDate(Date.now())} ${isInTime(utcDate(Date.now() - DAY_MS), Date.now())}`;

/**
 * Calls `refresh` after storage or the part of the day has changed, one call at a time, and only while the page is in view.
 * @param {AbortSignal} signal @param {() => unknown} refresh
 */
export function keepFresh(signal, refresh) {
  if (signal.aborted) return;
  let shown = partOfDay();
  // A change may have come between the page's first reading and this call.
  let isStale = hasChangedOnThisPage;
  let isRefreshing = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const catchUp = async () => {
    clearTimeout(timer);
    if (signal.aborted) return;
    timer = setTimeout(catchUp, Math.min(LOOK_MS, DAY_MS - (Date.now() % DAY_MS)));
    isStale ||= shown !== partOfDay();
    if (!isStale || isRefreshing || document.hidden) return;
    shown = partOfDay();
    isStale = false;
    isRefreshing = true;
    try {
      await refresh();
    } catch (error) {
      // What the page shows was true when it was read, and the next change tries again.
      console.warn(error);
    }
    isRefreshing = false;
    catchUp();
  };
  const markStale = () => {
    isStale = true;
    catchUp();
  };
  onChange(signal, "anything", markStale);
  // A tab that was frozen has heard nothing.
  document.addEventListener("visibilitychange", markStale, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  catchUp();
}
