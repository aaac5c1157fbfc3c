// What is kept for each level, under its stable id: stars, the fewest pieces, and the program.

import { localKeys, readLocal, writeLocal } from "../../shell/local.js";

/** @typedef {{stars: number[], fewest: number | null}} Score `stars` are the indexes of goals met. */

/** @param {unknown} stored @returns {Score} */
function readScore(stored) {
  const { stars, fewest } = /** @type {Partial<Score>} */ (stored ?? {});
  return {
    stars: Array.isArray(stars) ? stars.filter(Number.isInteger) : [],
    fewest: Number.isInteger(fewest) && Number(fewest) >= 0 ? Number(fewest) : null,
  };
}

/** @param {string} id */
export const scoreOf = (id) => readScore(readLocal(`group.score.${id}`));

/** Every star of either, and the fewer pieces. @param {unknown[]} stored @returns {Score} */
export function bestOfBoth(...stored) {
  const scores = stored.map(readScore);
  const counts = scores.flatMap(({ fewest }) => fewest ?? []);
  return {
    stars: [...new Set(scores.flatMap(({ stars }) => stars))].sort(),
    fewest: counts.length > 0 ? Math.min(...counts) : null,
  };
}

/**
 * Merged into what is stored now, so that two tabs add up.
 * @param {string} id @param {number} goal @param {number | null} pieces `null` after help, which sets no record.
 */
export function award(id, goal, pieces) {
  writeLocal(
    `group.score.${id}`,
    bestOfBoth(scoreOf(id), { stars: [goal], fewest: goal === 0 ? pieces : null }),
  );
}

/** @param {string} id */
export const programKey = (id) => `group.program.${id}`;

/** @param {string} id */
export const mergedPrograms = (id) =>
  localKeys(`${programKey(id)}.merged-`)
    .sort()
    .map(readLocal);

/** Stores a level's program, and whether hints went into it. @param {string} id @param {unknown} program @param {boolean} hinted */
export function keepProgram(id, program, hinted) {
  writeLocal(programKey(id), program);
  if (hinted) writeLocal(`group.hinted.${id}`, program);
}

/** Whether a program is the one that hints led to, in this sitting or an earlier. @param {string} id @param {unknown} program */
export const isHinted = (id, program) =>
  !isBlank(program) && JSON.stringify(readLocal(`group.hinted.${id}`)) === JSON.stringify(program);

/** @param {unknown} program */
export const isBlank = (program) => JSON.stringify(Object(program).triggers) === "[]";
