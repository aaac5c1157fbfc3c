// What dialogs are made of.

import { icon, make } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** The heading takes the focus, so a key meant for the game cannot press a button.
 * @param {string} kind Its classes. The first names it.
 * @param {string} title
 * @param {string | false} closing The close button's name, if it has one.
 * @param {Child[]} content */
export function dialog(kind, title, closing, ...content) {
  const close =
    closing &&
    make("button", { class: "tool", "aria-label": closing, onclick: () => element.close() }, icon("close"));
  const heading = make("h2", { tabindex: -1, autofocus: true }, title);
  /** @type {HTMLDialogElement} */
  const element = make(
    "dialog",
    { class: kind, "aria-label": title },
    make("header", {}, heading, close),
    ...content,
  );
  keepFocus(element, heading);
  return element;
}

/** Shows a dialog on top of any other, over a game or over a page that has none.
 * @param {import("./play/game-view.js").GameView | undefined} view @param {HTMLDialogElement} element */
export function showOver(view, element) {
  if (view) return view.openOnTop(element);
  element.addEventListener("close", () => element.remove());
  document.querySelector("#page > *")?.append(element);
  element.showModal();
}

/** A control that goes when it is pressed would leave the focus on the page's body. It goes back a step instead.
 * @param {HTMLDialogElement} element @param {HTMLElement} heading */
function keepFocus(element, heading) {
  /** @type {HTMLElement[]} What has had the focus, the latest first. */
  let trail = [];
  element.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) trail = [target, ...trail.filter((earlier) => earlier !== target)];
  });
  new MutationObserver(() => {
    const [latest] = trail;
    if (!element.open || document.activeElement !== document.body || latest?.isConnected) return;
    (trail.find((earlier) => element.contains(earlier)) ?? heading).focus({ preventScroll: true });
  }).observe(element, { childList: true, subtree: true });
}
