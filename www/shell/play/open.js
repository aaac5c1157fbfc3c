// From an address to a running game: starts or resumes it, and picks it up again after a crash.

import { button, download, link } from "../dom.js";
import { finishRestoring } from "../long-work.js";
import { notify, reasonFor, showLoadFailure, showProblem } from "../messages.js";
import { discardGame, loadGame, loadPart } from "../modules.js";
import { outcomeInLink } from "../scores.js";
import { onChange } from "../storage/changes.js";
import { StorageFault } from "../storage/database.js";
import { Items } from "../storage/items.js";
import { listResults } from "../storage/results.js";
import { lineageOf, listSaves, readSave } from "../storage/saves.js";
import { Autosave } from "./autosave.js";
import { PlayPage } from "./play-page.js";
import { lastingOptions, ResultTracker } from "./result-tracker.js";

/** @import { Description, Game, GameModule, Listing, DailyOrChallenge, Options, Save, RouteContext } from "../types.js" */

/** @param {RouteContext} route @param {Listing} listing @param {Record<string, string>} query @param {DailyOrChallenge} [occasion] */
export async function openGame(route, listing, { save: id, beat, ...options }, occasion) {
  const module = await loadGame(listing.id);
  const stored = id ? await readSave(id) : undefined;
  if (stored) return resume(route, listing, stored);
  if (id) notify("That save is not on this device, so a new game has begun.");
  const challenge = outcomeInLink(beat);
  return begin(route, listing, module, options, occasion ?? (challenge && { challenge }));
}

/** @param {RouteContext} route @param {Listing} listing @param {GameModule} module @param {Options} options @param {DailyOrChallenge} [occasion] */
async function begin(route, listing, module, options, occasion) {
  let game;
  try {
    game = module.start(options);
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) discardGame(listing.id);
    const anew = link("Set up a new game", `#/new/${listing.id}`, "primary");
    return showProblem(route, "This link cannot start a game", reasonFor(error), anew);
  }
  return sit(route, listing, module, game, { occasion, isNew: true });
}

/** @param {Game} game @param {Description} description @param {{seed: string, options: Options}[]} played */
function repeatsSeed(game, description, played) {
  /** @param {Options} options */
  const stamp = (options) => JSON.stringify(lastingOptions(description, options));
  const [{ seed }, wanted] = [game.summary(), stamp(game.options())];
  return played.some((other) => other.seed === seed && stamp(other.options) === wanted);
}

/**
 * Without `save`, the record goes on as a new save and the stored one is left untouched.
 * @param {RouteContext} route @param {Listing} listing @param {{record: unknown, previous?: unknown, save?: Save}} stored
 * @returns {Promise<void>}
 */
async function resume(route, listing, { record, previous, save }) {
  const module = await loadGame(listing.id);
  let game;
  try {
    game = await finishRestoring(route, listing.title, module.beginRestore(record));
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) discardGame(listing.id);
    return showProblem(
      route,
      "This save cannot be opened",
      `It has been left exactly as it is. The fault: ${reasonFor(error)}`,
      !!previous && resumeButton("Open the save before it", route, listing, { record: previous }),
      typeof record === "string" &&
        button("Download it", () => download(`${listing.id}-unreadable.json`, record)),
    );
  }
  if (!game) return;
  const opened = save && { id: save.id, lineage: lineageOf(save, record) };
  return sit(route, listing, module, game, { opened, occasion: save?.occasion });
}

/** @param {string} label @param {Parameters<typeof resume>} what */
function resumeButton(label, ...what) {
  return button(label, () => resume(...what).catch((error) => showLoadFailure(what[0], error)), "primary");
}

/** A game can be played even if what came before it cannot be read. @param {Listing} listing @param {Items} items */
async function readPast(listing, items) {
  try {
    const [saves, results] = await Promise.all([
      listSaves({ deleted: true }),
      listResults(listing.id),
      items.load(),
    ]);
    const begun = saves.filter((save) => save.game === listing.id && (save.steps > 0 || save.hinted));
    return { results, played: [...begun, ...results] };
  } catch (error) {
    if (!(error instanceof StorageFault)) throw error;
    notify(`Your earlier progress cannot be read just now: ${error.message}. It has not been changed.`);
    return undefined;
  }
}

/** @param {RouteContext} route @param {Listing} listing @param {GameModule} module @param {Game} game
 * @param {{opened?: ConstructorParameters<typeof Autosave>[1], occasion?: DailyOrChallenge, isNew?: boolean}} origin */
async function sit(route, listing, module, game, { opened, occasion, isNew }) {
  const items = new Items(listing.id);
  const [{ mount }, past] = await Promise.all([loadPart(listing), readPast(listing, items)]);
  if (route.signal.aborted) return game.free();
  const description = module.describe();
  if (isNew && !listing.puzzle && repeatsSeed(game, description, past?.played ?? []))
    game.mark("repeated_seed");
  const autosave = new Autosave(listing.id, opened, route, occasion);
  const tracker = new ResultTracker({ listing, description, game, occasion, results: past?.results });
  onChange(route.signal, "results", () => tracker.reload().catch(() => {}));
  /** @param {unknown} error */
  const onCrash = async (error) => {
    console.error(error);
    discardGame(listing.id);
    const stored = await readSave(await autosave.settled()).catch(() => undefined);
    showProblem(
      route,
      "Sorry, the game broke",
      `That is our fault, not yours.${stored ? " Your last save is safe." : ""} (${reasonFor(error)})`,
      !!stored && resumeButton("Resume the last save", route, listing, stored),
      !!stored?.previous &&
        resumeButton("Try the save before it", route, listing, { record: stored.previous }),
    );
  };
  const page = new PlayPage({ route, listing, description, game, autosave, tracker, onCrash });
  page.begin(mount && (() => mount(page, module, items)));
  if (game.summary().steps > 0) page.pauseIfRunning();
}
