// Fetches what a game adds to the site, from its folder under parts/.

import { releaseUrl } from "./modules.js";
import { loadStyles } from "./styles.js";

/** @import { CollectionModule, Listing, PageModule, PartModule } from "./types.js" */

/** A game's own page code, once its styles are in force. @param {Listing} listing @returns {Promise<PartModule>} */
export async function loadPart({ id, part }) {
  if (!part) return {};
  const [module] = await Promise.all([
    import(releaseUrl(`parts/${id}/index.js`)),
    loadStyles(`parts/${id}/style.css`),
  ]);
  return module;
}

/** One of the `pages` that a game adds to the site. @param {Listing} listing @param {string} page @returns {Promise<PageModule>} */
export function loadPage({ id }, page) {
  return import(releaseUrl(`parts/${id}/pages/${page}.js`));
}

/** What a game adds to the records page. @param {Listing} listing @returns {Promise<CollectionModule>} */
export function loadCollection({ id }) {
  return import(releaseUrl(`parts/${id}/collection.js`));
}
