// From an address to something to watch: a stored replay, a save, or a demo.

import { link, make } from "../dom.js";
import { reasonFor, showProblem } from "../messages.js";
import { discardGame, loadGame, loadPart, loadStyles } from "../modules.js";
import { describeSave } from "../play/autosave.js";
import { resumeLink } from "../routes.js";
import { newId, Writer } from "../storage/lineage.js";
import { isOpenedFile, readReplay } from "../storage/results.js";
import { readSave, writeSave } from "../storage/saves.js";
import { Theatre } from "./theatre.js";

/** @import { Game, GameModule, Listing, Visit } from "../types.js" */

const SURVEY_STEPS = 120;
/** The survey gives the page a turn this often. */
const SLICE_MS = 40;

/** Plays a replay through once, unseen, which finds its key events and makes any later seek quick.
 * @param {Visit} visit @param {Listing} listing @param {Game} replay */
async function survey(visit, listing, replay) {
  const progress = make("progress", { value: 0, "aria-label": "Loading the replay" });
  visit.show(listing.title, make("main", { class: "message" }, make("h1", {}, listing.title), progress));
  for (let reel = replay.reel(); reel.position < reel.length && !visit.signal.aborted; reel = replay.reel()) {
    progress.value = reel.position / reel.length;
    await new Promise((resume) => setTimeout(resume));
    const deadline = performance.now() + SLICE_MS;
    for (let position = reel.position; position < reel.length && performance.now() < deadline; ) {
      position += SURVEY_STEPS;
      replay.seek(position);
    }
  }
  replay.seek(replay.reel().moments.findLast(([, { kind }]) => kind === "start")?.[0] ?? 0);
}

/** Stores a live game that begins where a replay stands, and goes to it.
 * @param {Visit} visit @param {Listing} listing @param {GameModule} module @param {Game} replay */
function takeOver(visit, listing, module, replay) {
  const game = module.restore(replay.save());
  game.mark("taken_over");
  const save = describeSave(game, { id: newId(), game: listing.id });
  writeSave({ save, record: game.save() }, new Writer().next());
  game.free();
  if (visit.isCurrent()) location.assign(resumeLink(save));
}

/** The record that an address names, and where Back leads. @param {Listing} listing @param {Record<string, string>} query */
async function findRecord({ id }, { save, replay = "", from }) {
  const usual = isOpenedFile(replay) ? "#/" : `#/records/${id}`;
  if (!save) return { record: await readReplay(replay), back: from?.startsWith("#/") ? from : usual };
  const stored = await readSave(save);
  return { record: stored?.record, back: stored?.save ? resumeLink(stored.save) : "#/" };
}

/** @param {Visit} visit @param {Listing} listing @param {Record<string, string>} query @param {string} page */
export async function showPage(visit, listing, query, page) {
  const isDemo = page === "demo";
  const [module, part, { record, back }] = await Promise.all([
    loadGame(listing.id),
    loadPart(listing),
    isDemo ? { record: undefined, back: `#/new/${listing.id}` } : findRecord(listing, query),
    loadStyles("shell/style/watch.css"),
  ]);
  const records = link("Records", `#/records/${listing.id}`, "primary");
  if (!isDemo && !record) {
    const why =
      "It was made on another device, or has been dropped for room. To send someone a replay, download its record.";
    return showProblem(visit, "This replay is not here", why, records);
  }
  /** @param {unknown} error */
  const onCrash = (error) => {
    if (error instanceof WebAssembly.RuntimeError) discardGame(listing.id);
    showProblem(
      visit,
      "This cannot be watched",
      `Nothing has been changed. The fault: ${reasonFor(error)}`,
      records,
    );
  };
  try {
    const game = isDemo ? module.start(query) : module.restore(record);
    const replay = game.replay(isDemo);
    game.free();
    await survey(visit, listing, replay);
    if (visit.signal.aborted) return replay.free();
    new Theatre({
      visit,
      listing,
      description: module.describe(),
      replay,
      record: typeof record === "string" ? record : undefined,
      back,
      extra: part.annotateReplay?.(replay),
      takeOver: () => takeOver(visit, listing, module, replay),
      onCrash,
    }).begin();
  } catch (error) {
    onCrash(error);
  }
}
