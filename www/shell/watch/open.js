// From an address to something to watch: a stored replay, a save, or a demo.

import { discardAfterPanic } from "../crash.js";
import { link } from "../dom.js";
import { finishRestoring, longWorkPage } from "../long-work.js";
import { reasonFor, showProblem } from "../messages.js";
import { loadGame, loadPart, loadStyles } from "../modules.js";
import { describeSave } from "../play/autosave.js";
import { resumeLink } from "../routes.js";
import { modeNamed } from "../scores.js";
import { noteHinted } from "../stages/progress.js";
import { Items } from "../storage/game-items.js";
import { newId, Writer } from "../storage/lineage.js";
import { isOpenedFile } from "../storage/replay-space.js";
import { readReplay } from "../storage/results.js";
import { readSave, writeSave } from "../storage/saves.js";
import { ReplayPage } from "./replay-page.js";

/** @import { Game, GameModule, Listing, RouteContext } from "../types.js" */

/** Plays a replay through once, unseen, which finds its key events. Says whether that was finished.
 * @param {RouteContext} route @param {Listing} listing @param {Game} replay */
async function survey(route, listing, replay) {
  /** @param {number} position */
  const prepare = (position) =>
    longWorkPage(route, listing.title, "Loading the replay", () => replay.prepareSeek(position));
  if (!(await prepare(replay.reel().length))) return false;
  const opening = replay.reel().moments.findLast(([, { kind }]) => kind === "start")?.[0] ?? 0;
  if (!(await prepare(opening))) return false;
  replay.seek(opening);
  return true;
}

/** Seeing the pilot win a stage, or mend a try at it, is as much help as its hints.
 * @param {Listing} listing @param {GameModule} module @param {Game} game */
function noteHelp(listing, module, game) {
  const setup = game.setup();
  const mode = modeNamed(module.describe(), setup.mode);
  const stage = mode.stages?.list.find(({ number }) => number === setup.stage);
  if (stage && !mode.stages?.variesBySeed) noteHinted(new Items(listing.id), stage.id);
}

/** @param {GameModule} module @param {Record<string, string>} options */
function demoOf(module, options) {
  const game = module.start(options);
  const demo = game.replay(true);
  game.free();
  return demo;
}

/** Stores a live game that begins where a replay stands, and goes to it.
 * @param {RouteContext} route @param {Listing} listing @param {Game} replay */
function takeOver(route, listing, replay) {
  const game = replay.takeOver();
  const save = describeSave(game, { id: newId(), game: listing.id });
  writeSave({ save, record: game.save() }, new Writer().next());
  game.free();
  if (route.isCurrent()) location.assign(resumeLink(save));
}

/** The record that an address names, and where Back leads. @param {Listing} listing @param {Record<string, string>} query */
async function findRecord({ id }, { save, replay = "", from }) {
  const usual = isOpenedFile(replay) ? "#/" : `#/records/${id}`;
  if (!save) return { record: await readReplay(replay), back: from?.startsWith("#/") ? from : usual };
  const stored = await readSave(save);
  return { record: stored?.record, back: stored?.save ? resumeLink(stored.save) : "#/" };
}

/** @param {RouteContext} route @param {Listing} listing @param {Record<string, string>} query @param {string} page */
export async function showPage(route, listing, query, page) {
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
      "It was made on another device, or was deleted to make room. To send someone a replay, download its record.";
    return showProblem(route, "This replay is not here", why, records);
  }
  try {
    const replay = isDemo
      ? demoOf(module, query)
      : await finishRestoring(route, listing.title, module.beginReplay(record));
    if (!replay) return;
    if (isDemo) part.noteDemo?.(replay, listing.id);
    const isReview = !isDemo && "review" in query;
    if (isDemo || isReview) noteHelp(listing, module, replay);
    const isReady =
      (await survey(route, listing, replay)) &&
      (!isReview || (await longWorkPage(route, listing.title, "Reviewing your game", () => replay.review())));
    if (!isReady || route.signal.aborted) return replay.free();
    new ReplayPage({
      route,
      listing,
      description: module.describe(),
      replay,
      record: typeof record === "string" ? record : undefined,
      back,
      isReview,
      extra: part.annotateReplay?.(replay),
      takeOver: () => takeOver(route, listing, replay),
    }).begin();
  } catch (error) {
    discardAfterPanic(listing.id, error);
    showProblem(
      route,
      "This cannot be watched",
      `Nothing has been changed. The fault: ${reasonFor(error)}`,
      records,
    );
  }
}
