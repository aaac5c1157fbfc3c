// What a player has done in each level, under its stable id. Each fact is an item of its own, so devices add up.

import { Items } from "../../shell/storage/items.js";

/** @typedef {{stars: number[], fewest: number | null}} Score `stars` are the indexes of goals met. */

/** @param {string} level @param {number | ""} goal */
export const starKey = (level, goal) => `group.star.${level}.${goal}`;
/** Says that the level was won unassisted with this many pieces. @param {string} level @param {number | ""} pieces */
export const piecesKey = (level, pieces) => `group.pieces.${level}.${pieces}`;
/** Says that the level's hints or a solution have been seen. @param {string} level */
export const hintedKey = (level) => `group.hinted.${level}`;

/** @param {Items} items @param {string} level @returns {Score} */
export function scoreOf(items, level) {
  /** @param {string} prefix */
  const numbersUnder = (prefix) =>
    items.under(prefix).flatMap(([rest]) => (/^\d+$/.test(rest) ? Number(rest) : []));
  const counts = numbersUnder(piecesKey(level, ""));
  return { stars: numbersUnder(starKey(level, "")), fewest: counts.length > 0 ? Math.min(...counts) : null };
}

/** @param {Items} items @param {string} key */
export function noteFact(items, key) {
  if (!items.get(key)) items.put(key, true);
}

/** For help that is seen away from the level itself. @param {string} level */
export const noteHinted = (level) => noteFact(new Items("group"), hintedKey(level));

/** @param {Items} items @param {string} level @param {number} goal @param {number | null} pieces `null` after help, which sets no record. */
export function award(items, level, goal, pieces) {
  noteFact(items, starKey(level, goal));
  if (goal === 0 && pieces !== null) noteFact(items, piecesKey(level, pieces));
}
