// The rules in brief, and the controls.

import { rankedActions } from "../actions.js";
import { dialog } from "../dialog.js";
import { button, fill, make } from "../dom.js";
import { Remapper } from "./remap.js";

/** @import { Description } from "../../types/core.js" */

/** @param {Pick<Description, "help" | "modeHelp">} description @param {unknown} modeName */
export const helpOfMode = ({ help, modeHelp }, modeName) =>
  modeHelp.find(({ mode }) => mode === modeName)?.help ?? help;

/** @param {import("./game-view.js").GameView} view @param {{title?: string, keysOnly?: boolean}} [manner] */
export function helpDialog({ help, keymap, listing }, { title = "How to play", keysOnly } = {}) {
  const rules = make("section");
  const showRules = () =>
    fill(
      rules,
      ...help().flatMap((topic) => [make("h3", {}, topic.title), make("p", {}, ...keymap.spell(topic.text))]),
      make("p", { class: "small" }, `An independent remake of ${listing.credit}.`),
    );
  showRules();
  const controls = new Remapper(keymap, keysOnly).element;
  controls.addEventListener("change", showRules);
  const done = rankedActions([button("Got it", () => element.close())]);
  /** @type {HTMLDialogElement} */
  const element = dialog("help", title, "Close", make("div", { class: "columns" }, rules, controls), done);
  return element;
}
