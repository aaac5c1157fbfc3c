// The part of an ending that says how the result stands: against a friend, the day, or one's own best.

import { dailiesOf, streakOf } from "../calendar.js";
import { button, make } from "../dom.js";
import { withStandings } from "../records/ranking.js";
import { amountOf, assistsInWords, inWords } from "../scores.js";
import { challengeButton, dailyButton } from "../share.js";

/** @import { FinalScore, Summary } from "../../types/core.js" */
/** @import { Result } from "../types.js" */
/** @import { ResultTracker } from "./result-tracker.js" */

/** @param {ResultTracker} tracker @param {Result} result @param {FinalScore} target */
function againstFriend({ module, mode }, result, target) {
  const lead = module.compare(mode.name, result, target);
  const theirs = inWords(mode, target).toLowerCase();
  if (lead <= 0) return `${lead === 0 ? "A tie with your friend" : "Your friend stays ahead"} (${theirs}).`;
  return `You beat your friend${result.assisted.length > 0 ? ", with help" : ""} (${theirs}).`;
}

/** @param {ResultTracker} tracker @param {Result} result */
function againstOwnBest({ module, mode, results }, result) {
  const [own] = withStandings(module, [result]);
  const rivals = withStandings(module, results).filter(
    ({ list, assisted }) => list === own?.list && assisted.length === 0,
  );
  const best = rivals.find(({ isBest }) => isBest);
  if (!best) return "";
  if (best.id !== result.id) return `Your best: ${amountOf(mode, best)}.`;
  return rivals.length > 1 ? "A new best!" : "";
}

/** The attempt that counts for this game's daily, and the streak up to it. @param {ResultTracker} tracker */
function dailyOf({ results, occasion }) {
  const dailies = dailiesOf(results);
  const date = occasion?.daily ?? "";
  const counted = dailies.get(date);
  return counted && { counted, streak: streakOf(dailies, date) };
}

/** @param {ResultTracker} tracker */
export function standingInWords(tracker) {
  const { result, occasion, knowsResults } = tracker;
  if (!result) return "";
  const daily = dailyOf(tracker);
  const isLate = !!occasion?.daily && !daily;
  const counts = daily?.counted.won === result.won && daily.counted.value === result.value;
  const lines = [
    occasion?.challenge && againstFriend(tracker, result, occasion.challenge),
    isLate && `The daily of ${occasion.daily} is over, so this does not count for it or for your streak.`,
    knowsResults &&
      daily &&
      (counts
        ? `Daily done: a ${daily.streak}-day streak.`
        : "Only your first attempt counts for the daily."),
    knowsResults && againstOwnBest(tracker, result),
  ];
  return lines.filter(Boolean).join(" ");
}

/** The words, and the buttons that share the result. @param {ResultTracker} tracker @param {() => void} download */
export function standing(tracker, download) {
  const { listing, mode, result } = tracker;
  if (!result) return {};
  tracker.isTold = true;
  const daily = dailyOf(tracker);
  const words = standingInWords(tracker);
  const keepsake = daily
    ? dailyButton(listing, mode, daily.counted, daily.streak)
    : button("Download record", download);
  return {
    news: words && make("p", { class: "standing" }, words),
    sharing: [challengeButton(result) || [], keepsake].flat(),
  };
}

/** The small print of a dialog: the seed, and any help that was had. @param {Summary} summary */
export function provenance({ seed, assisted }) {
  const helped = assisted.length > 0 && ` · ${assistsInWords(assisted)}`;
  return make("p", { class: "small" }, "Seed ", make("span", { class: "seed" }, seed), helped);
}
