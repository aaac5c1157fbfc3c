// Reads a challenge's link, and holds its result to its play.

import { discardAfterPanic } from "../crash.js";
import { reasonFor } from "../messages.js";
import { modeNamed } from "../modes.js";
import { loadGame } from "../modules.js";
import { PLAY_LINK_VERSION } from "../routes.js";
import { asDeed, inLink, outcomeInLink } from "../scores.js";
import { checkVersion, LinkFault, readName, retrace } from "./play-links.js";

/** @import { FinalScore } from "../../types/core.js" */
/** @import { Challenge, Game, GameModule, Listing, RouteContext } from "../types.js" */

/** Frees the game. @param {GameModule} module @param {Game} game */
function factsOf(module, game) {
  const setup = game.setup();
  const description = module.describe();
  const mode = modeNamed(description, setup.mode);
  const facts = {
    setup,
    mode,
    // The par of a puzzle that is played in turns is proved to be the least.
    least: mode.puzzle && description.pace === "turns" ? Object(game.view()).par : undefined,
    options: game.options(),
    seed: game.summary().seed,
    result: game.result(),
  };
  game.free();
  return facts;
}

/** @param {Listing} listing @param {GameModule} module @param {Record<string, string>} options */
function takenOnTrust({ id }, module, options) {
  if (!options.seed?.trim()) throw new LinkFault("seed: it is missing");
  if (!options.rules) throw new LinkFault("rules: it is missing");
  try {
    return { ...factsOf(module, module.start(options)), isReplayed: false };
  } catch (error) {
    discardAfterPanic(id, error);
    throw new LinkFault(reasonFor(error));
  }
}

/** @param {RouteContext} route @param {Listing} listing @param {string} data @param {FinalScore} claim @param {boolean} hasLiveBots */
async function playedThrough(route, listing, data, claim, hasLiveBots) {
  const played = await retrace(route, data, { hasLiveBots });
  if (!played) return undefined;
  const facts = factsOf(await loadGame(played.listing.id), played.game);
  if (played.listing.id !== listing.id)
    throw new LinkFault(`It has been altered: its play is of ${played.listing.title}.`);
  const { mode, result } = facts;
  if (!result?.repeatable) throw new LinkFault("It has been altered: its play does not come to a result.");
  if (inLink(result) !== inLink(claim))
    throw new LinkFault(
      `It has been altered. It says that they ${asDeed(mode, claim)}, but in its play they ${asDeed(mode, result)}.`,
    );
  return { ...facts, isReplayed: hasLiveBots };
}

/** A play that comes to its result only with the bots' moves from the link may be of an earlier release, or forged.
 * It can still be played and watched.
 * @param {RouteContext} route @param {Listing} listing @param {string} data @param {FinalScore} claim */
function replayed(route, listing, data, claim) {
  return playedThrough(route, listing, data, claim, true).catch((error) => {
    if (!(error instanceof LinkFault)) throw error;
    return playedThrough(route, listing, data, claim, false);
  });
}

/** Gives nothing if the wait is given up. Throws a `LinkFault` if it cannot be played as it was set.
 * @param {RouteContext} route @param {Listing} listing @param {Record<string, string>} query */
export async function readChallenge(
  route,
  listing,
  { v, beat, assisted, name: given, d: data = "", ...options },
) {
  if (!v) throw new LinkFault("The end of the link is missing. Ask for the whole link again.");
  checkVersion(v);
  const holdsPlay = v === `${PLAY_LINK_VERSION}`;
  if (!holdsPlay && v !== "1") throw new LinkFault("v: must be the link’s version, 1 or 2");
  const claim = outcomeInLink(beat);
  if (!claim) throw new LinkFault("beat: must be a result, such as won_120 or lost_35");
  const [module, name] = await Promise.all([loadGame(listing.id), readName(given)]);
  const facts = holdsPlay
    ? await replayed(route, listing, data, claim)
    : takenOnTrust(listing, module, options);
  if (!facts) return undefined;
  const proof = holdsPlay ? { assisted: !!facts.result?.assisted.length, data } : { assisted: !!assisted };
  /** @type {Challenge} */
  const target = { ...claim, ...proof, name, isPerfect: claim.won && claim.value === facts.least };
  return { ...facts, target };
}
