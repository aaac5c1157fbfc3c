// A day's part in each game, and which of a player's results stands for it.

import { DAY_MS, dailiesOf, utcDate } from "../calendar.js";
import { isPractised } from "../modes.js";
import { gameLink } from "../routes.js";
import { bestOf, isSameGame } from "../tries.js";

/** @import { Mode } from "../../types/core.js" */
/** @import { GameName } from "../tries.js" */
/** @import { Options, Result } from "../types.js" */

/** @typedef {{rules: number, options: Options, pars: number[]}} DailyBank One game's entry in dailies.json. */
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
export const isDecided = (mode, { result, isFullGame }) => result.won || isFullGame || !isPractised(mode);
