// What the pages ask of a game's modes.

/** @import { Description, Mode } from "../types/core.js" */
/** @import { Options } from "./types.js" */

/** The first mode is the one that a game has unless it names another.
 * @param {Pick<Description, "modes">} description @param {unknown} name */
export const modeNamed = ({ modes }, name) =>
  /** @type {Mode} */ (modes.find((mode) => mode.name === name) ?? modes[0]);

/** The option that picks a mode, which a game with only one has no need of.
 * @param {Pick<Description, "modes">} description @param {Mode} mode @returns {{mode?: string}} */
export const modeOption = ({ modes }, { name }) => (modes.length > 1 ? { mode: name } : {});

/** @param {Mode} mode @param {Options} options */
export const isLesson = (mode, options) =>
  mode.options.some(({ name, once }) => once && options[name] === true);

/** Those for someone who has never played, which are the lesson if there is one. @param {Mode} mode */
export const firstOptions = (mode) =>
  Object.fromEntries(mode.options.map(({ name, first }) => [name, first]));

/** A puzzle or a trial is meant to be tried again. Anything else gives too much away to a second try.
 * @param {Mode} mode */
export const isPractised = ({ puzzle, stages }) => puzzle || (!!stages && !stages.variesBySeed);

/** Names the level that a seed picks from a mode's bank, as many other seeds do. @param {Mode} mode @param {string} seed */
export const bankLevel = ({ bankSize }, seed) =>
  bankSize > 0 && /^\d+$/.test(seed) ? `${BigInt(seed) % BigInt(bankSize)}` : seed;
