// An odyssey's discovery or dilemma, as a card beside its star.

import { dialog, isPlainKey, make, settle } from "../../shell/api.js";

/** @import { PlayPage } from "../../shell/api.js" */
/** @import { Card, Offer, Request } from "../../types/picoteras.js" */

/** @param {PlayPage} page @param {Offer} offer @param {number} index */
function choiceButton(page, { label, is_open, terms }, index) {
  const choose = () => {
    page.open(null);
    page.change(/** @satisfies {Request} */ ({ choice: index }));
  };
  const spelt = terms.map(([text, tone]) => make("span", { class: tone }, ...page.keymap.spell(text)));
  return make(
    "button",
    { class: "button offer", disabled: !is_open, onclick: choose },
    make("kbd", { "aria-hidden": "true" }, `${index + 1}`),
    make("b", {}, label),
    make("span", { class: "terms" }, ...spelt),
  );
}

/** Closing it leaves the choice open, so that the chart can be looked at first. @param {PlayPage} page @param {Card} card */
export function taleDialog(page, { origin, title, text, choices, stores }) {
  const buttons = choices.map((offer, index) => choiceButton(page, offer, index));
  const element = dialog(
    "tale",
    title,
    "Decide later",
    make("p", { class: "eyebrow" }, origin),
    make("p", { class: "story" }, text),
    make("div", { class: "offers" }, ...buttons),
    make("p", { class: "small terms" }, "You have", ...stores.map((store) => make("span", {}, store))),
  );
  // A click on the panel's button, which opens it, can leave the focus outside it.
  /** @param {KeyboardEvent} event */
  const answerKey = (event) => {
    if (!element.open || !element.isConnected) return removeEventListener("keydown", answerKey);
    // Whoever is still flying has not seen it yet.
    if ("settling" in element.dataset) return settle(element);
    if (!isPlainKey(event) || event.repeat) return;
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
    if (digit) buttons[Number(digit) - 1]?.click();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.code];
    const open = buttons.filter(({ disabled }) => !disabled);
    const focused = open.findIndex((button) => button.matches(":focus"));
    if (step) open.at((Math.max(focused, step > 0 ? -1 : 0) + step) % open.length)?.focus();
    if (step) event.preventDefault();
  };
  /** @param {Event} event */
  const holdOffPad = (event) => {
    if (!element.open || !element.isConnected) return removeEventListener("padpress", holdOffPad);
    if (!("settling" in element.dataset)) return;
    event.preventDefault();
    settle(element);
  };
  addEventListener("keydown", answerKey, { signal: page.signal });
  addEventListener("padpress", holdOffPad, { signal: page.signal });
  return element;
}
