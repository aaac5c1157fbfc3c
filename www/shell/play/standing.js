// The part of an ending that says how the result stands: against a friend, the day, or one's own best.

import { dailiesOf, streakOf } from "../calendar.js";
import { make } from "../dom.js";
import { withStandings } from "../records/ranking.js";
import { amountOf, asDeed } from "../scores.js";
import { challengeButton, dailyButton } from "../share.js";

/** @import { FinalScore } from "../../types/core.js" */
/** @import { Result } from "../types.js" */
/** @import { ResultTracker } from "./result-tracker.js" */

/** @param {ResultTracker} tracker @param {Result} result @param {FinalScore} target */
function againstFriend({ module, mode }, result, target) {
  const lead = module.compare(mode.name, result, target);
  const who = `your friend, who ${asDeed(mode, target)}`;
  if (lead === 0) return `You tied with ${who}.`;
  if (lead < 0) return `You did not beat ${who}.`;
  return `${result.assisted.length > 0 ? "With help, you" : "You"} beat ${who}.`;
}

/** @param {ResultTracker} tracker @param {Result} result */
function againstOwnBest({ module, mode, results }, result) {
  const [own] = withStandings(module, [result]);
  const rivals = withStandings(module, results).filter(
    ({ list, assisted }) => list === own?.list && assisted.length === 0,
  );
  const best = rivals.find(({ isBest }) => isBest);
  if (!best) return "";
  if (best.id !== result.id) return `Your best is ${amountOf(mode, best)}.`;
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
    isLate && `The daily for ${occasion.daily} has closed, so this game does not count for your streak.`,
    knowsResults &&
      daily &&
      (counts ? `You are on a ${daily.streak}-day streak.` : "Only your first attempt counts for the daily."),
    knowsResults && againstOwnBest(tracker, result),
  ];
  return lines.filter(Boolean).join(" ");
}

/** The words, and the buttons that share the result, the likeliest first. @param {ResultTracker} tracker */
export function standing(tracker) {
  const { listing, mode, result } = tracker;
  if (!result) return {};
  tracker.isTold = true;
  const daily = dailyOf(tracker);
  const words = standingInWords(tracker);
  const sharing = [daily && dailyButton(listing, mode, daily.counted, daily.streak), challengeButton(result)];
  return {
    news: words && make("p", { class: "standing" }, words),
    sharing: sharing.flatMap((control) => control || []),
  };
}
