// How far a player has come in each of a game's modes, and what to try next.

import { link, make } from "../dom.js";
import { bankLevel, modeNamed } from "../modes.js";
import { releaseUrl } from "../modules.js";
import { nextInMode, nextUp } from "../next-up.js";
import { amountOf, count } from "../scores.js";
import { StageProgress } from "../stages/progress.js";
import { bestOf } from "../tries.js";

/** @import { Mode } from "../../types/core.js" */
/** @import { GameModes, Past } from "../next-up.js" */
/** @import { RankedResult, Result } from "../types.js" */

/** @typedef {Omit<Past, "results"> & {results: RankedResult[]}} RankedPast */

/**
 * @typedef {object} ModeProgress
 * @property {Mode} mode
 * @property {number} share From 0 to 1.
 * @property {boolean} isTried
 * @property {string} standing
 * @property {string} aim What is next to do in it.
 * @property {string} href
 */

/** @param {GameModes} game @param {Mode} mode @param {RankedPast} past @returns {ModeProgress} */
function progressIn(game, mode, past) {
  const results = past.results.filter(
    ({ options }) => !options.online && modeNamed(game, options.mode) === mode,
  );
  const { href, words } = nextInMode(game, past, mode);
  if (mode.stages) {
    const progress = new StageProgress(past.items, mode.stages, mode.fewest);
    const { list, label, option } = mode.stages;
    const { earned, all } = progress.starCount();
    const won = list.filter((stage) => progress.isWon(stage)).length;
    const isListed = (/** @type {Result} */ { options }) =>
      list.some(({ number }) => number === options[option]);
    const others = new Set(
      results.filter((result) => result.won && !isListed(result)).map(({ seed }) => bankLevel(mode, seed)),
    ).size;
    const standing = [
      `${won} of ${count(list.length, label.toLowerCase())} won`,
      `${earned} of ${all} stars`,
      ...(others > 0 ? [`${others} daily or random`] : []),
    ].join(" · ");
    return { mode, share: earned / all, isTried: earned + results.length > 0, standing, aim: words, href };
  }
  const wins = results.filter(({ won }) => won);
  /** @type {[boolean, string][]} */
  const milestones = [
    [results.length > 0, "finish a game"],
    [wins.length > 0, "win a game"],
    [wins.some(({ isUnaidedWin }) => isUnaidedWin), "win with no help"],
  ];
  // A bank's levels differ too much for one to hold a best, and so do wins with different options.
  const isBanked = mode.bankSize > 0;
  const areComparable = !isBanked && wins.every(({ list }) => list === wins[0]?.list);
  const best = areComparable && bestOf(mode, wins);
  const tally = `${count(wins.length, "win")} in ${count(results.length, "game")}`;
  return {
    mode,
    share: milestones.filter(([isReached]) => isReached).length / milestones.length,
    isTried: results.length > 0,
    standing:
      results.length > 0 ? `${tally}${best ? ` · best ${amountOf(mode, best)}` : ""}` : "Not finished yet",
    aim:
      milestones.find(([isReached]) => !isReached)?.[1] ??
      (isBanked ? "play another level" : "beat your best"),
    href,
  };
}

/** The lesson, then a mode that is untried, short forms first, and then the one with the most left to do.
 * @param {GameModes} game @param {Past} past @param {ModeProgress[]} all */
function suggestion(game, past, all) {
  const first = nextUp(game, past);
  if (first.kind === "first") return { words: `Begin with ${first.words}.`, href: first.href };
  /** @param {ModeProgress} progress */
  const rank = ({ isTried, share, mode }) => (isTried ? share : -1 - Number(mode.short));
  const [next] = all.toSorted((a, b) => rank(a) - rank(b));
  const words = next?.isTried
    ? `${next.mode.label}: ${next.aim}.`
    : `${next?.mode.label}. ${next?.mode.detail}`;
  return { words, href: next?.href ?? first.href };
}

/** @param {GameModes} game @param {ModeProgress} progress */
function modeRow({ id, modes }, { mode, share, standing, aim, href }) {
  const picture = mode === modes[0] ? `cards/${id}.svg` : `cards/${id}-${mode.name}.webp`;
  return make(
    "li",
    {},
    make(
      "a",
      { href },
      make("img", { src: releaseUrl(picture), alt: "" }),
      make("b", {}, mode.label),
      make("progress", { value: share, "aria-hidden": "true" }),
      make("span", { class: "small" }, standing),
      make("span", { class: "aim-next" }, `Next: ${aim}`),
    ),
  );
}

/** @param {GameModes} game @param {RankedPast} past */
export function modesProgress(game, past) {
  const all = game.modes.map((mode) => progressIn(game, mode, past));
  const { words, href } = suggestion(game, past, all);
  return [
    make("ul", { class: "mode-rows" }, ...all.map((progress) => modeRow(game, progress))),
    make(
      "div",
      { class: "try-next" },
      make("p", {}, make("b", {}, "Try next. "), words),
      link("Try it", href),
    ),
  ];
}
