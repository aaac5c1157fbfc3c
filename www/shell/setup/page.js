// The page before a game: its story, its modes, one mode's options or stages, and the games left unfinished.

import { button, icon, link, make } from "../dom.js";
import { isPlainKey } from "../input/typing.js";
import { loadGame, loadPart, loadStyles, releaseUrl } from "../modules.js";
import { neighbour } from "../play/menu-items.js";
import { gameLink, playLink } from "../routes.js";
import { modeNamed, modeOption } from "../scores.js";
import { StageList } from "../stages/list.js";
import { listSaves } from "../storage/saves.js";
import { optionField, seedField } from "./fields.js";
import { unfinishedGames } from "./unfinished.js";

/** @import { Description, Mode, Stages } from "../../types/core.js" */
/** @import { SetupExtras } from "../play/part.js" */
/** @import { GameModule, Listing, RouteContext, Save } from "../types.js" */

/**
 * @typedef {object} SetupPage
 * @property {RouteContext} route
 * @property {Listing} listing
 * @property {Description} description
 * @property {Mode} mode The one on show.
 * @property {SetupExtras} extras
 * @property {Save | undefined} last The game played most recently.
 * @property {HTMLElement} unfinished
 */

const backLink = () => make("a", { class: "tool", href: "#/" }, icon("back"), "All games");

/** @param {SetupPage} page */
function modePicker({ listing, description: { modes }, mode }) {
  const links = modes.map(({ name, label, detail }) =>
    make(
      "a",
      { href: gameLink("new", listing.id, { mode: name }), "aria-current": name === mode.name && "page" },
      make("b", {}, label),
      make("span", { class: "small" }, detail),
    ),
  );
  return modes.length > 1 && make("nav", { class: "modes", "aria-label": "Modes" }, ...links);
}

/** @param {SetupPage} page @param {HTMLFormElement} form */
const chosenIn = ({ description, mode }, form) => ({
  ...modeOption(description, mode),
  ...Object.fromEntries(new FormData(form)),
});

/** @param {SetupPage} page @param {HTMLFormElement} form */
function addFormKeys({ route, mode, extras }, form) {
  const choices = [...form.querySelectorAll("input")].filter(({ name }) => name === mode.options[0]?.name);
  /** @param {KeyboardEvent} event */
  const choose = (event) => {
    if (!isPlainKey(event)) return;
    if (event.code === extras.beginKey) return form.requestSubmit();
    if (event.target instanceof HTMLInputElement) return;
    const checked = choices.findIndex((input) => input.checked);
    const next = neighbour(choices, checked, event.code);
    next?.click();
    if (next) event.preventDefault();
  };
  addEventListener("keydown", choose, { signal: route.signal });
}

/** @param {SetupPage} page */
function showForm(page) {
  const { route, listing, description, mode, extras, last } = page;
  const watchDemo = () => {
    const lessons = mode.options.filter(({ once }) => once).map(({ name }) => [name, ""]);
    location.hash = gameLink("demo", listing.id, { ...chosenIn(page, form), ...Object.fromEntries(lessons) });
  };
  const begin = make("button", { class: "button primary" }, "Begin");
  /** @type {HTMLFormElement} */
  const form = make(
    "form",
    {},
    modePicker(page),
    ...mode.options.map((option) => optionField(option, last)),
    ...(extras.fields ?? []),
    seedField(),
    begin,
    make(
      "div",
      { class: "pairs" },
      button("Watch a demo", watchDemo),
      link("Records", `#/records/${listing.id}`),
    ),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    extras.onBegin?.();
    location.hash = playLink(listing.id, chosenIn(page, form));
  });
  if (extras.beginKey) addFormKeys(page, form);

  const tale = make(
    "section",
    { class: "tale" },
    make("img", { src: releaseUrl(`cards/${listing.id}.svg`), alt: "", width: 640, height: 400 }),
    make("h1", {}, listing.title),
    ...description.story.map((line) => make("p", {}, line)),
  );
  route.show(listing.title, make("main", { class: "setup" }, backLink(), tale, form, page.unfinished));
  begin.focus({ preventScroll: true });
}

/** @param {SetupPage} page @param {Stages} stages @param {GameModule} module */
async function showStages(page, stages, module) {
  const { route, listing, description, mode, extras, last } = page;
  const others = mode.options.filter(({ name }) => name !== stages.option);
  const form = make("form", {}, ...others.map((option) => optionField(option, last)));
  const list = new StageList(listing, mode, stages, () => chosenIn(page, form));
  form.addEventListener("change", () => list.showLinks());
  await Promise.all([list.follow(route.signal), loadStyles("shell/style/stages.css")]);
  const main = make(
    "main",
    { class: "stages", "data-game": listing.id },
    backLink(),
    make("h1", {}, listing.title),
    make("div", { class: "story" }, ...description.story.map((line) => make("p", {}, line))),
    modePicker(page),
    others.length > 0 && form,
    list.tally,
    ...(extras.links ?? []).map(({ label, href }) => link(label, href, "aside")),
    ...list.content,
    page.unfinished,
  );
  route.show(listing.title, main);
  list.focusNext();
  await list.drawPictures(module, route.signal);
}

/** @param {RouteContext} route @param {Listing} listing @param {Record<string, string>} query */
export async function showPage(route, listing, query) {
  const [module, part] = await Promise.all([loadGame(listing.id), loadPart(listing)]);
  const description = module.describe();
  const [saves, unfinished] = await Promise.all([
    // They only suggest the options, and the list says so if storage cannot be read.
    listSaves().catch(() => []),
    unfinishedGames(listing, description, route.signal),
  ]);
  const last = saves.find((save) => save.game === listing.id && save.steps > 0);
  const mode = modeNamed(description, query.mode ?? last?.options.mode);
  const page = { route, listing, description, mode, extras: part.setupExtras?.() ?? {}, last, unfinished };
  return mode.stages ? showStages(page, mode.stages, module) : showForm(page);
}
