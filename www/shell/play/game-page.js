// The layout that every game is played in, here or in a room: the bar, the board and the panel, with a part's slots.

import { make } from "../dom.js";
import { Bar } from "./bar.js";
import { presentBoard } from "./board.js";
import { GameView } from "./game-view.js";
import { PanelView } from "./panel.js";
import { storyOver } from "./story.js";

/** @import { Panel, Press } from "../../types/core.js" */
/** @import { Part } from "./part.js" */

export class GamePage extends GameView {
  /** @protected @type {Part} */
  part = {};
  /** @protected @type {Bar | undefined} */
  bar;
  #panel = new PanelView(this.description.actions, this.keymap, this.input);

  /** @param {Part} part */
  begin(part) {
    const { slots = {} } = part;
    this.part = part;
    this.bar = new Bar(this, part);
    presentBoard(this.canvas, this.listing.title, this.description, this.keymap);
    this.#panel.element.append(...(slots.panel ?? []).flatMap((child) => child || []));
    const main = make(
      "main",
      {},
      ...(slots.beforeBoard ?? []),
      this.canvas,
      this.#panel.element,
      this.#panel.announcements,
      ...(slots.afterBoard ?? []),
    );
    this.root.append(this.bar.element, main, this.captions.element);
    this.root.classList.add("play");
    this.root.classList.toggle("slim", !!part.isSlim);
    if (part.keepsNoticesLow) {
      document.body.classList.add("notices-below");
      this.signal.addEventListener("abort", () => document.body.classList.remove("notices-below"));
    }
    this.expose();
    this.show(this.listing.title);
  }

  /** @param {string[]} lines */
  tellStory(lines) {
    this.bar?.element.after(storyOver(lines, this.canvas, this.signal));
  }

  /** @protected Buttons that stand in the panel in place of the game's. @returns {HTMLElement[]} */
  ownButtons() {
    return [];
  }

  /** @protected @override @param {Panel} panel */
  refresh(panel) {
    this.#panel.show(panel, this.ownButtons());
    this.part.refresh?.(panel);
    for (const [name, isOn] of Object.entries(this.part.classes?.(panel) ?? {}))
      this.root.classList.toggle(name, isOn);
  }

  /** @protected @override */
  relabel() {
    this.#panel.reset();
    this.root.classList.toggle("shows-ending", this.showing === "ending");
  }

  /** @param {string} name */
  #partTakes(name) {
    const command = this.part.commands?.[name];
    return !!command && command() !== false;
  }

  /** @protected @override @param {Press} press */
  intercept({ action }) {
    return this.#partTakes(action);
  }

  /** @protected @override @param {string} name */
  perform(name) {
    if (!this.#partTakes(name)) this.performUsual(name);
  }

  /** @protected A command that the part has left to the shell. @param {string} name */
  performUsual(name) {
    super.perform(name);
  }

  /** @protected @override */
  leave() {
    this.part.leave?.();
  }
}
