// The part of an ending that says how the result stands: against a friend, the day, or one's own best.

import { button, make } from "../dom.js";
import { amountOf, bestsOf, compare, dailiesOf, inWords, modeOf, streakOf } from "../scores.js";
import { challengeButton, dailyButton } from "../share.js";

/** @import { Listing, Outcome, Result } from "../types.js" */
/** @import { ResultTracker } from "./result-tracker.js" */

/** @param {Listing} listing @param {Result} result @param {Outcome} target */
function againstFriend(listing, result, target) {
  const lead = compare(result, target, result.fewest);
  const theirs = inWords(listing, target).toLowerCase();
  if (lead <= 0) return `${lead === 0 ? "A tie with your friend" : "Your friend stays ahead"} (${theirs}).`;
  return `You beat your friend${result.assisted.length > 0 ? ", with help" : ""} (${theirs}).`;
}

/** @param {Listing} listing @param {Result} result @param {Result[]} results */
function againstOwnBest(listing, result, results) {
  const rivals = results.filter((other) => modeOf(other) === modeOf(result) && other.assisted.length === 0);
  const [best] = bestsOf(rivals);
  if (!best) return "";
  if (best.id !== result.id) return `Your best: ${amountOf(listing, best)}.`;
  return rivals.length > 1 ? "A new best!" : "";
}

/** The attempt that counts for a page's daily, and the streak up to it. @param {ResultTracker} tracker */
function dailyOf({ results, occasion }) {
  const [dailies, date] = [dailiesOf(results), occasion?.daily ?? ""];
  const counted = dailies.get(date);
  return counted && { counted, streak: streakOf(dailies, date) };
}

/** @param {ResultTracker} tracker */
export function standingInWords(tracker) {
  const [{ listing, result, results, occasion, knowsResults }, daily] = [tracker, dailyOf(tracker)];
  if (!result) return "";
  const isLate = !!occasion?.daily && !daily;
  const counts = daily?.counted.won === result.won && daily.counted.value === result.value;
  const lines = [
    occasion?.challenge && againstFriend(listing, result, occasion.challenge),
    isLate && `The daily of ${occasion.daily} is over, so this does not count for it or for your streak.`,
    knowsResults &&
      daily &&
      (counts
        ? `Daily done: a ${daily.streak}-day streak.`
        : "Only your first attempt counts for the daily."),
    knowsResults && againstOwnBest(listing, result, results),
  ];
  return lines.filter(Boolean).join(" ");
}

/** The words, and the row of things to share. @param {ResultTracker} tracker @param {() => void} download */
export function standing(tracker, download) {
  const [{ listing, result }, daily, words] = [tracker, dailyOf(tracker), standingInWords(tracker)];
  if (!result) return [];
  tracker.isTold = true;
  const keepsake = daily
    ? dailyButton(listing, daily.counted, daily.streak)
    : button("Download record", download);
  return [
    words && make("p", { class: "standing" }, words),
    make("div", { class: "pairs sharing" }, challengeButton(result), keepsake),
  ];
}
