// What is kept for each level, under its stable id: stars, the fewest pieces, and the program.

import { readLocal, writeLocal } from "../../shell/local.js";

/** @typedef {{stars: number[], fewest: number | null}} Score `stars` are the indexes of goals met. */

/** @param {string} id @returns {Score} */
export function scoreOf(id) {
  const { stars, fewest } = /** @type {Partial<Score>} */ (readLocal(`group.score.${id}`) ?? {});
  return {
    stars: Array.isArray(stars) ? stars.filter(Number.isInteger) : [],
    fewest: typeof fewest === "number" ? fewest : null,
  };
}

/**
 * Merged into what is stored now, so that two tabs add up.
 * @param {string} id @param {number} goal @param {number | null} pieces `null` after hints, which set no record.
 */
export function award(id, goal, pieces) {
  const { stars, fewest } = scoreOf(id);
  writeLocal(`group.score.${id}`, {
    stars: [...new Set([...stars, goal])].sort(),
    fewest: goal === 0 && pieces !== null ? Math.min(pieces, fewest ?? pieces) : fewest,
  });
}

/** @param {string} id */
export const programKey = (id) => `group.program.${id}`;
