// Style sheets that come when a page asks for them. Each is in force only on the pages that ask, so that what was
// visited earlier cannot change how a page looks.

import { make } from "./dom.js";
import { releaseUrl } from "./modules.js";

/** @type {Map<string, Promise<HTMLLinkElement>>} */
const sheets = new Map();
/** @type {Set<string>} Those that have been asked for since the address last changed. */
const wanted = new Set();

/** Adds a sheet for good. @param {string} path @returns {Promise<HTMLLinkElement>} */
export function addSheet(path) {
  return new Promise((resolve, reject) => {
    const sheet = make("link", { rel: "stylesheet", href: releaseUrl(path) });
    sheet.addEventListener("load", () => resolve(sheet));
    sheet.addEventListener("error", () => reject(new Error(`${path} did not arrive`)));
    document.head.append(sheet);
  });
}

/** Waits until a sheet is in force for the page that is being opened. @param {string} path */
export async function loadStyles(path) {
  wanted.add(path);
  const coming = sheets.get(path) ?? addSheet(path);
  sheets.set(path, coming);
  coming.catch(() => sheets.delete(path));
  const sheet = await coming;
  sheet.dataset.path = path;
  sheet.media = "all";
}

/** The last page's sheets stay in force until the next is shown. */
export const beginAskingForStyles = () => wanted.clear();

export function withdrawUnwantedStyles() {
  for (const sheet of document.querySelectorAll("link"))
    if (sheet.dataset.path && !wanted.has(sheet.dataset.path)) sheet.media = "not all";
}
