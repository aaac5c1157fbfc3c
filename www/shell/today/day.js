// How a player stands in each part of one day.

import { DAY_MS, utcDate } from "../calendar.js";
import { modeNamed } from "../modes.js";
import { loadCatalogue, loadDailies, loadModes } from "../modules.js";
import { amountOf, count, helpInWords } from "../scores.js";
import { isSameGame } from "../tries.js";
import { outcomeOf, partOn } from "./parts.js";

/** @import { Mode } from "../../types/core.js" */
/** @import { Listing, Result } from "../types.js" */
/** @import { GameName } from "../tries.js" */
/** @import { DayPart, Outcome } from "./parts.js" */

/**
 * @typedef {object} PartState
 * @property {Listing} listing
 * @property {DayPart} part
 * @property {Mode} mode The part's.
 * @property {Mode} playedMode That of the outcome's result.
 * @property {Outcome} [outcome]
 */
/** @typedef {PartState & {outcome: Outcome}} PlayedPart */
/** @typedef {"better" | "par" | "short" | "won" | "lost"} Grade `won` is for a game with no par. */

export const PIPS = 5;
/** A smaller seed was chosen for being small, and not for being a day of the 1970s. */
const EARLIEST_NAMED = Date.parse("2026-01-01");

/** Gives the way to read any day's parts, in the menu's order. @param {Result[]} results Every game's. */
export async function readDays(results) {
  const [catalogue, banks, modesById] = await Promise.all([loadCatalogue(), loadDailies(), loadModes()]);
  // Years of days are read at once, so each is given only the results that could be its own.
  /** @type {Map<string, Result[]>} */
  const byDateOrSeed = new Map();
  for (const result of results) {
    const key = result.daily ?? result.seed;
    byDateOrSeed.set(key, [...(byDateOrSeed.get(key) ?? []), result]);
  }
  /** @param {string} date @returns {PartState[]} */
  return (date) =>
    catalogue.flatMap((listing) => {
      const [bank, modes] = [banks[listing.id], modesById[listing.id]];
      if (!bank || !modes) return [];
      const part = partOn(listing.id, bank, date);
      const mode = modeNamed({ modes }, part.options.mode);
      const outcome = outcomeOf(
        part,
        mode,
        [date, part.seed].flatMap((key) => byDateOrSeed.get(key) ?? []),
      );
      const playedMode = outcome ? modeNamed({ modes }, outcome.result.options.mode) : mode;
      return { listing, part, mode, playedMode, outcome };
    });
}

/** The day whose part a game is, if it is one. @param {GameName} game */
export async function dateOfPart(game) {
  const bank = (await loadDailies())[game.game];
  const time = Number(game.seed) * DAY_MS;
  if (!bank || time > Date.now() || time < EARLIEST_NAMED) return undefined;
  const date = utcDate(time);
  return isSameGame(partOn(game.game, bank, date), game) ? date : undefined;
}

/** @param {PartState} state @returns {state is PlayedPart} */
export const isPlayed = (state) => !!state.outcome;

/** @param {PlayedPart} played @returns {Grade} */
export function gradeOf({ part, mode, outcome: { result, isFullGame } }) {
  if (!result.won) return "lost";
  if (isFullGame) return "won";
  if (result.value === part.par) return "par";
  return result.value < part.par === mode.fewest ? "better" : "short";
}

/** A pip for each whole fifth of the par that was reached. A win has at least one.
 * @param {PlayedPart} played */
export function pipsOf({ part, mode, outcome: { result, isFullGame } }) {
  const { won, value } = result;
  if (isFullGame || (mode.fewest && !won)) return won ? PIPS : 0;
  const fifths = Math.floor(mode.fewest ? (PIPS * part.par) / value : (PIPS * value) / part.par);
  return Math.min(PIPS, Math.max(Number(won), fifths));
}

/** Such as "9 turns". A lost puzzle's length says nothing. @param {PlayedPart} played */
export function figureOf({ playedMode, outcome: { result } }) {
  return playedMode.fewest && !result.won ? "Not solved" : amountOf(playedMode, result);
}

/** @param {PartState} state */
export const parOf = ({ mode, part }) => amountOf(mode, { value: part.par });

/** What is said after the figure: how it stands against the par, and what it took. @param {PlayedPart} played */
export function remarksOf(played) {
  const { result, tries, isFullGame } = played.outcome;
  const par = parOf(played).split(" ")[0];
  const againstPar = { better: `beats the par of ${par}`, par: "on par" };
  const grade = gradeOf(played);
  const standing = grade === "better" || grade === "par" ? againstPar[grade] : `par ${par}`;
  return [
    isFullGame ? `a full game, ${result.won ? "won" : "lost"}` : standing,
    tries > 1 && `try ${tries}`,
    helpInWords(result.assisted),
  ].flatMap((remark) => remark || []);
}

/** @param {PartState[]} states */
export const parsIn = (states) =>
  states.filter(isPlayed).filter((played) => ["better", "par"].includes(gradeOf(played))).length;

/** Such as "3 of 5 played · 2 pars". @param {PartState[]} states */
export function tallyOf(states) {
  const played = states.filter(isPlayed);
  const pars = parsIn(states);
  return `${played.length} of ${states.length} played${pars > 0 ? ` · ${count(pars, "par")}` : ""}`;
}
