// Several tries at one game.

/** @import { Mode } from "../types/core.js" */
/** @import { Options, Result } from "./types.js" */

/** @typedef {{game: string, seed: string, options: Options, rules?: number}} GameName What makes two games the same one. */

/** @param {GameName} one @param {GameName} other */
export const isSameGame = (one, other) =>
  one.game === other.game &&
  one.seed === other.seed &&
  (!one.rules || !other.rules || one.rules === other.rules) &&
  Object.entries(one.options).every(([name, value]) => other.options[name] === value);

/** A win beats a loss, and one with no help beats any other. Of equals, the first stands.
 * @param {Mode} mode @param {Result[]} tries Oldest first. */
export function bestOf({ fewest }, tries) {
  /** @param {Result} result */
  const grade = ({ won, assisted }) => (won ? (assisted.length > 0 ? 1 : 2) : 0);
  /** @param {Result} result */
  const merit = ({ won, value }) => (fewest ? (won ? -value : 0) : value);
  return tries.toSorted((a, b) => grade(b) - grade(a) || merit(b) - merit(a))[0];
}
