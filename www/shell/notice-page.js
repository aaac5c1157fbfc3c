// A page with one thing to say about a game, under its picture.

import { backLink, make } from "./dom.js";
import { posterOf } from "./poster.js";
import { loadStyles } from "./styles.js";

/** @import { Child } from "./dom.js" */
/** @import { Listing, RouteContext } from "./types.js" */

/** @param {RouteContext} route @param {Listing} listing @param {string} occasion @param {Child[]} content */
export async function showNoticePage(route, listing, occasion, ...content) {
  await loadStyles("shell/style/notice-page.css");
  const art = posterOf(listing);
  const words = make(
    "div",
    {},
    make("p", { class: "eyebrow" }, occasion),
    make("h1", {}, listing.title),
    ...content,
  );
  const back = backLink();
  route.show(listing.title, make("main", { class: "notice-page" }, back, make("article", {}, art, words)));
  /** @type {HTMLElement | null} */ (words.querySelector(".primary"))?.focus({ preventScroll: true });
}
