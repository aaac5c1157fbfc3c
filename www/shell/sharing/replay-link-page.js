// The page that a replay's link opens. It asks first, if watching would count as help.

import { rankedActions } from "../actions.js";
import { utcDate } from "../calendar.js";
import { button, link, make } from "../dom.js";
import { loadFonts } from "../fonts.js";
import { showLoadFailure, showLoading, showProblem } from "../messages.js";
import { isPractised, modeNamed } from "../modes.js";
import { loadGame } from "../modules.js";
import { showNoticePage } from "../notice-page.js";
import { playLink } from "../routes.js";
import { applyColors } from "../site.js";
import { listResults } from "../storage/results.js";
import { dateOfPart } from "../today/day.js";
import { partLink } from "../today/parts.js";
import { isSameGame } from "../tries.js";
import { watch } from "../watch/open.js";
import { checkVersion, LinkFault, readName, retrace } from "./play-links.js";

/** @import { Game, Listing, RouteContext } from "../types.js" */

/** What the replay would give away, in words, and the way to play that game first. Nothing, if it would be no help.
 * @param {Listing} listing @param {Game} game */
async function spoilerIn({ id }, game) {
  const { stage, options, ...setup } = game.setup();
  const { seed, status, steps } = game.summary();
  const [module, results, date] = await Promise.all([
    loadGame(id),
    listResults(id).catch(() => []),
    dateOfPart({ game: id, seed, options }),
  ]);
  const mode = modeNamed(module.describe(), setup.mode);
  const own = results.filter((result) =>
    isSameGame({ game: id, seed: stage ? result.seed : seed, options }, result),
  );
  const href = date ? partLink(id, date) : playLink(id, { seed, ...options });
  if (steps === 0) return undefined;
  if (!isPractised(mode))
    return date === utcDate(Date.now()) && own.length === 0
      ? { shows: "shows today’s part, which you have not played", href }
      : undefined;
  // A trial has nothing to hide, and a level of a friend's own has no result to assist.
  if (!mode.puzzle || !Object(game.view()).par || status === "lost") return undefined;
  const theirs = game.result();
  const wins = own.filter(({ won }) => won);
  if (wins.length === 0) return { shows: "shows the way through a puzzle that you have not solved", href };
  const isMatched = !!theirs && wins.some((win) => module.compare(mode.name, win, theirs) >= 0);
  return isMatched ? undefined : { shows: "may show a better solution than yours", href };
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
  const spoiler = await spoilerIn(listing, game).finally(() => game.free());
  await loadFonts(listing.fonts);
  if (route.signal.aborted) return;
  applyColors(listing);
  const back = from?.startsWith("#/") ? from : undefined;
  const show = () => {
    showLoading(route, listing.title);
    return watch(route, listing, {
      record,
      back: back ?? "#/",
      isHelp: !!spoiler,
      player: name,
      isSlow: true,
    });
  };
  if (!spoiler) return show();
  return showNoticePage(
    route,
    listing,
    name ? `${name}’s play` : "A replay",
    make(
      "p",
      {},
      `This replay ${spoiler.shows}. Once you have seen it, any later result of yours in it counts as assisted.`,
    ),
    rankedActions([
      back ? link("Go back", back) : link("Try it first", spoiler.href),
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
