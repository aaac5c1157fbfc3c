// The dialogs that every game shares.

import { button, icon, link, make } from "../dom.js";
import { aimFor, assistsInWords } from "../scores.js";
import { ambienceVolume, volume } from "../settings.js";
import { standing } from "./standing.js";

/** @import { Child } from "../dom.js" */
/** @import { Action, Ending } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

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

/** @param {string} label @param {typeof volume} level @param {Pick<Sitting, "sound">} [sitting] */
export function slider(label, level, sitting) {
  const input = make("input", { type: "range", min: 0, max: 1, step: 0.05, value: level.get() });
  input.addEventListener("input", () => {
    level.set(input.valueAsNumber);
    sitting?.sound.applyVolumes();
  });
  return make("label", { class: "setting" }, label, input);
}

/** @param {Sitting} sitting */
function provenance(sitting) {
  const { seed, assisted } = sitting.game.summary();
  const helped = assisted.length > 0 && ` · ${assistsInWords(assisted)}`;
  return make("p", { class: "small" }, "Seed ", make("span", { class: "seed" }, seed), helped);
}

/** What a grave action is called and asks, which a game may word for the moment.
 * @param {Sitting} sitting @param {Action} action */
function wordingOf(sitting, { name, label, question }) {
  return sitting.game.panel().questions.find(({ action }) => action === name) ?? { label, text: question };
}

/** @param {Sitting} sitting */
export function pauseDialog(sitting) {
  const { switches, actions } = sitting.description;
  const checkboxes = switches.map(({ name, label }) => {
    const onchange = () => sitting.toggle(name);
    return make(
      "label",
      { class: "setting" },
      label,
      make("input", { type: "checkbox", checked: sitting.switches.includes(name), onchange }),
    );
  });
  const grave =
    sitting.game.summary().status === "playing" ? actions.filter((action) => action.question) : [];
  // A phone's bar has no room to say this.
  const { daily, challenge } = sitting.ledger?.occasion ?? {};
  const occasion = challenge ? `${aimFor(sitting.listing, challenge)}.` : daily && `The daily of ${daily}.`;
  const resume = button("Resume", () => sitting.open(null), "primary wide");
  const element = dialog(
    "pause",
    "Paused",
    "Close",
    occasion && make("p", { class: "standing" }, occasion),
    resume,
    slider("Volume", volume, sitting),
    slider("Ambience", ambienceVolume, sitting),
    ...checkboxes,
    make(
      "div",
      { class: "pairs" },
      button("Rules and controls", () => sitting.command("help")),
      link("New game", `#/new/${sitting.listing.id}`),
      button("Settings", () => sitting.command("settings")),
      !sitting.isShared && button("Download record", () => sitting.download()),
      ...grave.map((action) =>
        button(wordingOf(sitting, action).label, () => sitting.open(questionDialog(sitting, action))),
      ),
    ),
    provenance(sitting),
  );
  element.querySelector("h2")?.removeAttribute("autofocus");
  resume.autofocus = true;
  return element;
}

/** Closes the dialog, and passes a choice to the game. @param {Sitting} sitting @param {string} action */
export function answer(sitting, action) {
  sitting.open(null);
  sitting.input.tap(action);
}

/** @param {Sitting} sitting @param {Action} action */
export function questionDialog(sitting, action) {
  const { label, text } = wordingOf(sitting, action);
  const confirm = () => answer(sitting, action.name);
  const answers = [button("Play on", () => sitting.open(null), "primary"), button(label, confirm, "danger")];
  return dialog(
    "question",
    `${label}?`,
    "Close",
    make("p", {}, text),
    make("div", { class: "pairs" }, ...answers),
  );
}

/** @param {Sitting} sitting @param {Ending} ending */
export function endingDialog(sitting, { title, story, figures, buttons }) {
  const { status, canUndo, seed } = sitting.game.summary();
  const own = buttons.map(({ action, label, primary }) =>
    button(label, () => answer(sitting, action), primary ? "primary" : ""),
  );
  const [news, sharing] = sitting.ledger ? standing(sitting.ledger, () => sitting.download()) : [];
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
        : [link("Again", sitting.againLink(""), "primary"), link("Same seed", sitting.againLink(seed))]),
      sitting.ledger && button("Watch", () => sitting.watch()),
      canUndo && status === "lost"
        ? button("Undo last move", () => sitting.command("undo"))
        : link("All games", "#/"),
    ),
    sharing,
    provenance(sitting),
  );
}
