// The ways onward from any dialog or notice page: one primary action, two beside it, and the rest under More.

import { button, icon, make } from "./dom.js";

/** @import { Child } from "./dom.js" */

const MOST_BESIDE = 2;

/** @param {HTMLElement} folded */
function moreButton(folded) {
  const toggle = () => {
    folded.hidden = !folded.hidden;
    element.setAttribute("aria-expanded", `${!folded.hidden}`);
    if (!folded.hidden) folded.scrollIntoView({ block: "nearest" });
  };
  /** @type {HTMLButtonElement} */
  const element = button("More", toggle, "unfold");
  element.append(icon("down"));
  element.setAttribute("aria-expanded", "false");
  return element;
}

/** Its rank alone decides how a button looks, so no caller can make two of them primary.
 * @param {(HTMLElement | false | null | undefined)[]} ranked Buttons and links, the most important first.
 * @param {Child[]} details These go under More too, after the buttons. */
export function rankedActions(ranked, ...details) {
  const controls = ranked.flatMap((control) => control || []);
  for (const [rank, control] of controls.entries()) control.classList.toggle("primary", rank === 0);
  const [primary, ...others] = controls;
  const beside = others.slice(0, MOST_BESIDE);
  const rest = [...others.slice(MOST_BESIDE), ...details].filter(Boolean);
  const folded = rest.length > 0 && make("div", { class: "folded", hidden: true }, ...rest);
  return make(
    "div",
    { class: "ranked" },
    primary,
    (folded || beside.length > 0) &&
      make("div", { class: "beside" }, ...beside, folded && moreButton(folded)),
    folded,
  );
}
