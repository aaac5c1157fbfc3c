// The line in which commands are typed. The core reads and completes them; the hunt goes on meanwhile.

import { button, fill, make, reasonFor } from "../../shell/api.js";

/** @import { GamePage } from "../../shell/api.js" */
/** @import { Guest, NextStep, Request } from "../../types/stickster.js" */

const QUICK_PHRASES = ["Help!", "He’s here!", "Don’t shoot!", "Follow me."];

export class CommandLine {
  #field = make("input", {
    "aria-label": "Command",
    placeholder: "Type a command",
    autocomplete: "off",
    autocapitalize: "off",
    maxlength: 210,
    enterkeyhint: "send",
  });
  #offers = make("div", { class: "offers" });
  #problem = make("p", { role: "alert" });
  #wasPressed = false;
  #page;

  /** @param {GamePage} page */
  constructor(page) {
    this.#page = page;
    if (!page.can.pause) this.#field.placeholder = "A message or a command";
    const entry = make(
      "div",
      { class: "entry" },
      this.#field,
      make("button", { class: "button primary" }, "Send"),
      button("Cancel", () => this.#close()),
    );
    this.element = make("form", { class: "command-line", hidden: true }, this.#problem, this.#offers, entry);
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#enter(this.#field.value);
    });
    // It opens under the finger that pressed Chat, whose lifting must neither press a button nor take the focus.
    this.element.addEventListener("pointerdown", () => {
      this.#wasPressed = true;
    });
    for (const type of /** @type {const} */ (["mousedown", "click"])) {
      const ignoreGhost = (/** @type {MouseEvent} */ event) => {
        if (this.#wasPressed || event.detail === 0) return;
        event.preventDefault();
        event.stopPropagation();
      };
      this.element.addEventListener(type, ignoreGhost, { capture: true });
    }
    this.#field.addEventListener("input", () => this.#offer());
    this.element.addEventListener("keydown", (event) => {
      // Here the game's keys only type.
      event.stopPropagation();
      const completes = event.key === "Tab" && !event.shiftKey && event.target === this.#field;
      const [first] = completes && this.#field.value ? this.#completions() : [];
      const grows = first && first.length > this.#field.value.length;
      if (grows) this.#type(/^(Say|Kick)$/.test(first) ? `${first} ` : first);
      if (event.key === "Escape") this.#close();
      if (grows || event.key === "Escape") event.preventDefault();
    });
  }

  get unsaid() {
    return this.element.hidden ? "" : this.#field.value.replace(/^\s*say\b/i, "").trim();
  }

  open() {
    this.#page.input.releaseAll();
    this.element.hidden = false;
    this.#wasPressed = false;
    this.#type("");
  }

  #close() {
    this.element.hidden = true;
    this.#page.focusBoard();
  }

  /** @param {string} line */
  #type(line) {
    this.#field.value = line;
    this.#field.focus();
    this.#offer();
  }

  #completions() {
    /** @type {Request} */
    const request = { complete: this.#field.value };
    return /** @type {string[]} */ (this.#page.request(request));
  }

  #offer() {
    const phrases = /^(say )?$/i.test(this.#field.value) ? QUICK_PHRASES : [];
    const quick = phrases.map((phrase) => button(`“${phrase}”`, () => this.#enter(`Say ${phrase}`)));
    const lines = this.#completions().map((line) =>
      button(line, () => (line === "Say" ? this.#type("Say ") : this.#enter(line))),
    );
    this.#problem.textContent = "";
    fill(this.#offers, ...lines, ...quick);
  }

  /** @param {Guest} guest */
  #askToKick({ person, name }) {
    this.#type(`Kick ${name}`);
    fill(this.#problem, "Kick ", make("bdi", {}, name), " out of this room?");
    fill(
      this.#offers,
      button("Kick out", () => this.#request({ kick: person }), "danger"),
    );
  }

  /** @param {string} line */
  #enter(line) {
    this.#request({ enter: line });
  }

  /** A line that is refused stays in the field. @param {Request} request */
  #request(request) {
    try {
      const next = /** @type {NextStep} */ (this.#page.change(request));
      if (next === "choose_guest") return this.#type("Kick ");
      if (typeof next === "object") return this.#askToKick(next.confirm_kick);
      this.#close();
      if (next === "help") this.#page.command("help");
    } catch (error) {
      this.#problem.textContent = reasonFor(error);
    }
  }
}
