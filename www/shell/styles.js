// Style sheets that come when a page asks for them. Each is in force only on the pages that ask, so that two
// pages may use the same class.

import { make } from "./dom.js";
import { releaseUrl } from "./modules.js";

/** @type {Map<string, Promise<HTMLLinkElement>>} */
const sheets = new Map();
/** @type {Map<string, StyleSheet | null>} */
const arrived = new Map();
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
  const { sheet } = await coming;
  arrived.set(path, sheet);
  // Its page may have been left meanwhile.
  if (sheet) sheet.disabled = !wanted.has(path);
}

/** The last page's sheets stay in force until the next is shown. */
export const beginAskingForStyles = () => wanted.clear();

export function withdrawUnwantedStyles() {
  for (const [path, sheet] of arrived) if (sheet) sheet.disabled = !wanted.has(path);
}
