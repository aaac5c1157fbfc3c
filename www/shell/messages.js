// Telling people what went wrong, or what was done for them.

import { button, icon, link, make } from "./dom.js";

/** @import { Visit } from "./types.js" */

const NOTICE_MS = 9000;

/** A message over the page. A lasting one stays until it is dismissed or replaced, or the page is left.
 * @param {string} text @param {{lasting?: boolean, signal?: AbortSignal}} [manner] `signal` takes it down early. */
export function notify(text, { lasting = false, signal } = {}) {
  const region = document.getElementById("notices");
  if (lasting) region?.querySelector(".lasting")?.remove();
  if (!region || [...region.children].some((shown) => shown.textContent === text)) return;
  const close = make(
    "button",
    { class: "tool", "aria-label": "Dismiss", onclick: () => notice.remove() },
    icon("close"),
  );
  /** @type {HTMLElement} */
  const notice = make("div", { class: lasting ? "notice lasting" : "notice" }, make("p", {}, text), close);
  region.append(notice);
  const remove = () => notice.remove();
  signal?.addEventListener("abort", remove);
  if (!lasting) setTimeout(remove, NOTICE_MS);
  // Not at once, since it may be on its way to the page that it speaks of.
  else setTimeout(() => addEventListener("hashchange", remove, { once: true }), 1000);
}

/** @param {unknown} error */
export function reasonFor(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Replaces the page with an explanation and the ways onward.
 * @param {Visit} visit @param {string} title @param {string} text @param {(HTMLElement | false)[]} ways
 */
export function showProblem(visit, title, text, ...ways) {
  const buttons = make("div", { class: "row" }, ...ways, link("All games", "#/"));
  const explanation = make("p", { role: "alert" }, text);
  visit.show(title, make("main", { class: "message" }, make("h1", {}, title), explanation, buttons));
}

/** @param {Visit} visit @param {unknown} error */
export function showLoadFailure(visit, error) {
  const text = `The connection may be down, or the arcade has just been updated. Your saves are safe. (${reasonFor(error)})`;
  showProblem(
    visit,
    "This did not load",
    text,
    button("Reload", () => location.reload(), "primary"),
  );
}

/** @param {Visit} visit @param {string} title */
export function showLoading(visit, title) {
  const waiting = make("p", { class: "loading", role: "status" }, "Loading…");
  visit.show(title, make("main", { class: "message" }, make("h1", {}, title), waiting));
}
