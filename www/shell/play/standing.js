// The part of an ending that says how the result stands: against a friend, the day, or one's own best.

import { button, make } from "../dom.js";
import { amountOf, bestsOf, compare, dailiesOf, inWords, modeOf, streakOf } from "../scores.js";
import { challengeButton, dailyButton } from "../share.js";

/** @import { Listing, Outcome, Result } from "../types.js" */
/** @import { Ledger } from "./ledger.js" */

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

/** @param {Ledger} ledger @param {() => void} download */
export function standing({ listing, result, results, occasion }, download) {
  if (!result) return [];
  const dailies = dailiesOf(results);
  const date = result.repeatable && occasion?.daily;
  const counted = date ? dailies.get(date) : undefined;
  const streak = date ? streakOf(dailies, date) : 0;
  const isCounted = counted && counted.won === result.won && counted.value === result.value;
  const lines = [
    result.repeatable && occasion?.challenge && againstFriend(listing, result, occasion.challenge),
    counted &&
      (isCounted ? `Daily done: a ${streak}-day streak.` : "Only your first attempt counts for the daily."),
    againstOwnBest(listing, result, results),
  ].filter(Boolean);
  const keepsake = counted ? dailyButton(listing, counted, streak) : button("Download record", download);
  return [
    lines.length > 0 && make("p", { class: "standing" }, lines.join(" ")),
    make("div", { class: "pairs sharing" }, challengeButton(result), keepsake),
  ];
}
