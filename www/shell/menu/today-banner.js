// The way to Today, which leads the menu for anyone who has played before.

import { dailiesOf, dayInGrace, streakNow, utcDate } from "../calendar.js";
import { icon, make } from "../dom.js";
import { releaseUrl } from "../modules.js";
import { isSameGame } from "../tries.js";

/** @import { Listing, Result, Save } from "../types.js" */

/** @param {Listing[]} catalogue @param {Result[]} results @param {Save[]} saves */
export function todayBanner(catalogue, results, saves) {
  const today = utcDate(Date.now());
  const dailies = results.filter(({ daily }) => daily === today);
  const played = new Set(dailies.map(({ game }) => game));
  // One that was lost keeps its emblem, since most may be tried again.
  const wins = results.filter((result) => result.won && dailies.some((first) => isSameGame(first, result)));
  const won = new Set(wins.map(({ game }) => game));
  const streakDays = dailiesOf(results);
  const streak = streakNow(streakDays, saves);
  // Only yesterday's part can keep that streak, and today's would begin a new one.
  const owed = played.size === 0 && streak > 0 && dayInGrace(streakDays, saves);
  const emblems = catalogue.map(({ id }) =>
    make(
      "span",
      { class: won.has(id) ? "done" : played.has(id) && "tried" },
      won.has(id) ? icon("tick") : make("img", { src: releaseUrl(`cards/${id}-emblem.svg`), alt: "" }),
    ),
  );
  let words = "Five short games";
  if (played.size > 0) words = `${played.size} of ${catalogue.length} played · ${streak}-day streak`;
  else if (owed) words = "Yesterday’s keeps your streak";
  else if (streak > 0) words = `Keep your ${streak}-day streak`;
  return make(
    "a",
    { class: "today-banner", href: owed ? `#/today/${owed}` : "#/today" },
    make("p", { class: "banner-words" }, make("b", {}, "Today"), " ", make("span", {}, words)),
    make("span", { class: "banner-emblems", "aria-hidden": "true" }, ...emblems),
    icon("forward"),
  );
}
