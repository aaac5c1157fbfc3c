// Results in words and in links. The core ranks them: see records/ranking.js.

/** @import { Assist, Mode, FinalScore } from "../types/core.js" */

/** @param {number} number @param {string} noun */
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** @param {Pick<Mode, "unit" | "decimals">} mode @param {Pick<FinalScore, "value">} outcome */
export const amountOf = ({ unit, decimals }, { value }) =>
  decimals ? `${(value / 10 ** decimals).toFixed(decimals)} ${unit}s` : count(value, unit);

/** @param {Pick<Mode, "unit" | "decimals">} mode @param {FinalScore} outcome */
export const inWords = (mode, outcome) => `${outcome.won ? "Won" : "Lost"} · ${amountOf(mode, outcome)}`;

/** As the end of a sentence: "won in 120 turns". @param {Mode} mode @param {FinalScore} outcome */
export function asDeed(mode, outcome) {
  const joint = mode.fewest && !mode.puzzle ? (outcome.won ? "in" : "after") : "with";
  return `${outcome.won ? "won" : "lost"} ${joint} ${amountOf(mode, outcome)}`;
}

/** As a link gives it: `won_120`. @param {FinalScore} outcome */
export const inLink = ({ won, value }) => `${won ? "won" : "lost"}_${value}`;

/** @param {unknown} text @returns {FinalScore | undefined} */
export function outcomeInLink(text) {
  const [, status, value] = /^(won|lost)_(-?\d{1,10})$/.exec(`${text}`) ?? [];
  return status ? { won: status === "won", value: Number(value) } : undefined;
}

/** @param {{name?: string}} challenge */
export const friendOf = ({ name }) => name ?? "your friend";

/** What it takes to beat a result. @param {Mode} mode @param {import("./types.js").Challenge} target */
export function aimFor(mode, target) {
  const amount = amountOf(mode, target);
  if (target.isPerfect) return `Nothing is shorter than ${amount}, so aim to match it`;
  if (target.won && mode.decimals) return `Finish in under ${amount}`;
  if (target.won) return `Win with ${mode.fewest ? "fewer" : "more"} than ${amount}`;
  return mode.fewest ? "Win, however long it takes" : `Win, or score more than ${amount}`;
}

/** @type {Record<Assist, string>} */
const ASSISTS = {
  undo: "undo",
  hint: "hints or a solution",
  repeated_seed: "a repeated seed",
  taken_over: "taking over a replay",
  slowed: "a slower speed",
};

/** A later release may have stored one that this does not know. @param {string[]} assisted */
export function assistsInWords(assisted) {
  const known = new Map(Object.entries(ASSISTS));
  return `Assisted by ${assisted.map((name) => known.get(name) ?? name).join(", ")}`;
}

/** In two words, for a result that friends will read. @param {string[]} assisted */
export function helpInWords(assisted) {
  if (assisted.length === 0) return undefined;
  if (`${assisted}` === "repeated_seed") return "played before";
  return `${assisted}` === "undo" ? "with undo" : "with help";
}
