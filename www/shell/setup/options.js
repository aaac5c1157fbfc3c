// A mode's options and seed, folded away.

import { icon, make } from "../dom.js";
import { isPlainKey } from "../input/typing.js";
import { neighbour } from "../play/menu-items.js";
import { optionField, seedField } from "./fields.js";

/** @import { Mode } from "../../types/core.js" */
/** @import { Child } from "../dom.js" */
/** @import { Options } from "../types.js" */

export class OptionsFold {
  #options;
  /** @type {Set<string>} The fields that the player has used. */
  #touched = new Set();

  /** @param {Mode} mode @param {string} title @param {Options} last Those of the latest game in this mode.
   * @param {Child[]} [extraFields] */
  constructor(mode, title, last, extraFields = []) {
    // The lesson and the stages have pictures of their own.
    this.#options = mode.options.filter(({ name, once }) => !once && name !== mode.stages?.option);
    this.isEmpty = !!mode.stages && this.#options.length === 0;
    const beginning = mode.stages ? [] : [seedField(), make("button", { class: "button primary" }, "Begin")];
    const fields = this.#options.map((option) => optionField(mode, option, last[option.name]));
    this.form = make("form", {}, ...fields, ...extraFields, ...beginning);
    const labels = [...this.#options.map(({ label }) => label), ...(mode.stages ? [] : ["Seed"])];
    const contents = make("span", { class: "small" }, labels.join(" · "));
    const summary = make("summary", {}, icon("settings"), make("b", {}, title), contents, icon("down"));
    this.element = make("details", { class: "options" }, summary, this.form);
  }

  /** Calls `listener` whenever a field is used, even to choose what was chosen already. @param {() => void} listener */
  onUse(listener) {
    /** @param {Event} event */
    const noteUse = ({ target }) => {
      if (target instanceof HTMLInputElement) this.#touched.add(target.name);
      listener();
    };
    for (const type of ["input", "click"]) this.form.addEventListener(type, noteUse);
  }

  /** @returns {Options} */
  get chosen() {
    return Object.fromEntries(new FormData(this.form));
  }

  /** Of those, the ones that the player has just set, and not merely carried from their last game. @returns {Options} */
  get touched() {
    return Object.fromEntries(Object.entries(this.chosen).filter(([name]) => this.#touched.has(name)));
  }

  /** On this fold, its mode's tile or nothing, up and down go through the first option, and a key begins the game. On any
   * other link, that key follows it.
   * @param {string} beginKey @param {HTMLElement} tile @param {AbortSignal} signal */
  addKeys(beginKey, tile, signal) {
    const choices = [...this.form.querySelectorAll("input")].filter(
      ({ name }) => name === this.#options[0]?.name,
    );
    /** @param {KeyboardEvent} event */
    const choose = (event) => {
      if (!isPlainKey(event)) return;
      const { target } = event;
      const isOnNothing = target === document.body && !document.querySelector(".with-stages");
      if (target !== tile && !isOnNothing && !this.element.matches(":focus-within")) {
        if (event.code === beginKey && target instanceof HTMLAnchorElement) target.click();
        return;
      }
      if (event.code === beginKey) return this.form.requestSubmit();
      if (target instanceof HTMLInputElement) return;
      const checked = choices.findIndex((input) => input.checked);
      const next = neighbour(choices, checked, event.code);
      if (!next) return;
      event.preventDefault();
      this.element.open = true;
      next.click();
    };
    addEventListener("keydown", choose, { signal });
  }
}
