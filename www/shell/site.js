// The site's own pages. Each game has one, which gives a link its picture in a chat or a post, and its own colours.

/** @import { Listing } from "./types.js" */

/** A debug build has none, since they are written by the release build's scripts. */
export const HAS_GAME_PAGES = !!document.querySelector('meta[property="og:url"]');

/** Some hosts serve no bare folder, and then the front page too was reached by its file's name. */
const pageFile = () => (location.pathname.endsWith("/") ? "" : "index.html");

/** @param {string} id */
export const gamePage = (id) => `${id}/${pageFile()}`;

export const siteAddress = () => `${location.origin}${location.pathname}`;

/** A route as a friend should get it: by way of the game's page, which sends them straight on.
 * @param {string} id @param {string} hash @param {string} [site] The front page's address, if not this one. */
export function sharedLink(id, hash, site = siteAddress()) {
  return `${HAS_GAME_PAGES ? new URL(gamePage(id), site) : site}${hash}`;
}

/** @param {Listing} [listing] */
export function applyColors(listing) {
  const { style } = document.documentElement;
  style.cssText = "";
  for (const [name, color] of Object.entries(listing?.colors ?? {})) style.setProperty(`--${name}`, color);
}
