// The picker: a game's ways to be played, one mode's stages, the options folded away, and the games left unfinished.

import { backLink, icon, make, refill } from "../dom.js";
import { firstOptions, isLesson, modeNamed, modeOption } from "../modes.js";
import { loadGame } from "../modules.js";
import { loadPart } from "../parts.js";
import { gameLink, playLink } from "../routes.js";
import { gamePage, HAS_GAME_PAGES } from "../site.js";
import { StageList } from "../stages/list.js";
import { keepFresh } from "../storage/changes.js";
import { listResults } from "../storage/results.js";
import { listSaves } from "../storage/saves.js";
import { loadStyles } from "../styles.js";
import { OptionsFold } from "./options.js";
import { unfinishedGames } from "./unfinished.js";
import { dailyWay, demoWay, lessonWays, modeWay, wayTile } from "./ways.js";

/** @import { Description, Mode, Stages } from "../../types/core.js" */
/** @import { SetupExtras } from "../play/part.js" */
/** @import { Listing, RouteContext, Save } from "../types.js" */
/** @import { Way } from "./ways.js" */

/** In one row on a laptop, with a line under each. */
const MOST_ROOMY_TILES = 6;

/**
 * @typedef {object} Picker
 * @property {RouteContext} route
 * @property {Listing} listing
 * @property {Description} description
 * @property {SetupExtras} extras
 * @property {Save[]} played This game's, newest first.
 */

/** @param {Picker} picker */
function heading({ listing, description }) {
  const tools = make(
    "nav",
    { class: "picker-tools", "aria-label": "Arcade" },
    backLink(),
    make("a", { class: "tool", href: `#/records/${listing.id}` }, icon("cup"), "Records"),
    HAS_GAME_PAGES && make("a", { class: "tool", href: gamePage(listing.id) }, icon("help"), "About"),
  );
  const story = make("p", { class: "story" }, description.story.join(" "));
  const kind = make("p", { class: "eyebrow" }, `${listing.kind} · ${listing.length}`);
  return make("header", {}, tools, make("div", {}, kind, make("h1", {}, listing.title)), story);
}

/** @param {Picker} picker @param {Mode} mode */
function foldFor({ description, extras, played }, mode) {
  const { modes } = description;
  const last = played.find(
    ({ options, occasion }) =>
      modeNamed(description, options.mode) === mode && !occasion && !isLesson(mode, options),
  );
  const title = modes.length > 1 ? `${mode.label} options` : "Options";
  return new OptionsFold(mode, title, last?.options ?? {}, mode === modes[0] ? extras.fields : []);
}

/** While the fold is open, a game begins as it shows. Otherwise the last game's options do not change what a picture says.
 * @param {Picker} picker @param {Mode} mode
 * @param {{own: HTMLElement, lesson?: HTMLElement, demo?: HTMLElement}} tiles Those that lead into this mode. */
function plainMode(picker, mode, { own, lesson, demo }) {
  const { route, listing, description, extras } = picker;
  const fold = foldFor(picker, mode);
  const picksMode = modeOption(description, mode);
  const showLinks = () => {
    const shown = { ...picksMode, ...(fold.element.open ? fold.chosen : fold.touched) };
    own.setAttribute("href", playLink(listing.id, shown));
    demo?.setAttribute("href", gameLink("demo", listing.id, shown));
    lesson?.setAttribute("href", playLink(listing.id, { ...firstOptions(mode), ...fold.touched }));
  };
  fold.onUse(showLinks);
  fold.element.addEventListener("toggle", showLinks);
  fold.form.addEventListener("submit", (event) => {
    event.preventDefault();
    extras.onBegin?.();
    location.hash = playLink(listing.id, { ...picksMode, ...fold.chosen });
  });
  if (extras.beginKey && mode === description.modes[0]) fold.addKeys(extras.beginKey, own, route.signal);
  return fold.element;
}

/** @param {Picker} picker @param {Mode} mode @param {Stages} stages */
async function stagedMode(picker, mode, stages) {
  const { route, listing, description } = picker;
  const fold = foldFor(picker, mode);
  const list = new StageList(listing, mode, stages, () => ({
    ...modeOption(description, mode),
    ...fold.chosen,
  }));
  fold.onUse(() => list.showLinks());
  await list.follow(route.signal);
  const element = make(
    "section",
    { class: "stages" },
    list.tally,
    !fold.isEmpty && fold.element,
    ...list.content,
  );
  return { list, element };
}

/** @param {RouteContext} route @param {Listing} listing @param {Record<string, string>} query */
export async function showPage(route, listing, query) {
  const [module, part] = await Promise.all([loadGame(listing.id), loadPart(listing)]);
  const description = module.describe();
  const [saves, results, unfinished] = await Promise.all([
    // They only suggest the options and the streak, and the list says so if storage cannot be read.
    listSaves().catch(() => []),
    listResults().catch(() => []),
    unfinishedGames(listing, description, route.signal),
    loadStyles("shell/style/picker.css"),
  ]);
  const { modes } = description;
  const played = saves.filter((save) => save.game === listing.id && save.steps > 0);
  const extras = part.setupExtras?.() ?? {};
  const picker = { route, listing, description, extras, played };
  const shown = modeNamed(description, query.mode ?? played[0]?.options.mode);

  const usual = modeNamed(description, undefined);
  /** @param {Way} way */
  const tileOf = (way) => wayTile(listing, way);
  const [lesson] = lessonWays(listing, usual).map(tileOf);
  const demo = tileOf(demoWay(listing));
  const offered = modes.map((mode) => ({ mode, own: tileOf(modeWay(listing, modes, mode)) }));
  const daily = tileOf(dailyWay(listing, results));
  keepFresh(route.signal, async () =>
    refill(daily, ...tileOf(dailyWay(listing, await listResults())).children),
  );
  for (const tile of [...offered.map(({ own }) => own), lesson, daily])
    tile?.addEventListener("click", () => extras.onBegin?.());
  const folds = offered.map(({ mode, own }) => {
    const tiles = mode === usual ? { own, lesson, demo } : { own };
    return !mode.stages && plainMode(picker, mode, tiles);
  });
  const current = offered.find(({ mode }) => mode === shown)?.own;
  if (shown.stages) current?.setAttribute("aria-current", "page");
  const ways = make(
    "nav",
    { class: "way-tiles", "aria-label": "Modes" },
    ...offered.map(({ own }) => own),
    lesson,
    daily,
    ...(listing.ways ?? []).map(tileOf),
    demo,
  );
  ways.classList.toggle("many", ways.childElementCount > MOST_ROOMY_TILES);

  const staged = shown.stages && (await stagedMode(picker, shown, shown.stages));
  const style = staged ? "picker with-stages" : "picker";
  const content = [heading(picker), ways, staged?.element, ...folds, unfinished];
  route.show(listing.title, make("main", { class: style, "data-game": listing.id }, ...content));
  if (!staged) return current?.focus({ preventScroll: true });
  staged.list.focusNext();
  await staged.list.drawPictures(module, route.signal);
}
