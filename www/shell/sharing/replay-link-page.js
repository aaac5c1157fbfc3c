// The page that a replay's link opens.

import { rankedActions } from "../actions.js";
import { button, link, make } from "../dom.js";
import { loadFonts } from "../fonts.js";
import { showLoadFailure, showLoading, showProblem } from "../messages.js";
import { loadGame } from "../modules.js";
import { showNoticePage } from "../notice-page.js";
import { playLink } from "../routes.js";
import { modeNamed } from "../scores.js";
import { applyColors } from "../site.js";
import { listResults } from "../storage/results.js";
import { isSameGame } from "../today/parts.js";
import { watch } from "../watch/open.js";
import { checkVersion, LinkFault, readName, retrace } from "./play-links.js";

/** @import { Game, Listing, RouteContext } from "../types.js" */

/** What the replay would give away. It is no help to someone who has done as well, and a loss is none to anyone.
 * `puzzle` is the way to play it, if it is one that this player has yet to solve.
 * @param {Listing} listing @param {Game} game */
async function spoilers({ id }, game) {
  if (game.status() === "lost") return { isHelp: false };
  const [module, results] = await Promise.all([loadGame(id), listResults(id).catch(() => [])]);
  const { mode, stage, options } = game.setup();
  const { seed } = game.summary();
  const theirs = game.result();
  const wins = results.filter(
    (own) => own.won && isSameGame({ game: id, seed: stage ? own.seed : seed, options }, own),
  );
  const isUnsolved = !!theirs && wins.length === 0 && modeNamed(module.describe(), mode).puzzle;
  return {
    isHelp: wins.every((own) => !!theirs && module.compare(mode, own, theirs) < 0),
    puzzle: isUnsolved && playLink(id, { seed, ...options }),
  };
}

/** @param {RouteContext} route @param {Record<string, string>} query */
async function showReplay(route, { d: data, v, name: given, from }) {
  if (!data) throw new LinkFault("Its data is missing. Ask for the whole link again.");
  checkVersion(v);
  const name = await readName(given);
  const played = await retrace(route, data);
  if (!played) return;
  const { listing, game } = played;
  const record = game.save();
  const { isHelp, puzzle } = await spoilers(listing, game);
  game.free();
  await loadFonts(listing.fonts);
  if (route.signal.aborted) return;
  applyColors(listing);
  const back = from?.startsWith("#/") ? from : "#/";
  const show = () => watch(route, listing, { record, back, isHelp, player: name });
  // Someone who asked for it on one of our own pages knows what it shows.
  if (!puzzle || from) return show();
  return showNoticePage(
    route,
    listing,
    name ? `${name}’s solution` : "A solution",
    make(
      "p",
      {},
      "This replay solves a puzzle that you have not. Once you have seen it, your own win counts as assisted.",
    ),
    rankedActions([
      link("Try it first", puzzle),
      button("Watch it now", () => show().catch((error) => showLoadFailure(route, error))),
    ]),
  );
}

/** @param {RouteContext} route @param {Record<string, string>} query */
export async function showReplayLink(route, query) {
  showLoading(route, "A replay");
  try {
    await showReplay(route, query);
  } catch (error) {
    if (!(error instanceof LinkFault)) throw error;
    showProblem(route, "This replay cannot be watched", error.message);
  }
}
