// A day's results as a row of pips on the page, and as a few lines to paste. Neither says how anything was done.

import { dayInWords, streakOf } from "../calendar.js";
import { button, make } from "../dom.js";
import { sendText } from "../sharing/buttons.js";
import { siteAddress } from "../site.js";
import { figureOf, gradeOf, isPlayed, PIPS, pipsOf, remarksOf } from "./day.js";

/** @import { Grade, PartState, PlayedPart } from "./day.js" */

/** @type {Record<Grade, string>} */
const SQUARES = { better: "🌟", par: "🟩", won: "🟩", short: "🟨", lost: "🟥" };
const EMPTY_SQUARE = "⬛";

/** The words beside it say the same. @param {PlayedPart} played */
export function pipRow(played) {
  const filled = pipsOf(played);
  const pips = Array.from({ length: PIPS }, (_, index) => make("i", { class: index < filled && "filled" }));
  return make("span", { class: `pips ${gradeOf(played)}`, "aria-hidden": "true" }, ...pips);
}

/** @param {PlayedPart} played */
function lineOf(played) {
  const filled = pipsOf(played);
  const squares = SQUARES[gradeOf(played)].repeat(filled) + EMPTY_SQUARE.repeat(PIPS - filled);
  return `${played.listing.emoji} ${squares} ${played.listing.shortTitle}: ${[figureOf(played), ...remarksOf(played)].join(" · ")}`;
}

/** @param {string} date @param {PartState[]} states @param {Map<string, import("../types.js").Result>} dailies */
export function shareDayButton(date, states, dailies) {
  const streak = dailies.has(date) ? streakOf(dailies, date) : 0;
  const lines = [
    `Curio Arcade · ${dayInWords(date)}`,
    ...states.filter(isPlayed).map(lineOf),
    streak > 1 && `🔥 ${streak}-day streak`,
    `${siteAddress()}#/today/${date}`,
  ];
  return button("Share result", () => sendText(lines.filter(Boolean).join("\n")));
}
