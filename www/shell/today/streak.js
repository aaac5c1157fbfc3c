// Beside the calendar: the streak, the way to share the day, and a few figures for all days.

import { DAY_MS, dayInGrace, streakNow, streakOf, utcDate } from "../calendar.js";
import { icon, link, make } from "../dom.js";
import { isPlayed, parsIn } from "./day.js";
import { shareDayButton } from "./summary.js";

/** @import { Result, Save } from "../types.js" */
/** @import { PartState } from "./day.js" */

/** When today ends, by the device's own clock. */
function deadline() {
  const now = new Date();
  const end = new Date(Date.parse(utcDate(now.getTime())) + DAY_MS);
  const time = end.toLocaleTimeString([], { timeStyle: "short" });
  // Where it ends on the stroke of local midnight, that is still tonight.
  const lastMoment = new Date(end.getTime() - 1);
  return lastMoment.getDate() === now.getDate() ? time : `${time} tomorrow`;
}

/** @param {string} date @param {Map<string, Result>} dailies @param {string} [inGrace] */
function streakInWords(date, dailies, inGrace) {
  const today = utcDate(Date.now());
  if (inGrace && [today, inGrace].includes(date))
    return "A part that you began yesterday still counts, if you finish it within two hours of that day’s end.";
  if (date !== today)
    return dailies.has(date) ? "This day counted for your streak." : "An earlier day counts for no streak.";
  if (dailies.has(today)) return `Today has counted. The next five come at ${deadline()}.`;
  return `Finish any one by ${deadline()} to ${streakOf(dailies, today) > 0 ? "keep it" : "begin one"}.`;
}

/** @param {string[]} dates */
function longestStreak(dates) {
  let [longest, length, before] = [0, 0, 0];
  for (const time of dates.toSorted().map(Date.parse)) {
    length = time - before === DAY_MS ? length + 1 : 1;
    longest = Math.max(longest, length);
    before = time;
  }
  return longest;
}

/** Of the days that counted for a streak. @param {string[]} dates @param {(date: string) => PartState[]} statesOn */
function allDays(dates, statesOn) {
  const figures = Object.entries({
    "Days played": dates.length,
    "Longest streak": longestStreak(dates),
    "Pars reached": dates.reduce((sum, date) => sum + parsIn(statesOn(date)), 0),
  });
  return make(
    "dl",
    {},
    ...figures.map(([label, value]) => make("div", {}, make("dt", {}, label), make("dd", {}, `${value}`))),
  );
}

/** @param {string} date @param {(date: string) => PartState[]} statesOn @param {Map<string, Result>} dailies
 * @param {Save[]} saves */
export function daySummary(date, statesOn, dailies, saves) {
  const inGrace = dayInGrace(dailies, saves);
  const today = utcDate(Date.now());
  const states = statesOn(date);
  const streak = streakNow(dailies, saves);
  const share = states.some(isPlayed) && shareDayButton(date, states, dailies);
  if (share && states.every(isPlayed)) share.classList.add("primary");
  return [
    make(
      "p",
      { class: `streak ${dailies.has(today) ? "lit" : ""}` },
      icon("flame"),
      make("b", {}, streak > 0 ? `${streak}-day streak` : "No streak yet"),
    ),
    make("p", {}, streakInWords(date, dailies, inGrace)),
    make(
      "div",
      { class: "row" },
      share,
      date === today
        ? inGrace && link("Finish yesterday’s", `#/today/${inGrace}`)
        : link("Go to today", "#/today"),
    ),
    share && make("p", { class: "small" }, "Five full squares mean that you matched the par."),
    allDays([...dailies.keys()], statesOn),
  ];
}
