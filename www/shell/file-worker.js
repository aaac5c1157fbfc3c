// Decodes and parses a file away from the page, which the largest backup would hold up for a second.

import { BACKUP_FORMAT } from "./records/backup-format.js";
import { readText } from "./text-file.js";

/**
 * @typedef {object} Piece One message. The page takes each in one go, so a backup's lists come a part at a time.
 * @property {string} [fault] Why it cannot be read.
 * @property {string} [text] Of anything but a backup.
 * @property {Record<string, unknown>} [content] Its top level, with lists and objects still empty.
 * @property {[string, unknown]} [field] A field of a backup, or more entries for one that is a list.
 * @property {boolean} [isLast]
 */

const ENTRIES_AT_A_TIME = 8;

/** @param {Piece} piece */
const send = (piece) => postMessage(piece);

/** @param {unknown} value */
const emptied = (value) => (Array.isArray(value) ? [] : value instanceof Object ? {} : value);

/** @param {string} text */
function parse(text) {
  if (!text.trim()) throw new Error("it is empty");
  /** @type {Record<string, unknown>} */
  let content;
  try {
    content = Object(JSON.parse(text));
  } catch (error) {
    return send({ text, fault: `it is cut short, or is not JSON (${Object(error).message})` });
  }
  const fields = typeof content.length === "number" ? [] : Object.entries(content);
  send({ content: Object.fromEntries(fields.map(([name, value]) => [name, emptied(value)])) });
  if (content.format !== BACKUP_FORMAT) return send({ text, isLast: true });
  for (const [name, value] of fields) {
    if (!Array.isArray(value)) send({ field: [name, value] });
    else
      for (let at = 0; at < value.length; at += ENTRIES_AT_A_TIME)
        send({ field: [name, value.slice(at, at + ENTRIES_AT_A_TIME)] });
  }
  send({ isLast: true });
}

addEventListener("message", async ({ data: file }) => {
  try {
    parse(await readText(file));
  } catch (error) {
    send({ fault: Object(error).message });
  }
});
