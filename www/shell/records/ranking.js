// Has each game's core say how its results stand.

import { loadGame } from "../modules.js";

/** @import { GameModule, RankedResult, Result } from "../types.js" */

/** A save may be waiting for room, so it is not held up for longer than this. */
const LONGEST_WAIT_MS = 5000;

/** @param {GameModule} module @param {Result[]} results One game's, newest first. @returns {RankedResult[]} */
export function withStandings(module, results) {
  const standings = module.rank(results);
  return results.flatMap((result, index) => (standings[index] ? { ...result, ...standings[index] } : []));
}

/** Gives nothing if it cannot be had in time. @param {string} id @returns {Promise<GameModule | undefined>} */
function loadSoon(id) {
  return new Promise((resolve) => {
    setTimeout(resolve, LONGEST_WAIT_MS);
    loadGame(id).then(resolve, () => resolve(undefined));
  });
}

/** The ids of the results that are bests. If a game's core cannot be loaded, `isSure` is false and all of its results
 * are counted, since any might be one.
 * @param {Result[]} results Of any games, newest first. */
export async function findBests(results) {
  const games = [...new Set(results.map(({ game }) => game))];
  const modules = await Promise.all(games.map(loadSoon));
  const bests = modules.flatMap((module, index) => {
    const own = results.filter(({ game }) => game === games[index]);
    return module ? withStandings(module, own).filter(({ isBest }) => isBest) : own;
  });
  return { bests: new Set(bests.map(({ id }) => id)), isSure: modules.every(Boolean) };
}
