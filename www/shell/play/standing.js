// The part of an ending that says how the result stands: against a friend, the day, or one's own best.

import { dailiesOf, isInTime } from "../calendar.js";
import { make } from "../dom.js";
import { isPractised } from "../modes.js";
import { withStandings } from "../records/ranking.js";
import { amountOf, asDeed, friendOf } from "../scores.js";
import { outcomeOf } from "../today/parts.js";

/** @import { Challenge, Result } from "../types.js" */
/** @import { ResultTracker } from "./result-tracker.js" */

/** @param {ResultTracker} tracker @param {Result} result @param {Challenge} target */
function againstFriend({ module, mode }, result, target) {
  const lead = module.compare(mode.name, result, target);
  const who = `${friendOf(target)}, who ${asDeed(mode, target)}`;
  if (lead === 0) return `You tied with ${who}.`;
  if (lead < 0) return `You did not ${target.isPerfect ? "match" : "beat"} ${who}.`;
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

/** @param {ResultTracker} tracker @param {Result} result @param {string} date */
function againstDay(tracker, result, date) {
  const { mode, results, occasion } = tracker;
  const first = dailiesOf(results).get(date);
  if (!first && occasion?.isLate) return "An earlier day counts for no streak.";
  if (!first) return `The daily for ${date} has closed, so this game does not count for your streak.`;
  const streak = isInTime(date, Date.now()) ? `You are on a ${tracker.streak}-day streak.` : "";
  /** Play may go on after an ending, so one try is not always one result. @param {Result} other */
  const isLike = (other) => other.won === result.won && other.value === result.value;
  if (!isPractised(mode)) return isLike(first) ? streak : "Only your first try stands for the day.";
  const best = outcomeOf({ ...result, date }, mode, results)?.result ?? result;
  if (!best.won) return `${streak} You can try again: your best try stands for the day.`.trimStart();
  const isPlainer = best.assisted.length === 0 && result.assisted.length > 0;
  if (!isLike(best))
    return `Your ${amountOf(mode, best)}${isPlainer ? ", with no help," : ""} still stands for the day.`;
  return isLike(first) ? streak : "This now stands for the day.";
}

/** @param {ResultTracker} tracker */
export function standingInWords(tracker) {
  const { result, occasion, knowsResults } = tracker;
  if (!result) return "";
  const lines = [
    occasion?.challenge && againstFriend(tracker, result, occasion.challenge),
    knowsResults && occasion?.daily && againstDay(tracker, result, occasion.daily),
    // A daily is set against its par, since another day's is no measure of it.
    knowsResults && !occasion?.daily && againstOwnBest(tracker, result),
  ];
  return lines.filter(Boolean).join(" ");
}

/** @param {ResultTracker} tracker */
export function standing(tracker) {
  if (tracker.result) tracker.isTold = true;
  const words = standingInWords(tracker);
  return words && make("p", { class: "standing" }, words);
}
