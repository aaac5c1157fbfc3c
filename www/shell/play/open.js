// From an address to a running game: starts or resumes it, and picks it up again after a crash.

import { button, download, link } from "../dom.js";
import { notify, reasonFor, showLoadFailure, showProblem } from "../messages.js";
import { discardGame, loadGame, loadPart } from "../modules.js";
import { listSaves, readSave } from "../saves.js";
import { Autosave } from "./autosave.js";
import { Sitting } from "./sitting.js";

/** @import { Game, GameModule, Listing, Options, Save, Visit } from "../types.js" */

/** @param {Visit} visit @param {Listing} listing @param {Record<string, string>} query */
export async function openGame(visit, listing, { save: id, ...options }) {
  const module = await loadGame(listing.id);
  const stored = id ? await readSave(id) : undefined;
  if (stored) return resume(visit, listing, stored);
  if (id) notify("That save is not on this device, so a new game has begun.");
  return begin(visit, listing, module, options);
}

/** @param {Visit} visit @param {Listing} listing @param {GameModule} module @param {Options} options */
async function begin(visit, listing, module, options) {
  const saves = await listSaves();
  let game;
  try {
    game = module.start(options);
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) discardGame(listing.id);
    const anew = link("Set up a new game", `#/new/${listing.id}`, "primary");
    return showProblem(visit, "This link cannot start a game", reasonFor(error), anew);
  }
  const [{ seed }, given] = [game.summary(), game.options()];
  const lasting = module.describe().options.filter((option) => !option.once);
  /** @param {Save} save */
  const isSameGame = (save) =>
    save.seed === seed && lasting.every(({ name }) => save.options[name] === given[name]);
  if (saves.some((save) => save.game === listing.id && save.steps > 0 && isSameGame(save)))
    game.mark("repeated_seed");
  return sit(visit, listing, module, game);
}

/**
 * Without `save`, the record goes on as a new save and the stored one is left untouched.
 * @param {Visit} visit @param {Listing} listing @param {{record: unknown, previous?: unknown, save?: Save}} stored
 * @returns {Promise<void>}
 */
async function resume(visit, listing, { record, previous, save }) {
  const module = await loadGame(listing.id);
  let game;
  try {
    game = module.restore(record);
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) discardGame(listing.id);
    return showProblem(
      visit,
      "This save cannot be opened",
      `It has been left exactly as it is. The fault: ${reasonFor(error)}`,
      !!previous && resumeButton("Open the save before it", visit, listing, { record: previous }),
      typeof record === "string" &&
        button("Download it", () => download(`${listing.id}-unreadable.json`, record)),
    );
  }
  return sit(visit, listing, module, game, save);
}

/** @param {string} label @param {Parameters<typeof resume>} what */
function resumeButton(label, ...what) {
  return button(label, () => resume(...what).catch((error) => showLoadFailure(what[0], error)), "primary");
}

/** @param {Visit} visit @param {Listing} listing @param {GameModule} module @param {Game} game @param {Save} [save] */
async function sit(visit, listing, module, game, save) {
  const { mount } = await loadPart(listing);
  if (visit.signal.aborted) return game.free();
  const autosave = new Autosave(listing.id, save, visit.signal);
  /** @param {unknown} error */
  const onCrash = async (error) => {
    console.error(error);
    discardGame(listing.id);
    const stored = await readSave(await autosave.settled()).catch(() => undefined);
    showProblem(
      visit,
      "Sorry, the game broke",
      `That is our fault, not yours.${stored ? " Your last save is safe." : ""} (${reasonFor(error)})`,
      !!stored && resumeButton("Resume the last save", visit, listing, stored),
      !!stored?.previous &&
        resumeButton("Try the save before it", visit, listing, { record: stored.previous }),
    );
  };
  const sitting = new Sitting({ visit, listing, description: module.describe(), game, autosave, onCrash });
  sitting.begin(mount && (() => mount(sitting, module)));
  if (game.summary().steps > 0) sitting.pauseIfRunning();
}
