// Messages over the page. They move into whichever dialog is on top, since all that is behind one is out of reach.

import { button, icon, make } from "./dom.js";

/** @typedef {{label: string, run: () => unknown}} Offer A button on a notice. */

const NOTICE_MS = 9000;
const ON_ITS_WAY_MS = 1000;
/** @type {HTMLElement} Held, since it leaves the page with any dialog that it is in. */
let region;
/** @type {WeakSet<Element>} The notices that end with the page that is on show. */
const leaving = new WeakSet();
/** @type {Set<string>} */
const toldOnce = new Set();
/** @type {Map<string, {text: string, notice: HTMLElement}>} By subject. */
const warnings = new Map();

/** @param {HTMLElement} notice */
export const showNotice = (notice) => region.append(notice);

/** @param {string} kind @param {string} text @param {Offer} [offer] */
function show(kind, text, offer) {
  const take = () => {
    notice.remove();
    offer?.run();
  };
  const close = make(
    "button",
    { class: "tool", "aria-label": "Dismiss", onclick: () => notice.remove() },
    icon("close"),
  );
  /** @type {HTMLElement} */
  const notice = make(
    "div",
    { class: `notice ${kind}` },
    make("div", { class: "notice-words" }, make("p", {}, text), offer && button(offer.label, take)),
    close,
  );
  region.append(notice);
  return notice;
}

/** A notice that nobody could have seen, or that is about to be used, is given its time again. @param {HTMLElement} notice */
function expire(notice) {
  const wasHidden = document.hidden;
  setTimeout(() => {
    const isWanted = wasHidden || document.hidden || notice.matches(":focus-within");
    if (isWanted && notice.isConnected) expire(notice);
    else notice.remove();
  }, NOTICE_MS);
}

/**
 * @param {string} text
 * @param {object} [manner]
 * @param {boolean} [manner.lasting] It does not expire, but still ends with its page.
 * @param {boolean} [manner.once] It is not repeated until the site is opened again.
 * @param {AbortSignal} [manner.signal] Takes it down early.
 * @param {Offer} [manner.offer]
 */
export function notify(text, { lasting = false, once = false, signal, offer } = {}) {
  if (lasting) region.querySelector(".lasting")?.remove();
  // Only the latest thing that was done is offered to be undone.
  if (offer) region.querySelector(".undoable")?.remove();
  if (toldOnce.has(text) || [...region.querySelectorAll("p")].some((shown) => shown.textContent === text))
    return;
  if (once) toldOnce.add(text);
  const notice = show(lasting ? "lasting" : offer ? "undoable" : "", text, offer);
  signal?.addEventListener("abort", () => notice.remove());
  if (!lasting) expire(notice);
  // Not at once, since it may be on its way to the page that it speaks of.
  const leaveWithThePage = () => notice.isConnected && leaving.add(notice);
  if (offer && !lasting) leaveWithThePage();
  else setTimeout(leaveWithThePage, ON_ITS_WAY_MS);
}

/** Shows a text that can be selected, under a line about it, in place of the last such text.
 * @param {string} about @param {string} text */
export function notifyWithText(about, text) {
  region.querySelector(".copy")?.remove();
  const notice = show("copy", about);
  const field = make("textarea", { readonly: true, rows: 1, "aria-label": "Copy this" }, text);
  notice.querySelector("p")?.after(field);
  field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
  leaving.add(notice);
  expire(notice);
  return field;
}

/** Tells of a trouble for as long as it lasts: once dismissed, it is back on the next page.
 * @param {string} subject @param {string | undefined} text Unset when the trouble is over. @param {Offer} [offer] */
export function warn(subject, text, offer) {
  const before = warnings.get(subject);
  if (before?.text === text) return;
  before?.notice.remove();
  if (text) warnings.set(subject, { text, notice: show("trouble", text, offer) });
  else warnings.delete(subject);
}

export function placeNotices() {
  region = /** @type {HTMLElement} */ (document.getElementById("notices"));
  addEventListener("hashchange", () => {
    for (const notice of [...region.children]) if (leaving.has(notice)) notice.remove();
    for (const { notice } of warnings.values()) if (!region.contains(notice)) region.append(notice);
  });
  new MutationObserver(() => {
    const home = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    if (region.parentElement !== home) home.append(region);
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
}
