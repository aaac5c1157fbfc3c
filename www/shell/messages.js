// Telling people what went wrong, or what was done for them.

import { rankedActions } from "./actions.js";
import { button, link, make } from "./dom.js";
import { notify } from "./notices.js";
import { goTo } from "./routes.js";
import { StorageFault } from "./storage/database.js";

/** @import { Refusal } from "../types/core.js" */
/** @import { RouteContext } from "./types.js" */

/** @param {unknown} error */
export function reasonFor(error) {
  return error instanceof Error ? error.message : String(error);
}

/** Without the field that it lies in, for a message that stands beside that field. @param {unknown} error */
export function bareReasonFor(error) {
  return /** @type {Partial<Refusal>} */ (Object(error)).reason ?? reasonFor(error);
}

/** @param {StorageFault} fault */
const unread = (fault) =>
  `What you have stored cannot be read just now: ${fault.message}. Nothing has been changed.`;

/** For a page that is of use without what is stored. Gives nothing if that cannot be read, and says so.
 * @template Stored @param {Promise<Stored>} reading */
export function orTellUnread(reading) {
  return reading.catch((error) => {
    if (!(error instanceof StorageFault)) throw error;
    notify(unread(error));
    return undefined;
  });
}

/**
 * Replaces the page with an explanation and the ways onward.
 * @param {RouteContext} route @param {string} title @param {string} text @param {(HTMLElement | false)[]} ways
 */
export function showProblem(route, title, text, ...ways) {
  const buttons = rankedActions([...ways, link("All games", "#/")]);
  const explanation = make("p", { role: "alert" }, text);
  route.show(title, make("main", { class: "message" }, make("h1", {}, title), explanation, buttons));
}

/** @param {RouteContext} route @param {unknown} error */
export function showLoadFailure(route, error) {
  if (error instanceof StorageFault) {
    const again = button(
      "Try again",
      () => (error.needsReload ? location.reload() : goTo(location.hash)),
      "primary",
    );
    return showProblem(route, "Storage cannot be read", unread(error), again);
  }
  const text = `The connection may be down, or the arcade has just been updated. Your saves are safe. (${reasonFor(error)})`;
  showProblem(
    route,
    "This did not load",
    text,
    button("Reload", () => location.reload(), "primary"),
  );
}

/** @param {RouteContext} route @param {string} title */
export function showLoading(route, title) {
  const waiting = make("p", { class: "loading", role: "status" }, "Loading…");
  route.show(title, make("main", { class: "message" }, make("h1", {}, title), waiting));
}
