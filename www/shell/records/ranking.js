// Has each game's core say how its results stand.

import { loadGame } from "../modules.js";

/** @import { GameModule, RankedResult, Result } from "../types.js" */

/** @param {GameModule} module @param {Result[]} results One game's, newest first. @returns {RankedResult[]} */
export function withStandings(module, results) {
  const standings = module.rank(results);
  return results.flatMap((result, index) => (standings[index] ? { ...result, ...standings[index] } : []));
}

/** The ids of the results that are bests. If a game's core cannot be loaded, any of its results might be one.
 * @param {Result[]} results Of any games, newest first. */
export async function findBests(results) {
  const bests = [...new Set(results.map(({ game }) => game))].map(async (id) => {
    const own = results.filter(({ game }) => game === id);
    const module = await loadGame(id).catch(() => undefined);
    return module ? withStandings(module, own).filter(({ isBest }) => isBest) : own;
  });
  return new Set((await Promise.all(bests)).flat().map(({ id }) => id));
}
