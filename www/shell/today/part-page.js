// Today's game: begins it, goes back to it, or shows how it went.

import { rankedActions } from "./actions.js";
import { DAY_MS, dailiesOf, streakOf, utcDate } from "./calendar.js";
import { button, link, make } from "./dom.js";
import { loadGame } from "./modules.js";
import { showNoticePage } from "./notice-page.js";
import { notify } from "./notices.js";
import { openGame } from "./play/open.js";
import { withStandings } from "./records/ranking.js";
import { gameLink, goTo, playLink } from "./routes.js";
import { assistsInWords, inWords, modeNamed } from "./scores.js";
import { challengeButton, dailyButton } from "./share.js";
import { keepFresh } from "./storage/changes.js";
import { listReplays, listResults } from "./storage/results.js";
import { listSaves } from "./storage/saves.js";

/** @import { Listing, RankedResult, Result, RouteContext } from "./types.js" */

/** @param {Map<string, Result>} dailies @param {number} now */
function lastWeek(dailies, now) {
  const days = [6, 5, 4, 3, 2, 1, 0].map((ago) => {
    const time = now - ago * DAY_MS;
    const result = dailies.get(utcDate(time));
    const [state, sign] = result ? (result.won ? ["won", "✓"] : ["lost", "✕"]) : ["missed", ""];
    const name = new Date(time).toLocaleDateString([], { weekday: "short", timeZone: "UTC" });
    return make("li", { class: state }, make("span", { role: "img", "aria-label": state }, sign), name);
  });
  return make("ol", { class: "week", "aria-label": "The last seven days" }, ...days);
}

/** @param {RouteContext} route @param {Listing} listing @param {RankedResult} result @param {Map<string, Result>} dailies @param {number} now */
async function showFinished(route, listing, result, dailies, now) {
  const streak = streakOf(dailies, utcDate(now));
  const next = new Date(now - (now % DAY_MS) + DAY_MS).toLocaleTimeString([], { timeStyle: "short" });
  const about = [result.verdictWords, result.assisted.length > 0 && assistsInWords(result.assisted)];
  const watch = (await listReplays()).has(result.id) && gameLink("watch", listing.id, { replay: result.id });
  return showNoticePage(
    route,
    listing,
    `Daily · ${result.daily}`,
    make(
      "p",
      { class: "figure" },
      make("span", { class: "small" }, about.filter(Boolean).join(" · ")),
      inWords(result, result),
    ),
    lastWeek(dailies, now),
    make(
      "p",
      {},
      make("b", {}, `You are on a ${streak}-day streak. `),
      `Only the first attempt counts, and the next daily comes at ${next}.`,
    ),
    rankedActions([
      dailyButton(listing, result, result, streak),
      link(
        "Practise it",
        playLink(listing.id, { seed: result.seed, ...result.options, rules: result.rules }),
      ),
      !!watch && link("Watch replay", watch),
      challengeButton(result),
    ]),
  );
}

/** A page left open past midnight must not begin the next daily by itself. @param {RouteContext} route @param {Listing} listing */
function showNewDay(route, listing) {
  const play = button("Play today’s daily", () => goTo(location.hash));
  const words = make("p", {}, "It is a new day, with a new daily.");
  return showNoticePage(route, listing, `Daily · ${utcDate(Date.now())}`, words, rankedActions([play]));
}

/** @param {RouteContext} route @param {Listing} listing */
export async function showPage(route, listing) {
  const now = Date.now();
  const date = utcDate(now);
  const [module, saves, results] = await Promise.all([
    loadGame(listing.id),
    listSaves({ deleted: true }),
    listResults(listing.id),
  ]);
  const dailies = dailiesOf(results);
  const result = dailies.get(date);
  const [ranked] = result ? withStandings(module, [result]) : [];
  if (ranked) {
    keepFresh(route.signal, () => utcDate(Date.now()) !== date && showNewDay(route, listing));
    return showFinished(route, listing, ranked, dailies, now);
  }
  const begun = saves.find((save) => save.game === listing.id && save.occasion?.daily === date);
  if (begun) return openGame(route, listing, { save: begun.id });
  const options = module.dailyOptions(Math.floor(now / DAY_MS));
  const { puzzle, stages, unit } = modeNamed(module.describe(), options.mode);
  if (puzzle) {
    const aim = `Today’s ${stages?.label.toLowerCase() ?? "puzzle"}: solve it with the fewest ${unit}s.`;
    notify(`${aim} Your first victory counts.`, { signal: route.signal });
  }
  return openGame(route, listing, { seed: `daily ${date}`, ...options }, { daily: date });
}
