/** @import { Options, Save } from "./types.js" */

/** @typedef {{page: string, id: string, query: Record<string, string>}} Route */

/** Reads an address, forgiving the spaces and punctuation that chat programs leave on its end.
 * @param {string} hash @returns {Route} */
export function parseRoute(hash) {
  const tidy = hash.replace(/^#\/?/, "");
  let end = tidy.length;
  for (;;) {
    const stray = /(%20|%0[9AD]|%22|%3E|%C2%A0|[\s.,;:!?)\]>'"])$/i.exec(
      tidy.slice(Math.max(0, end - 6), end),
    );
    if (!stray) break;
    end -= stray[0].length;
  }
  const [path = "", ...query] = tidy.slice(0, end).split("?");
  const [page = "", id = ""] = path.toLowerCase().split("/");
  return {
    page,
    id,
    query: Object.fromEntries(new URLSearchParams(query.join("?").replaceAll("&amp;", "&"))),
  };
}

/** @param {string} page @param {string} id @param {Options} options */
export function gameLink(page, id, options) {
  const given = Object.entries(options).filter(([, value]) => value !== "" && typeof value !== "object");
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  // Escaped, so that a seed which ends in a full stop keeps it.
  return `#/${page}/${id}${query && "?"}${query.replaceAll(".", "%2E")}`;
}

/** @param {string} id @param {Options} options */
export const playLink = (id, options) => gameLink("play", id, options);

/** @param {Save} save */
export const resumeLink = (save) => playLink(save.game, { seed: save.seed, ...save.options, save: save.id });

/** Shows a page afresh, even the one that is open. @param {string} hash */
export function goTo(hash) {
  if (location.hash === hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = hash;
}
