// From an address to something to watch: a stored replay, a save, or a demo.

import { discardAfterPanic } from "../crash.js";
import { link } from "../dom.js";
import { finishRestoring, longWorkPage } from "../long-work.js";
import { reasonFor, showProblem } from "../messages.js";
import { modeNamed } from "../modes.js";
import { loadGame } from "../modules.js";
import { loadPart } from "../parts.js";
import { describeSave } from "../play/autosave.js";
import { resumeLink } from "../routes.js";
import { bankedId, noteHinted } from "../stages/progress.js";
import { Items } from "../storage/game-items.js";
import { newId, Writer } from "../storage/lineage.js";
import { isOpenedFile } from "../storage/replay-space.js";
import { readReplay } from "../storage/results.js";
import { readSave, writeSave } from "../storage/saves.js";
import { loadStyles } from "../styles.js";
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

/** Seeing someone else win a stage, or the pilot mend a try at it, is as much help as its hints.
 * @param {Listing} listing @param {GameModule} module @param {Game} game */
function noteHelp(listing, module, game) {
  const setup = game.setup();
  const mode = modeNamed(module.describe(), setup.mode);
  const stage = mode.stages?.list.find(({ number }) => number === setup.stage);
  if (stage && !mode.stages?.variesBySeed) noteHinted(new Items(listing.id), stage.id);
  else if (mode.short && (mode.puzzle || !mode.stages))
    noteHinted(new Items(listing.id), bankedId(mode, game));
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

/** A link may name a page of the arcade to go back to, and nowhere else. @param {string | undefined} from @param {string} usual */
const wayBack = (from, usual) => (from?.startsWith("#/") ? from : usual);

/** The record that an address names, and where Back leads. @param {Listing} listing @param {Record<string, string>} query */
async function findRecord({ id }, { save, replay = "", from }) {
  const usual = isOpenedFile(replay) ? "#/" : `#/records/${id}`;
  if (!save) return { record: await readReplay(replay), back: wayBack(from, usual) };
  const stored = await readSave(save);
  return { record: stored?.record, back: stored?.save ? resumeLink(stored.save) : "#/" };
}

/**
 * @typedef {object} Showing
 * @property {unknown} [record]
 * @property {Record<string, string>} [demo] In place of a record, the options that the pilot plays with.
 * @property {string} back
 * @property {boolean} [isReview]
 * @property {boolean} [isHelp] It is someone else's play, which may give a puzzle away.
 * @property {string} [player] Whose that is.
 * @property {boolean} [isSlow] Its moves are new to whoever watches, so turns begin at half speed.
 */

/** @param {RouteContext} route @param {Listing} listing @param {Showing} showing */
export async function watch(route, listing, { record, demo, back, isReview, isHelp, player, isSlow }) {
  const [module, part] = await Promise.all([
    loadGame(listing.id),
    loadPart(listing),
    loadStyles("shell/style/watch.css"),
  ]);
  try {
    const replay = demo
      ? demoOf(module, demo)
      : await finishRestoring(route, listing.title, module.beginReplay(record));
    if (!replay) return;
    if (isHelp) part.noteDemo?.(replay, listing.id);
    if (isHelp || isReview) noteHelp(listing, module, replay);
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
      player,
      isSlow,
      extra: part.annotateReplay?.(replay),
      takeOver: () => takeOver(route, listing, replay),
    }).begin();
  } catch (error) {
    discardAfterPanic(listing.id, error);
    const why = `Nothing has been changed. The fault: ${reasonFor(error)}`;
    showProblem(route, "This cannot be watched", why, recordsLink(listing));
  }
}

/** @param {Listing} listing */
const recordsLink = ({ id }) => link("Records", `#/records/${id}`, "primary");

/** @param {RouteContext} route @param {Listing} listing @param {Record<string, string>} query @param {string} page */
export async function showPage(route, listing, query, page) {
  if (page === "demo") {
    const { from, ...demo } = query;
    return watch(route, listing, { demo, back: wayBack(from, `#/new/${listing.id}`), isHelp: true });
  }
  const { record, back } = await findRecord(listing, query);
  if (record) return watch(route, listing, { record, back, isReview: "review" in query });
  const why =
    "It was made on another device, or was deleted to make room. To send someone a replay, choose Share replay.";
  return showProblem(route, "This replay is not here", why, recordsLink(listing));
}
