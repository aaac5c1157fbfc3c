import { icon, make, setText } from "../dom.js";

/** @import { Summary } from "../../types/core.js" */
/** @import { GameView } from "./game-view.js" */
/** @import { Part } from "./part.js" */

/** The slim bar above every game. */
export class Bar {
  #contest = make("span", { class: "badge occasion", hidden: true });
  #assisted = make("span", { class: "badge", hidden: true }, "Assisted");
  #undo;
  #redo;
  #hint;
  #back;

  /** @param {GameView} view @param {Pick<Part, "slots" | "back">} part */
  constructor(view, { slots = {}, back = { label: "All games", href: "#/" } }) {
    /** @param {"undo" | "redo" | "hint"} name @param {string} label */
    const labelled = (name, label) => {
      const button = view.commandButton(name, label, name);
      button.append(make("span", {}, label));
      return button;
    };
    this.#undo = labelled("undo", "Undo");
    this.#redo = labelled("redo", "Redo");
    this.#hint = labelled("hint", "Hint");
    this.#back = make("a", { class: "tool", href: back.href, "aria-label": back.label }, icon("back"));
    this.#back.addEventListener("click", (event) => {
      if (!back.ask) return;
      event.preventDefault();
      back.ask();
    });
    const rewinds = view.keymap.bindings.some(({ action }) => action.name === "undo");
    this.element = make(
      "header",
      { class: "bar" },
      this.#back,
      make("h1", {}, ...(slots.title ?? [view.listing.title])),
      ...(slots.badges ?? []),
      this.#contest,
      this.#assisted,
      make("span", { class: "gap" }),
      ...(slots.tools ?? []),
      rewinds && this.#undo,
      rewinds && this.#redo,
      view.can.hint && this.#hint,
      view.can.pause
        ? view.commandButton("pause", "Pause", "pause")
        : view.commandButton("pause", "Menu", "menu"),
      view.commandButton("help", "Help", "help"),
      view.muteButton,
      document.fullscreenEnabled && view.commandButton("fullscreen", "Full screen", "expand"),
      ...(slots.barEnd ?? []),
    );
  }

  /** For a dialog that leaves the bar in plain sight, and so takes the presses that are meant for it.
   * @param {HTMLDialogElement} dialog */
  keepBackWorking(dialog) {
    dialog.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
      /** @param {Element} element */
      const isOn = (element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        return x > left && x < right && y > top && y < bottom;
      };
      const isShown = getComputedStyle(this.#back).visibility === "visible";
      if (target === dialog && !isOn(dialog) && isShown && isOn(this.#back)) this.#back.click();
    });
  }

  /** @param {Summary} summary @param {string} [contest] Says that it is a daily, or what is to be beaten. */
  show({ canUndo, canRedo, status, assisted }, contest = "") {
    this.#undo.toggleAttribute("disabled", !canUndo);
    this.#redo.toggleAttribute("disabled", !canRedo);
    this.#hint.toggleAttribute("disabled", status !== "playing");
    setText(this.#contest, contest);
    this.#contest.toggleAttribute("hidden", !contest);
    this.#assisted.toggleAttribute("hidden", assisted.length === 0);
  }
}
