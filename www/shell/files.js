// Opens a record, a backup or a game's own file that was picked or dropped.

import { make } from "./dom.js";
import { notify, reasonFor } from "./messages.js";
import { discardGame, loadCatalogue, loadCollection, loadGame } from "./modules.js";
import { BACKUP_FORMAT, MAX_BACKUP_BYTES } from "./records/backup-format.js";
import { gameLink, goTo } from "./routes.js";
import { keepOpened } from "./storage/results.js";

/** Nobody types a longer file by hand. */
const MAX_TYPED_LENGTH = 2 ** 20;

/** UTF-8, or UTF-16 in either byte order, marked or not. @param {Uint8Array} bytes */
function decode(bytes) {
  const [first, second] = bytes;
  const wide =
    first === 0xff || second === 0 ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : null;
  try {
    return new TextDecoder(wide ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("it is not UTF-8 or UTF-16 text");
  }
}

/** Any game's core can name a slip of typing, which a browser only calls unexpected. @param {string} text */
async function slipIn(text) {
  const [listing] = await loadCatalogue();
  return listing && text.length <= MAX_TYPED_LENGTH ? (await loadGame(listing.id)).jsonSlip(text) : undefined;
}

/** @param {string} text @returns {Promise<Record<string, unknown>>} */
async function parse(text) {
  if (!text.trim()) throw new Error("it is empty");
  try {
    return Object(JSON.parse(text));
  } catch (error) {
    throw new Error((await slipIn(text)) ?? `it is cut short, or is not JSON (${reasonFor(error)})`);
  }
}

/** It is stored, so that its page survives a reload.
 * @param {string} record @param {unknown} game @param {string} [from] Where to go back to afterwards. */
export async function openRecord(record, game, from = "") {
  if (typeof game !== "string") throw new Error("it is neither a record nor a backup");
  const listing = (await loadCatalogue()).find(({ id }) => id === game);
  if (!listing) throw new Error(`game: the arcade has no game called “${game.slice(0, 40)}”`);
  try {
    // This only reads it. Whatever takes long is left to its page.
    (await loadGame(game)).beginReplay(record).free();
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) discardGame(game);
    throw error;
  }
  goTo(gameLink("watch", game, { replay: await keepOpened(record), from }));
}

/** Says whether some game took it as a file of its own, such as a level. @param {Record<string, unknown>} content @param {File} file */
async function offerToGames(content, file) {
  for (const listing of await loadCatalogue())
    if (await (await loadCollection(listing)).openOwnFile?.(content, file)) return true;
  return false;
}

/** A fault is told, and changes nothing. @param {File} file */
export async function openFile(file) {
  try {
    if (file.size > MAX_BACKUP_BYTES)
      throw new Error("it is larger than the limits of 16 MB for a record and 64 MB for a backup");
    const text = decode(new Uint8Array(await file.arrayBuffer()));
    const content = await parse(text);
    if (content.format !== BACKUP_FORMAT) {
      const taken = content.game === undefined && (await offerToGames(content, file));
      return taken ? undefined : await openRecord(text, content.game);
    }
    const { report, offer } = await (await import("./records/merge.js")).mergeBackup(content);
    if (!location.hash.startsWith("#/records")) goTo("#/records");
    notify(report, { lasting: true, offer });
  } catch (error) {
    notify(`${file.name} was not opened: ${reasonFor(error)}`, { lasting: true });
  }
}

/** It stays in the page, since iOS may collect a picker that is not, before it has answered. */
const picker = make("input", { type: "file", accept: ".json,application/json", hidden: true });
picker.addEventListener("change", async () => {
  if (picker.files?.[0]) await openFile(picker.files[0]);
  picker.value = "";
});

export function pickFile() {
  document.body.append(picker);
  picker.click();
}
