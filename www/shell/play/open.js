// From an address to a running game: starts or resumes it, and picks it up again after a crash.

import { utcDate } from "../calendar.js";
import { discardAfterPanic } from "../crash.js";
import { button, link } from "../dom.js";
import { download } from "../download.js";
import { finishRestoring } from "../long-work.js";
import { orTellUnread, reasonFor, showLoadFailure, showProblem } from "../messages.js";
import { isLesson, modeNamed } from "../modes.js";
import { loadGame } from "../modules.js";
import { notify } from "../notices.js";
import { loadPart } from "../parts.js";
import { outcomeInLink } from "../scores.js";
import { bankedId, hintedKey } from "../stages/progress.js";
import { Items } from "../storage/game-items.js";
import { listResults } from "../storage/results.js";
import { lineageOf, listSaves, readSave } from "../storage/saves.js";
import { isSameGame } from "../tries.js";
import { briefingDialog, needsBriefing } from "./briefing.js";
import { PlayPage } from "./play-page.js";

/** @import { DailyOrChallenge, Game, GameModule, Listing, Options, Result, RouteContext, Save } from "../types.js" */
/** @import { Opened } from "./autosave.js" */
/** @typedef {{record: unknown, previous?: unknown, save?: Save}} Stored */

/** @param {RouteContext} route @param {Listing} listing @param {Options} query @param {DailyOrChallenge} [occasion] */
export async function openGame(route, listing, { save: id, beat, again, ...options }, occasion) {
  const module = await loadGame(listing.id);
  const stored = id ? await readSave(`${id}`) : undefined;
  if (stored) return resume(route, listing, stored);
  if (id) notify("That save is not on this device, so a new game has begun.");
  let game;
  try {
    game = module.start(options);
  } catch (error) {
    discardAfterPanic(listing.id, error);
    const anew = link("Set up a new game", `#/new/${listing.id}`, "primary");
    return showProblem(route, "This link cannot start a game", reasonFor(error), anew);
  }
  const challenge = outcomeInLink(beat);
  const earlier = again ? await occasionOf(listing, game, `${again}`) : undefined;
  return play(route, listing, module, game, {
    occasion: occasion ?? earlier ?? (challenge && { challenge }),
    isNew: true,
    // A link that people share names its seed.
    isFromMenus: !options.seed,
  });
}

/** The daily or the challenge that an earlier try at this same game was.
 * @param {Listing} listing @param {Game} game @param {string} id That try's save. */
async function occasionOf(listing, game, id) {
  const save = (await orTellUnread(readSave(id)))?.save;
  const again = { game: listing.id, seed: game.summary().seed, options: game.options() };
  return save && isSameGame(again, save) ? save.occasion : undefined;
}

/** Without `save`, the record goes on as a new save and the stored one is left untouched.
 * @param {RouteContext} route @param {Listing} listing @param {Stored} stored @returns {Promise<void>} */
async function resume(route, listing, { record, previous, save }) {
  const module = await loadGame(listing.id);
  let game;
  try {
    game = await finishRestoring(route, listing.title, module.beginRestore(record));
  } catch (error) {
    discardAfterPanic(listing.id, error);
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
  return play(route, listing, module, game, { opened, occasion: save?.occasion });
}

/** @param {string} label @param {RouteContext} route @param {Listing} listing @param {Stored} stored */
function resumeButton(label, route, listing, stored) {
  const onclick = () => resume(route, listing, stored).catch((error) => showLoadFailure(route, error));
  return button(label, onclick, "primary");
}

/** @param {RouteContext} route @param {Listing} listing @param {Stored | undefined} saved */
function afterCrash(route, listing, saved) {
  if (!saved) return { ways: [] };
  const ways = [
    resumeButton("Resume the last save", route, listing, saved),
    !!saved.previous && resumeButton("Try the save before it", route, listing, { record: saved.previous }),
  ];
  return { assurance: "Your last save is safe.", ways };
}

/** A new try at a daily is numbered, and is late unless it is begun on the daily's own date.
 * @param {DailyOrChallenge | undefined} occasion @param {Listing} listing @param {Game} game @param {Result[]} results */
function asNewTry(occasion, { id }, game, results) {
  if (!occasion?.daily) return occasion;
  const same = { game: id, seed: game.summary().seed, options: game.setup().options };
  const earlierTries = results.filter((result) => isSameGame(same, result)).length;
  return { ...occasion, earlierTries, isLate: occasion.daily !== utcDate(Date.now()) };
}

/** @param {Listing} listing @param {Items} items */
async function readPast({ id }, items) {
  const [saves, results] = await Promise.all([listSaves({ deleted: true }), listResults(), items.load()]);
  const begun = saves.filter((save) => save.game === id && (save.steps > 0 || save.hinted));
  return { results, played: [...begun, ...results.filter(({ game }) => game === id)] };
}

/** @param {RouteContext} route @param {Listing} listing @param {GameModule} module @param {Game} game
 * @param {{opened?: Opened, occasion?: DailyOrChallenge, isNew?: boolean, isFromMenus?: boolean}} origin */
async function play(route, listing, module, game, { opened, occasion: given, isNew, isFromMenus }) {
  const items = new Items(listing.id);
  const [{ mount, pointsOf }, past] = await Promise.all([
    loadPart(listing),
    orTellUnread(readPast(listing, items)),
  ]);
  const occasion = isNew ? asNewTry(given, listing, game, past?.results ?? []) : given;
  const challenge = occasion?.challenge;
  const rival =
    challenge?.data && pointsOf
      ? await (await import("../sharing/rival.js")).loadRival(route, challenge, pointsOf)
      : undefined;
  if (route.signal.aborted) return game.free();
  if (isNew) game.recallGames(past?.played ?? []);
  const { story, modes } = module.describe();
  const banked = bankedId(modeNamed({ modes }, game.setup().mode), game);
  if (!game.setup().stage && items.get(hintedKey(listing.id, banked))) game.recallHints();
  const page = new PlayPage({
    route,
    listing,
    can: { pause: true, save: true, hint: true },
    module,
    game,
    items,
    rival,
    past: { opened, occasion, results: past?.results },
    recover: (saved) => afterCrash(route, listing, saved),
  });
  page.begin(mount?.(page) ?? {});
  const hasMetMode = past?.played.some(
    ({ options }) => modeNamed({ modes }, options.mode).name === page.mode.name,
  );
  const isNewMode = !!isFromMenus && !hasMetMode && page.mode.name !== modes[0]?.name;
  if (game.summary().steps > 0) page.pauseIfRunning();
  else if (needsBriefing(page, isNewMode)) page.open(briefingDialog(page));
  // The story is that of the game's first mode.
  const isFirstStage =
    page.setup.stage === 1 && page.mode.name === modes[0]?.name && past?.played.length === 0;
  if (isNew && !occasion && (isFirstStage || isLesson(page.mode, game.options()))) page.tellStory(story);
}
