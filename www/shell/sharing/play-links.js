// The links that hold a game's play: making one, and playing it through again. docs/sharing.md has their limits.

import { discardAfterPanic, isPanic } from "../crash.js";
import { finishRestoring } from "../long-work.js";
import { reasonFor } from "../messages.js";
import { loadCatalogue, loadGame, loadModule } from "../modules.js";
import { PLAY_LINK_VERSION } from "../routes.js";

/** @import { Game, Listing, RouteContext } from "../types.js" */
/** @typedef {typeof import("../../types/links-module.js")} LinksModule */

/** What is wrong with the link itself, as against the connection. */
export class LinkFault extends Error {}

const loadLinks = async () => /** @type {LinksModule} */ (await loadModule("links"));

/** @param {string} moduleName @param {unknown} error */
function asFault(moduleName, error) {
  discardAfterPanic(moduleName, error);
  return new LinkFault(isPanic(error) ? `It broke the game: ${reasonFor(error)}` : reasonFor(error));
}

/** The data of a record's link, or else a sentence that says why it has none. @param {string} record */
export async function packRecord(record) {
  const links = await loadLinks();
  try {
    return { data: links.linkData(record) };
  } catch (error) {
    return { whyNot: asFault("links", error).message };
  }
}

/** Gives the way to clean a name. That gives nothing for one that is blank or too long. */
export const loadNameCleaner = async () => (await loadLinks()).cleanName;

/** The sender's name in a link, if it has one. @param {string} [name] */
export async function readName(name) {
  if (!name?.trim()) return undefined;
  const cleaned = (await loadLinks()).cleanName(name);
  if (!cleaned) throw new LinkFault("name: must be 1 to 16 characters that can be seen");
  return cleaned;
}

/** @param {string} [version] */
export function checkVersion(version) {
  if (Number(version) > PLAY_LINK_VERSION)
    throw new LinkFault(
      `v: made by a newer release (version ${Number(version)}; this release reads up to ${PLAY_LINK_VERSION})`,
    );
}

/** @param {string} data */
async function unpack(data) {
  const { LinkedPlay } = await loadLinks();
  try {
    const play = new LinkedPlay(data);
    const parts = {
      id: play.game(),
      options: play.options(),
      history: play.history(),
      assisted: play.assisted(),
    };
    play.free();
    return parts;
  } catch (error) {
    throw asFault("links", error);
  }
}

/** Plays a link's data from its seed, in slices, and gives the game as it then stands. The caller frees that. Gives
 * nothing if the wait is given up, and throws a `LinkFault` if the data or any step is refused.
 * @param {RouteContext} route @param {string} data
 * @param {{hasLiveBots?: boolean}} [manner] With that, the bots choose their own moves, whatever the link says.
 * @returns {Promise<{listing: Listing, game: Game} | undefined>} */
export async function retrace(route, data, { hasLiveBots = false } = {}) {
  const { id, options, history, assisted } = await unpack(data);
  const listing = (await loadCatalogue()).find((entry) => entry.id === id);
  if (!listing) throw new LinkFault(`game: the arcade has no game called “${id.slice(0, 40)}”`);
  const module = await loadGame(id);
  try {
    const game = await finishRestoring(
      route,
      listing.title,
      module.beginRetrace(options, history, hasLiveBots),
      "Replaying the link",
    );
    for (const assist of assisted) game?.mark(assist);
    return game && { listing, game };
  } catch (error) {
    throw asFault(id, error);
  }
}
