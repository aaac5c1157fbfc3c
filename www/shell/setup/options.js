// A mode's options and seed, folded away under a line that says how they are set.

import { icon, make, setText } from "../dom.js";
import { isPlainKey } from "../input/typing.js";
import { neighbour } from "../play/menu-items.js";
import { optionField, seedField } from "./fields.js";

/** @import { Mode } from "../../types/core.js" */
/** @import { Child } from "../dom.js" */
/** @import { Options } from "../types.js" */

export class OptionsFold {
  #options;
  #chosenWords = make("span", { class: "small" });

  /** @param {Mode} mode @param {string} title @param {Options} last Those of the latest game in this mode.
   * @param {Child[]} [extraFields] */
  constructor(mode, title, last, extraFields = []) {
    // The lesson and the stages have pictures of their own.
    this.#options = mode.options.filter(({ name, once }) => !once && name !== mode.stages?.option);
    this.isEmpty = !!mode.stages && this.#options.length === 0;
    const beginning = mode.stages ? [] : [seedField(), make("button", { class: "button primary" }, "Begin")];
    const fields = this.#options.map((option) => optionField(mode, option, last[option.name]));
    this.form = make("form", {}, ...fields, ...extraFields, ...beginning);
    const summary = make(
      "summary",
      {},
      icon("settings"),
      make("b", {}, title),
      this.#chosenWords,
      icon("down"),
    );
    this.element = make("details", { class: "options" }, summary, this.form);
    this.form.addEventListener("input", () => this.#showChosen());
    this.#showChosen();
  }

  /** @returns {Options} */
  get chosen() {
    return Object.fromEntries(new FormData(this.form));
  }

  /** Those that are not at their defaults. @returns {Options} */
  get changed() {
    const isUsual = (/** @type {[string, unknown]} */ [name, value]) =>
      this.#options.some((option) => option.name === name && `${option.default}` === value);
    return Object.fromEntries(Object.entries(this.chosen).filter((entry) => !isUsual(entry)));
  }

  #showChosen() {
    const { chosen } = this;
    const words = this.#options.map(
      ({ name, label, choices }) =>
        `${label}: ${choices.find(({ value }) => `${value}` === chosen[name])?.label}`,
    );
    setText(this.#chosenWords, [...words, chosen.seed && `Seed: ${chosen.seed}`].filter(Boolean).join(" · "));
  }

  /** Up and down go through the first option, and a key begins the game. @param {string} beginKey @param {AbortSignal} signal */
  addKeys(beginKey, signal) {
    const choices = [...this.form.querySelectorAll("input")].filter(
      ({ name }) => name === this.#options[0]?.name,
    );
    /** @param {KeyboardEvent} event */
    const choose = (event) => {
      if (!isPlainKey(event)) return;
      if (event.code === beginKey) return this.form.requestSubmit();
      if (event.target instanceof HTMLInputElement) return;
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
