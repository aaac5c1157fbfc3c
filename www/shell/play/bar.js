import { fill, icon, make, setText } from "../dom.js";
import { muted } from "../settings.js";

/** @import { Summary } from "../types.js" */
/** @import { Keymap } from "./keymap.js" */

/** The slim bar above every game. */
export class Bar {
  /** @type {Map<string, HTMLButtonElement>} */
  #tools = new Map();
  #occasion = make("span", { class: "badge occasion", hidden: true });
  #assisted = make("span", { class: "badge", hidden: true }, "Assisted");

  /** @param {string} title @param {Keymap} keymap @param {(name: string) => void} command @param {boolean} shared */
  constructor(title, keymap, command, shared) {
    /** @param {string} name @param {string} label @param {Parameters<typeof icon>[0]} picture */
    const tool = (name, label, picture, labelled = false) => {
      const tool = make(
        "button",
        { class: "tool", "aria-label": label, onclick: () => command(name) },
        icon(picture),
      );
      if (labelled) tool.append(make("span", {}, label));
      tool.addEventListener("pointerenter", () => {
        tool.title = [label, keymap.nameOf(name)].filter(Boolean).join(": ");
      });
      // Focus stays with the game, so that Space and Enter still play.
      tool.addEventListener("mousedown", (event) => event.preventDefault());
      this.#tools.set(name, tool);
      return tool;
    };
    const rewinds = keymap.bindings.some(({ action }) => action.name === "undo");
    this.element = make(
      "header",
      { class: "bar" },
      make("a", { class: "tool", href: "#/", "aria-label": "All games" }, icon("back")),
      make("h1", {}, title),
      this.#occasion,
      this.#assisted,
      make("span", { class: "gap" }),
      rewinds && tool("undo", "Undo", "undo", true),
      rewinds && tool("redo", "Redo", "redo", true),
      !shared && tool("hint", "Hint", "hint", true),
      shared ? tool("pause", "Menu", "menu") : tool("pause", "Pause", "pause"),
      tool("help", "Help", "help"),
      tool("mute", "Mute", "sound"),
      document.fullscreenEnabled && tool("fullscreen", "Full screen", "expand"),
    );
    this.showSound();
  }

  showSound() {
    const tool = /** @type {HTMLButtonElement} */ (this.#tools.get("mute"));
    tool.setAttribute("aria-pressed", String(muted.get()));
    fill(tool, icon(muted.get() ? "muted" : "sound"));
  }

  /** @param {Summary} summary @param {string} [occasion] */
  show({ canUndo, canRedo, status, assisted }, occasion = "") {
    const allowed = { undo: canUndo, redo: canRedo, hint: status === "playing" };
    for (const [name, enabled] of Object.entries(allowed))
      this.#tools.get(name)?.toggleAttribute("disabled", !enabled);
    setText(this.#occasion, occasion);
    this.#occasion.hidden = !occasion;
    this.#assisted.hidden = assisted.length === 0;
  }
}
