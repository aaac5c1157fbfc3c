// Copying for friends: any text, a challenge's link, and a daily's result.

import { button, make } from "./dom.js";
import { gameLink } from "./routes.js";
import { inLink, inWords } from "./scores.js";
import { sharedLink } from "./site.js";

/** @import { Listing, Result } from "./types.js" */

export const CHALLENGE_VERSION = 1;
const CONFIRM_MS = 2500;

/** The version comes last, so that a link which is cut short is noticed. @param {Result} result */
function challengeLink({ game, seed, options, rules, won, value, assisted }) {
  const target = { beat: inLink({ won, value }), assisted: assisted.length > 0 ? "yes" : "" };
  return sharedLink(
    game,
    gameLink("challenge", game, { seed, ...options, rules, ...target, v: CHALLENGE_VERSION }),
  );
}

/** Says whether the browser copied it. If it did not, `select` has left the text selected, to be copied by hand.
 * @param {string} text @param {() => void} select */
export async function copyText(text, select) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    select();
    return false;
  }
}

/** The text is shown too, since a page on a home network is not a secure one, and has no clipboard.
 * @param {string} label @param {string} text @param {string} [style] */
function copyButton(label, text, style) {
  const copy = async () => {
    const field = make(
      "textarea",
      { class: "to-copy", readonly: true, rows: 1, "aria-label": "Copy this" },
      text,
    );
    const select = () => {
      field.focus();
      field.select();
    };
    element.parentElement?.querySelector(".to-copy")?.remove();
    element.parentElement?.append(field);
    field.style.height = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
    if (!(await copyText(text, select))) return;
    element.textContent = "Copied ✓";
    setTimeout(() => element.replaceChildren(label), CONFIRM_MS);
  };
  /** @type {HTMLButtonElement} */
  const element = button(label, copy, style);
  element.setAttribute("aria-live", "polite");
  return element;
}

/** @param {Result} result */
export function challengeButton(result, label = "Challenge a friend") {
  return result.repeatable && copyButton(label, challengeLink(result));
}

/** @param {Listing} listing @param {{unit: string}} mode @param {Result} result @param {number} streak @param {string} [style] */
export function dailyButton(listing, mode, result, streak, style) {
  const lines = [
    `${listing.title}, daily ${result.daily}`,
    `${inWords(mode, result)}${result.assisted.length > 0 ? " (assisted)" : ""} · ${streak}-day streak`,
    sharedLink(listing.id, `#/daily/${listing.id}`),
  ];
  return copyButton("Copy result", lines.join("\n"), style);
}
