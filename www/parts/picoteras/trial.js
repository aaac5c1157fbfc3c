// A trial's additions to the page: the ghost of the player's best or of a friend, and the way back to the start.

import { goTo, readReplay } from "../../shell/api.js";

/** @import { Part, PlayPage, Result } from "../../shell/api.js" */
/** @import { Action, Answer, Options, Request } from "../../types/picoteras.js" */

const MEDALS = ["gold", "silver", "bronze"];

/** @param {PlayPage} page @param {string} record @param {string} [rival] Whose it is, unless it is the player's. */
function race(page, record, rival) {
  const flown = page.module.restore(record);
  const { flight } = /** @type {Answer} */ (flown.request({}));
  flown.free();
  page.update(() => page.request(/** @satisfies {Request} */ ({ ghost: flight, rival })));
}

/** The ghost is a friend's challenge, or else the flight in the replay of the fastest finish with the best medal, so
 * it needs no store of its own.
 * @param {PlayPage} page @param {Options} options */
async function raiseGhost(page, { trial }) {
  const { seed } = page.game.summary();
  if (page.rival) return race(page, page.rival.record, page.rival.name);
  const finishes = (page.results?.results ?? []).filter(
    (result) => result.options.trial === trial && (trial !== 0 || result.seed === seed),
  );
  /** @param {Result} result */
  const rank = ({ assisted, verdict }) => MEDALS.indexOf(verdict) + (assisted.length > 0 ? MEDALS.length : 0);
  finishes.sort((a, b) => rank(a) - rank(b) || a.value - b.value);
  for (const { id } of finishes) {
    const record = await readReplay(id);
    if (page.signal.aborted) return;
    if (record) return race(page, record);
  }
}

/** @param {PlayPage} page @param {Options} options @returns {Part<Action>} */
export function mountTrial(page, options) {
  // Not before the page is laid out. A trial can be flown without its ghost.
  queueMicrotask(() => raiseGhost(page, options).catch(() => {}));
  const isFromBank = options.trial === 0;
  const retryLink = page.againLink(
    isFromBank || page.results?.occasion ? page.game.summary().seed : undefined,
  );
  const retry = () => page.game.status() === "won" && goTo(retryLink);
  return {
    commands: { retry },
    againLabel: isFromBank ? "Another trial" : "Fly again",
    hasNoSeed: !isFromBank,
    menuKey: "overlay",
    ending({ onward, again, modes, watch, leave }) {
      const tries = [isFromBank && { label: "Fly again", href: retryLink }, again];
      const medal = page.game.result()?.verdict;
      const ways = medal === "gold" ? [...onward, ...tries] : [...tries, ...onward];
      return { style: medal, keys: ["retry"], actions: [...ways, modes, watch, leave] };
    },
    pauseMenu: () => ({ before: [{ label: "Start again", action: "retry" }] }),
  };
}
