// Turns declared menu items into buttons, and lets a game's own keys work them.

import { button, link, make } from "../dom.js";
import { isPlainKey } from "../input/typing.js";
import { backToDay } from "../today/parts.js";

/** @import { GameView } from "./game-view.js" */
/** @import { MenuItems } from "./part.js" */
/** @import { PlayPage } from "./play-page.js" */

/** @param {GameView} view @param {MenuItems} items */
export function menuButtons(view, items) {
  return items.flatMap((item) => {
    if (!item) return [];
    if ("href" in item) return link(item.label, item.href);
    return button(item.label, "run" in item ? item.run : () => view.answer(item.action));
  });
}

/** The way to the game's picker, or from a daily to its day. @param {PlayPage} page */
export function modesItem({ listing, module, mode, results }) {
  if (results?.occasion?.daily) return backToDay(results.occasion.daily);
  const stages = module.describe().modes.length === 1 && mode.stages;
  return { label: stages ? `${stages.label}s` : "Modes", href: `#/new/${listing.id}` };
}

/** @param {string} seed */
export const seedLine = (seed) =>
  make("p", { class: "small" }, "Seed ", make("span", { class: "seed" }, seed));

/** The next of a list for the down arrow, or the one before for up.
 * @template Item @param {Item[]} items @param {number} index @param {string} code */
export function neighbour(items, index, code) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[code];
  return step ? items.at((index + step) % items.length) : undefined;
}

/** @param {HTMLElement} choice */
const isUnfolded = (choice) => !choice.closest("[hidden]");

/** Up and down choose, and an action's key confirms. Left and right are left to the sliders.
 * @param {GameView} view @param {HTMLDialogElement} dialog @param {string} confirm */
export function addMenuKeys(view, dialog, confirm) {
  dialog.addEventListener("keydown", (event) => {
    if (!isPlainKey(event)) return;
    const found = dialog.querySelectorAll(".ranked :is(.button, input)");
    const choices = [...found].filter((choice) => choice instanceof HTMLElement).filter(isUnfolded);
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
