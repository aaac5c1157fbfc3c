// Turns declared menu items into buttons, and lets a game's own keys work them.

import { button, link, make } from "../dom.js";
import { isPlainKey } from "../input/typing.js";

/** @import { GameView } from "./game-view.js" */
/** @import { MenuItems } from "./part.js" */

/** @param {GameView} view @param {MenuItems} items @param {string} [kind] More classes for the row. */
export function menuRow(view, items, kind = "") {
  const buttons = items.map((item) => {
    if (!item) return undefined;
    if ("href" in item) return link(item.label, item.href, item.style);
    return button(item.label, "run" in item ? item.run : () => view.answer(item.action), item.style);
  });
  return make("div", { class: `pairs ${kind}` }, ...buttons);
}

/** The next of a list for the down arrow, or the one before for up.
 * @template Item @param {Item[]} items @param {number} index @param {string} code */
export function neighbour(items, index, code) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[code];
  return step ? items.at((index + step) % items.length) : undefined;
}

/** Up and down choose, and an action's key confirms. Left and right are left to the sliders.
 * @param {GameView} view @param {HTMLDialogElement} dialog @param {string} confirm */
export function addMenuKeys(view, dialog, confirm) {
  dialog.addEventListener("keydown", (event) => {
    if (!isPlainKey(event)) return;
    const found = dialog.querySelectorAll(":scope > .button, input, .pairs > *");
    const choices = [...found].filter((choice) => choice instanceof HTMLElement);
    const focused = choices.findIndex((choice) => choice.matches(":focus"));
    if (view.keymap.find(event)?.action.name === confirm) {
      event.stopPropagation();
      const chosen = choices[focused];
      (chosen && !chosen.matches("[type=range]") ? chosen : choices[0])?.click();
    } else if (!(event.target instanceof HTMLOListElement)) {
      const next = neighbour(choices, focused, event.code);
      next?.focus();
      if (next) event.preventDefault();
    }
  });
}
