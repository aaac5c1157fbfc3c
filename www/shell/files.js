// Opens a record, a backup or a game's own file that was picked or dropped.

import { filePicker } from "./controls.js";
import { discardAfterPanic } from "./crash.js";
import { withProgress } from "./long-work.js";
import { reasonFor } from "./messages.js";
import { loadCatalogue, loadGame, releaseUrl } from "./modules.js";
import { notify } from "./notices.js";
import { loadCollection } from "./parts.js";
import { BACKUP_FORMAT, MAX_BACKUP_BYTES } from "./records/backup-format.js";
import { gameLink, goTo } from "./routes.js";
import { keepOpened } from "./storage/results.js";

/** @import { Piece } from "./file-worker.js" */
/** @import { Progress } from "./long-work.js" */

/** Nobody types a longer file by hand. */
const MAX_TYPED_LENGTH = 2 ** 20;

/** Any game's core can name a slip of typing, which a browser only calls unexpected. @param {string} text */
async function slipIn(text) {
  const [listing] = await loadCatalogue();
  return listing && text.length <= MAX_TYPED_LENGTH ? (await loadGame(listing.id)).jsonSlip(text) : undefined;
}

/** A backup comes whole. Anything else comes as its text, with the top level of its content.
 * @param {File} file @param {Progress} progress */
async function read(file, { cancelled, reach }) {
  const worker = new Worker(releaseUrl("shell/file-worker.js"), { type: "module" });
  /** @type {Record<string, unknown>} */
  let content = {};
  /** @type {Piece} */
  const last = await new Promise((resolve) => {
    worker.onerror = () => resolve({ fault: "the part of the arcade that reads files did not load" });
    cancelled.onabort = () => resolve({});
    worker.onmessage = (/** @type {MessageEvent<Piece>} */ { data }) => {
      content = data.content ?? content;
      const [name, value] = data.field ?? [];
      const list = name && content[name];
      if (Array.isArray(list) && Array.isArray(value)) list.push(...value);
      else if (name) content[name] = value;
      if (data.isLast || data.fault) resolve(data);
    };
    worker.postMessage(file);
  });
  worker.terminate();
  reach(0);
  if (last.fault) throw new Error((last.text && (await slipIn(last.text))) || last.fault);
  return { content, text: last.text ?? "" };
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
    discardAfterPanic(game, error);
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

/** @param {File} file @param {Progress} progress */
async function open(file, progress) {
  if (file.size > MAX_BACKUP_BYTES)
    throw new Error("it is larger than the limits of 16 MB for a record and 64 MB for a backup");
  const { content, text } = await read(file, progress);
  if (content.format !== BACKUP_FORMAT) {
    const taken = content.game === undefined && (await offerToGames(content, file));
    return taken ? undefined : openRecord(text, content.game);
  }
  const { report, offer } = await (await import("./records/merge.js")).mergeBackup(content, progress);
  if (!location.hash.startsWith("#/records")) goTo("#/records");
  notify(report, { lasting: true, offer });
}

/** An update's reload waits for this, or it would drop the file. @param {boolean} isBusy */
const markBusy = (isBusy) => document.body.toggleAttribute("data-opening-file", isBusy);

/** A fault is told, and changes nothing. @param {File} file */
export async function openFile(file) {
  markBusy(true);
  try {
    await withProgress("Opening the file", (progress) => open(file, progress));
  } catch (error) {
    notify(`${file.name} was not opened: ${reasonFor(error)}`, { lasting: true });
  }
  markBusy(false);
}

const picker = filePicker(openFile);
picker.addEventListener("cancel", () => markBusy(false));

export function pickFile() {
  document.body.append(picker);
  markBusy(true);
  picker.click();
}
