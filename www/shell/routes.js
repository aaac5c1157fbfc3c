/** @import { Options, Save } from "./types.js" */

/** @typedef {{page: string, id: string, query: Record<string, string>}} Route */

/** What mail programs, chat programs and social sites add to a link, to see who follows it. */
const TRACKING =
  /^((utm|mtm|pk|mc|hsa|oly|vero)_\w+|_(ga|gl|hsenc|hsmi)|\w+clid|[gw]braid|igsh(id)?|mibextid|mkt_tok|srsltid|ref(_src|_url)?|si|trk|xtor|_)$/i;

/** Without the spaces and punctuation that chat programs leave on a link's end. @param {string} text */
function trimmed(text) {
  let end = text.length;
  for (;;) {
    const stray = /(%20|%0[9AD]|%22|%3E|%C2%A0|[\s.,;:!?)\]>'"])$/i.exec(
      text.slice(Math.max(0, end - 6), end),
    );
    if (!stray) return text.slice(0, end);
    end -= stray[0].length;
  }
}

/** Undoes the escaping of an address's own signs: of the whole, if its question mark is escaped too. @param {string} text */
function unescaped(text) {
  const [path = "", ...query] = text.split("?");
  if (!/%(23|2F|3F)/i.test(path)) return text;
  const plain = path.replace(/%([2-7][\dA-F])/gi, (_, code) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
  return [plain, ...query].join("?");
}

/** Reads an address, forgiving what happens to links on their way. @param {string} hash @returns {Route} */
export function parseRoute(hash) {
  const address = trimmed(unescaped(hash).replace(/^[#!/]+/, "")).replaceAll("&amp;", "&");
  // A tracker may be added with any of these signs, whichever came before.
  const [path = "", ...pairs] = address.split(/&|[?#](?=[\w.-]+=)/);
  const [place = "", ...flags] = path.split("?");
  const [page = "", id = ""] = place.toLowerCase().split("/");
  const query = [...new URLSearchParams([...flags, ...pairs].join("&"))];
  return { page, id, query: Object.fromEntries(query.filter(([name]) => !TRACKING.test(name))) };
}

/** Version 1 is a challenge that gives only a result. */
export const PLAY_LINK_VERSION = 2;

/** @param {Options} fields */
export function queryOf(fields) {
  const given = Object.entries(fields).filter(
    ([, value]) => value !== "" && value !== undefined && typeof value !== "object",
  );
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  // Escaped, so that a seed which ends in a full stop keeps it.
  return `${query && "?"}${query.replaceAll(".", "%2E")}`;
}

/** @param {string} page @param {string} id @param {Options} options */
export const gameLink = (page, id, options) => `#/${page}/${id}${queryOf(options)}`;

/** The version comes last, since chat programs trim a dash or an underscore from a link's end.
 * @param {{d: string, name?: string, from?: string}} fields */
export const replayLink = (fields) => `#/replay${queryOf({ ...fields, v: PLAY_LINK_VERSION })}`;

/** @param {string} id @param {Options} options */
export const playLink = (id, options) => gameLink("play", id, options);

/** @param {Save} save */
export const resumeLink = (save) =>
  playLink(save.game, { seed: save.seed, ...save.options, rules: save.rules, save: save.id });

/** Shows a page afresh, even the one that is open. @param {string} hash */
export function goTo(hash) {
  if (location.hash === hash) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = hash;
}
