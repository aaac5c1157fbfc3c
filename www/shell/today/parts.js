// A day's part in each game, and which of a player's results stands for it.

import { DAY_MS, dailiesOf, utcDate } from "../calendar.js";
import { gameLink } from "../routes.js";

/** @import { Mode } from "../../types/core.js" */
/** @import { Options, Result } from "../types.js" */

/** @typedef {{rules: number, options: Options, pars: number[]}} DailyBank One game's entry in dailies.json. */
/** @typedef {{game: string, seed: string, options: Options, rules?: number}} GameName What makes two games the same one. */
/** @typedef {GameName & {date: string, rules: number, par: number}} DayPart */
/**
 * @typedef {object} Outcome
 * @property {Result} result
 * @property {number} tries The endings that it took, counting its own.
 * @property {boolean} isFullGame It is of a daily from before they were short, which has no par.
 */

/** @param {string} game @param {DailyBank} bank @param {string} date @returns {DayPart} */
export function partOn(game, { rules, options, pars }, date) {
  const day = Date.parse(date) / DAY_MS;
  return { game, date, seed: `${day}`, rules, options, par: pars[day % pars.length] ?? 0 };
}

/** @param {string} date */
export const todayLink = (date) => (date === utcDate(Date.now()) ? "#/today" : `#/today/${date}`);

/** @param {string} date */
export const backToDay = (date) => ({
  label: date === utcDate(Date.now()) ? "Back to Today" : "Back to that day",
  href: todayLink(date),
});

/** @param {string} game @param {string} date */
export const partLink = (game, date) => gameLink("daily", game, date === utcDate(Date.now()) ? {} : { date });

/** @param {GameName} one @param {GameName} other */
export const isSameGame = (one, other) =>
  one.game === other.game &&
  one.seed === other.seed &&
  (!one.rules || !other.rules || one.rules === other.rules) &&
  Object.entries(one.options).every(([name, value]) => other.options[name] === value);

/** A puzzle or a trial is meant to be tried again. Anything else gives too much away to a second try.
 * @param {Mode} mode */
export const isPractised = ({ puzzle, stages }) => puzzle || (!!stages && !stages.variesBySeed);

/** A win beats a loss, and one with no help beats any other. Of equals, the first stands.
 * @param {Mode} mode @param {Result[]} tries Oldest first. */
export function bestOf({ fewest }, tries) {
  /** @param {Result} result */
  const grade = ({ won, assisted }) => (won ? (assisted.length > 0 ? 1 : 2) : 0);
  /** @param {Result} result */
  const merit = ({ won, value }) => (fewest ? (won ? -value : 0) : value);
  return tries.toSorted((a, b) => grade(b) - grade(a) || merit(b) - merit(a))[0];
}

/** @param {GameName & {date: string}} part @param {Mode} mode @param {Result[]} results @returns {Outcome | undefined} */
export function outcomeOf(part, mode, results) {
  const first = dailiesOf(results.filter(({ game }) => game === part.game)).get(part.date);
  if (first && !isSameGame(part, first)) return { result: first, tries: 1, isFullGame: true };
  // The same game from an ordinary link must not use up a part that can still count for the streak.
  if (!first && part.date === utcDate(Date.now())) return undefined;
  const tries = results
    .filter((result) => isSameGame(part, result) && result.finished >= (first?.finished ?? 0))
    .sort((a, b) => a.finished - b.finished || Number(b === first) - Number(a === first));
  const result = isPractised(mode) ? bestOf(mode, tries) : tries[0];
  return result && { result, tries: tries.indexOf(result) + 1, isFullGame: false };
}

/** A puzzle that has only been lost is still to be solved. @param {Mode} mode @param {Outcome} outcome */
export const isSettled = (mode, { result, isFullGame }) => result.won || isFullGame || !isPractised(mode);
