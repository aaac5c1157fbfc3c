// The dialogs that every game shares.

import { button, icon, link, make } from "../dom.js";
import { aimFor, assistsInWords } from "../scores.js";
import { ambienceVolume, volume } from "../settings.js";
import { standing } from "./standing.js";

/** @import { Child } from "../dom.js" */
/** @import { Action, Ending } from "../types.js" */
/** @import { PlayPage } from "./play-page.js" */

/** The heading takes the focus, so a key meant for the game cannot press a button.
 * @param {string} kind @param {string} title @param {string} closing The close button's name. @param {Child[]} content */
export function dialog(kind, title, closing, ...content) {
  const close = make(
    "button",
    { class: "tool", "aria-label": closing, onclick: () => element.close() },
    icon("close"),
  );
  const heading = make("header", {}, make("h2", { tabindex: -1, autofocus: true }, title), close);
  /** @type {HTMLDialogElement} */
  const element = make("dialog", { class: kind, "aria-label": title }, heading, ...content);
  return element;
}

/** @param {string} label @param {typeof volume} level @param {Pick<PlayPage, "sound">} [page] */
export function slider(label, level, page) {
  const input = make("input", { type: "range", min: 0, max: 1, step: 0.05, value: level.get() });
  input.addEventListener("input", () => {
    level.set(input.valueAsNumber);
    page?.sound.applyVolumes();
  });
  return make("label", { class: "setting" }, label, input);
}

/** @param {PlayPage} page */
function provenance(page) {
  const { seed, assisted } = page.game.summary();
  const helped = assisted.length > 0 && ` · ${assistsInWords(assisted)}`;
  return make("p", { class: "small" }, "Seed ", make("span", { class: "seed" }, seed), helped);
}

/** What a grave action is called and asks, which a game may word for the moment.
 * @param {PlayPage} page @param {Action} action */
function wordingOf(page, { name, label, question }) {
  return page.game.panel().questions.find(({ action }) => action === name) ?? { label, text: question };
}

/** @param {PlayPage} page */
export function pauseDialog(page) {
  const { switches, actions } = page.description;
  const checkboxes = switches.map(({ name, label }) => {
    const onchange = () => page.toggle(name);
    return make(
      "label",
      { class: "setting" },
      label,
      make("input", { type: "checkbox", checked: page.switches.includes(name), onchange }),
    );
  });
  const grave = page.game.summary().status === "playing" ? actions.filter((action) => action.question) : [];
  // A phone's bar has no room to say this.
  const { daily, challenge } = page.tracker?.occasion ?? {};
  const occasion = challenge ? `${aimFor(page.listing, challenge)}.` : daily && `The daily of ${daily}.`;
  const resume = button("Resume", () => page.open(null), "primary wide");
  const element = dialog(
    "pause",
    "Paused",
    "Close",
    occasion && make("p", { class: "standing" }, occasion),
    resume,
    slider("Volume", volume, page),
    slider("Ambience", ambienceVolume, page),
    ...checkboxes,
    make(
      "div",
      { class: "pairs" },
      button("Rules and controls", () => page.command("help")),
      link("New game", `#/new/${page.listing.id}`),
      button("Settings", () => page.command("settings")),
      !page.isShared && button("Download record", () => page.download()),
      ...grave.map((action) =>
        button(wordingOf(page, action).label, () => page.open(questionDialog(page, action))),
      ),
    ),
    provenance(page),
  );
  element.querySelector("h2")?.removeAttribute("autofocus");
  resume.autofocus = true;
  return element;
}

/** Closes the dialog, and passes a choice to the game. @param {PlayPage} page @param {string} action */
export function answer(page, action) {
  page.open(null);
  page.input.tap(action);
}

/** @param {PlayPage} page @param {Action} action */
export function questionDialog(page, action) {
  const { label, text } = wordingOf(page, action);
  const confirm = () => answer(page, action.name);
  const answers = [button("Play on", () => page.open(null), "primary"), button(label, confirm, "danger")];
  return dialog(
    "question",
    `${label}?`,
    "Close",
    make("p", {}, text),
    make("div", { class: "pairs" }, ...answers),
  );
}

/** @param {PlayPage} page @param {Ending} ending */
export function endingDialog(page, { title, story, figures, buttons }) {
  const { status, canUndo, seed } = page.game.summary();
  const own = buttons.map(({ action, label, primary }) =>
    button(label, () => answer(page, action), primary ? "primary" : ""),
  );
  const [news, sharing] = page.tracker ? standing(page.tracker, () => page.download()) : [];
  const entries = figures.map(([label, value]) =>
    make("div", {}, make("dt", {}, label), make("dd", {}, value)),
  );
  return dialog(
    `ending ${status}`,
    title,
    "See the board",
    make("p", { class: "story" }, story),
    make("dl", {}, ...entries),
    news,
    make(
      "div",
      { class: "pairs" },
      ...(own.length > 0
        ? own
        : [link("Again", page.againLink(""), "primary"), link("Same seed", page.againLink(seed))]),
      page.tracker && button("Watch", () => page.watch()),
      canUndo && status === "lost"
        ? button("Undo last move", () => page.command("undo"))
        : link("All games", "#/"),
    ),
    sharing,
    provenance(page),
  );
}
