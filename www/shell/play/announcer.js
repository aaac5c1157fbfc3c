// A game in words, for a screen reader: what its screen has to say, and buttons that ask it for more.

import { make } from "../dom.js";

/** @import { Panel } from "../../types/core.js" */
/** @import { KeyedAction } from "../types.js" */

/** Earlier lines stay a while, so that one which was missed can be found again. */
const LINES_KEPT = 6;
/** Some screen readers say nothing of a live region that is filled as it joins the page. */
const SETTLING_MS = 150;

export class Announcer {
  #log = make("div", { role: "log", "aria-label": "Announcements" });
  #settled = new Promise((resume) => setTimeout(resume, SETTLING_MS));
  #said = "";
  #keymap;

  /** @param {KeyedAction[]} actions @param {import("./keymap.js").Keymap} keymap @param {import("./input.js").Input} input */
  constructor(actions, keymap, input) {
    this.#keymap = keymap;
    // For touch screen readers, which have no keys. Each has a key, so Tab need not stop at what cannot be seen.
    const askers = actions.map(({ name, label }) =>
      make("button", { tabindex: -1, onclick: () => input.tap(name) }, label),
    );
    this.element = make("div", { class: "unseen" }, this.#log, ...askers);
  }

  /** @param {Panel["speech"]} speech */
  async say(speech) {
    const stamp = JSON.stringify(speech);
    if (!speech?.text || stamp === this.#said) return;
    this.#said = stamp;
    await this.#settled;
    this.#log.append(make("p", {}, ...this.#keymap.spell(speech.text)));
    if (this.#log.children.length > LINES_KEPT) this.#log.firstChild?.remove();
  }
}
