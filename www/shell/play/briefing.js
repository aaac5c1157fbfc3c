// What a daily, a challenge or a new mode asks, and the card that says so before its first step.

import { rankedActions } from "../actions.js";
import { dayInWords } from "../calendar.js";
import { dialog } from "../dialog.js";
import { button, make } from "../dom.js";
import { isPractised } from "../modes.js";
import { aimFor, amountOf } from "../scores.js";
import { menuButtons, modesItem } from "./menu-items.js";
import { addEmblem } from "./rating.js";

/** @import { PlayPage } from "./play-page.js" */

/** A phone's bar has no room to say this. @param {PlayPage} page */
export function contestInWords({ results, mode, game }) {
  const { daily, challenge } = results?.occasion ?? {};
  if (challenge) return `${aimFor(mode, challenge)}.`;
  const { par } = Object(game.view());
  return (
    daily &&
    `This is the daily for ${dayInWords(daily)}.${par ? ` Par is ${amountOf(mode, { value: par })}.` : ""}`
  );
}

/** A clock that would be running waits for it. Otherwise it is only for someone whose first daily of this game it is.
 * @param {PlayPage} page @param {boolean} isNewMode The player has not met this mode, and came by way of the menus. */
export function needsBriefing({ results, description, game }, isNewMode) {
  const { daily, challenge } = results?.occasion ?? {};
  const isRunning = description.pace === "ticks" && game.speed() > 0;
  if (!daily && !challenge) return isRunning && isNewMode;
  return isRunning || (!challenge && !!results?.results.every((result) => !result.daily));
}

/** @param {PlayPage} page */
function rulesOfTheDay({ mode, description }) {
  if (!isPractised(mode)) return "Only your first try stands for the day.";
  const help = description.pace === "turns" ? "undo or a hint" : "a hint";
  return `Try as often as you like: your best stands. A win after ${help} is marked, and counts below any other.`;
}

/** @param {PlayPage} page */
export function briefingDialog(page) {
  const isDaily = !!page.results?.occasion?.daily;
  const contest = contestInWords(page);
  const start = button("Start", () => page.open(null));
  const others = menuButtons(page, [
    { label: "How to play", run: () => page.command("help") },
    modesItem(page),
  ]);
  const element = dialog(
    "pause crested briefing",
    contest ? "Ready?" : page.mode.label,
    "Close",
    make("p", { class: "whereabouts" }, isDaily ? page.listing.task : page.mode.detail),
    contest && make("p", { class: "standing" }, contest),
    isDaily && make("p", { class: "small" }, rulesOfTheDay(page)),
    rankedActions([start, ...others]),
  );
  addEmblem(element, page.listing.id);
  element.querySelector("h2")?.removeAttribute("autofocus");
  start.autofocus = true;
  return element;
}
