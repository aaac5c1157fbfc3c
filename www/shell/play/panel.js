import { fill, icon, make, setAttributes } from "../dom.js";
import { Announcer } from "./announcer.js";
import { deviceInUse } from "./keymap.js";

/** @import { Panel, PanelButton } from "../../types/core.js" */
/** @import { KeyedAction } from "../types.js" */
/** @import { Input } from "./input.js" */
/** @import { Keymap } from "./keymap.js" */

/** In characters. A longer note, such as a board read out, takes the prompt's room too. */
const LONG_NOTE = 200;
/** From these counts on, the style sheets lay a row of buttons out more tightly. */
const SEVERAL_BUTTONS = 3;
const MANY_BUTTONS = 5;

/** Shows the words and buttons that a game gives as data. */
export class PanelView {
  #heading = make("h2");
  #phases = make("ol", { class: "phases" });
  #aim = make("p", { class: "aim" });
  #prompt = make("p", { class: "prompt" });
  #note = make("p", { class: "note", "aria-live": "polite" });
  #words = make("div", { class: "words" }, this.#prompt, this.#note);
  #status = make("p", { class: "unseen" });
  #buttons = make("div", { class: "buttons" });
  /** @type {Map<string, HTMLButtonElement>} Kept, so that a button keeps its focus as others come and go. */
  #made = new Map();
  /** @type {Map<Element, string>} */
  #shown = new Map();
  #announcer;
  #keymap;
  #input;

  /** @param {KeyedAction[]} actions @param {Keymap} keymap @param {Input} input */
  constructor(actions, keymap, input) {
    this.#keymap = keymap;
    this.#input = input;
    const reading = actions.filter(({ reads }) => reads);
    this.#announcer = reading.length > 0 ? new Announcer(reading, keymap, input) : undefined;
    // Its notes are among its announcements.
    if (this.#announcer) this.#note.removeAttribute("aria-live");
    this.announcements = this.#announcer?.element;
    const arms = actions.flatMap(({ name, label, pad }) => {
      if (!pad) return [];
      const arm = make("button", { class: `button ${pad}`, "aria-label": label }, icon("back"));
      input.attach(arm, name);
      return arm;
    });
    this.element = make(
      "aside",
      { class: "panel" },
      make("div", { class: "turn" }, this.#heading, this.#phases),
      this.#aim,
      this.#words,
      make(
        "div",
        { class: "controls" },
        arms.length > 0 && make("div", { class: "pad" }, ...arms),
        this.#buttons,
      ),
      this.#status,
    );
  }

  /** Forgets what is shown, after the keys have changed. */
  reset() {
    this.#shown.clear();
  }

  /** @param {Panel} panel @param {HTMLElement[]} extras The shell's own buttons, which replace the game's. */
  show({ heading, phases, aim, prompt, note, status, buttons, speech }, extras) {
    this.#announcer?.say(speech);
    this.#update(this.#heading, heading, () => [heading]);
    this.#update(this.#phases, phases, () =>
      phases.map(({ label, current }) => make("li", { "aria-current": current && "step" }, label)),
    );
    this.#update(this.#aim, aim, () => this.#keymap.spell(aim));
    this.#update(this.#prompt, prompt, () => this.#keymap.spell(prompt));
    this.#update(this.#note, note, () => {
      this.#note.dataset.kind = note?.kind ?? "";
      this.#words.classList.toggle("noted", !!note?.text);
      this.#words.classList.toggle("pressing", !!note?.text && note.kind !== "account");
      this.#words.classList.toggle("long", (note?.text.length ?? 0) > LONG_NOTE);
      return this.#keymap.spell(note?.text ?? "");
    });
    this.#update(this.#status, status, () => [status]);
    this.#update(this.#buttons, [buttons, extras.map((extra) => extra.textContent)], () =>
      extras.length > 0 ? extras : buttons.map((button) => this.#button(button)),
    );
    this.element.classList.toggle("idle", extras.length > 0);
    this.element.classList.toggle("several-buttons", this.#buttons.childElementCount >= SEVERAL_BUTTONS);
    this.element.classList.toggle("many-buttons", this.#buttons.childElementCount >= MANY_BUTTONS);
  }

  /** @param {Element} part @param {unknown} data @param {() => (Node | string)[]} build */
  #update(part, data, build) {
    const stamp = JSON.stringify([data, deviceInUse()]);
    if (this.#shown.get(part) === stamp) return;
    this.#shown.set(part, stamp);
    const focused = part.querySelector(":focus");
    fill(part, ...build());
    if (focused instanceof HTMLElement)
      (focused.isConnected ? focused : part.querySelector("button"))?.focus();
  }

  /** @param {PanelButton} description */
  #button({ action, label, primary, on }) {
    const button = this.#made.get(action) ?? make("button");
    if (!this.#made.has(action)) this.#input.attach(button, action);
    this.#made.set(action, button);
    button.className = primary ? "button primary" : "button";
    button.dataset.action = action;
    setAttributes(button, { "aria-pressed": on !== null && String(on) });
    const key = this.#keymap.nameOf(action);
    fill(button, label, key && make("kbd", { "aria-hidden": "true" }, key));
    return button;
  }
}
