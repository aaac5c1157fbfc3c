// One game's part of a day: begins it, goes back to it, or shows how it went.

import { rankedActions } from "../actions.js";
import { dailiesOf, dayInWords, faultInDate, newestFirst, utcDate } from "../calendar.js";
import { button, link, make } from "../dom.js";
import { showLoadFailure, showLoading, showProblem } from "../messages.js";
import { isPractised } from "../modes.js";
import { loadGame } from "../modules.js";
import { showNoticePage } from "../notice-page.js";
import { openGame } from "../play/open.js";
import { gameLink, goTo, playLink } from "../routes.js";
import { challengeButton } from "../sharing/buttons.js";
import { keepFresh } from "../storage/changes.js";
import { listReplays, listResults } from "../storage/results.js";
import { listSaves } from "../storage/saves.js";
import { loadStyles } from "../styles.js";
import { figureOf, isPlayed, readDays, remarksOf } from "./day.js";
import { backToDay, isDecided } from "./parts.js";
import { pipRow, shareDayButton } from "./summary.js";

/** @import { Listing, Result, RouteContext, Save } from "../types.js" */
/** @import { PartState, PlayedPart } from "./day.js" */

/** @param {RouteContext} route @param {PartState} state */
function begin(route, { listing, part: { date, seed, options, rules } }) {
  return openGame(route, listing, { seed, ...options, rules }, { daily: date });
}

/** @param {RouteContext} route @param {PlayedPart} played @param {PartState[]} states @param {Result[]} results
 * @param {{latest?: Save, followsDate: boolean}} visit With the latest try at it. */
async function showFinished(route, played, states, results, { latest, followsDate }) {
  const { listing, part, mode, outcome } = played;
  const { result, isFullGame } = outcome;
  const [module, replays] = await Promise.all([
    loadGame(listing.id),
    listReplays(),
    loadStyles("shell/style/today.css"),
  ]);
  const canImprove = isPractised(mode) && !isFullGame;
  // A program is improved where it was left. Anything else is played from its start.
  const goesOn = !!latest && mode.puzzle && module.describe().pace === "ticks";
  // Another try takes over this route, and midnight must not replace it.
  const showing = new AbortController();
  route.signal.addEventListener("abort", () => showing.abort());
  const retry = () => {
    showing.abort();
    showLoading(route, listing.title);
    return goesOn ? openGame(route, listing, { save: latest.id }) : begin(route, played);
  };
  const again = canImprove
    ? button("Try again", () => retry().catch((error) => showLoadFailure(route, error)))
    : link(
        "Practise it",
        playLink(listing.id, { seed: result.seed, ...result.options, rules: result.rules }),
      );
  const [from, back] = [location.hash, backToDay(part.date)];
  await showNoticePage(
    route,
    listing,
    `Daily · ${dayInWords(part.date)}`,
    make(
      "p",
      { class: "figure" },
      pipRow(played),
      figureOf(played),
      make("span", { class: "small" }, remarksOf(played).join(" · ")),
    ),
    make(
      "p",
      {},
      canImprove ? "Your best try stands for the day." : "Only the first try stands for the day.",
    ),
    rankedActions([
      link(back.label, back.href),
      challengeButton(result),
      again,
      shareDayButton(part.date, states, dailiesOf(results)),
      replays.has(result.id) &&
        link("Watch replay", gameLink("watch", listing.id, { replay: result.id, from })),
    ]),
  );
  if (followsDate && !route.signal.aborted)
    keepFresh(showing.signal, () => utcDate(Date.now()) !== part.date && showNewDay(route, listing));
}

/** A page left open past midnight must not begin the next daily by itself. @param {RouteContext} route @param {Listing} listing */
function showNewDay(route, listing) {
  const play = button("Play today’s daily", () => goTo(location.hash));
  const words = make("p", {}, "It is a new day, with a new daily.");
  return showNoticePage(
    route,
    listing,
    `Daily · ${dayInWords(utcDate(Date.now()))}`,
    words,
    rankedActions([play]),
  );
}

/** The save that a part goes on from. Deleting today's buys no fresh start.
 * @param {PartState} state @param {Save[]} saves */
function currentTry({ part: { game, date }, mode }, saves) {
  const isToday = date === utcDate(Date.now());
  const tries = newestFirst(
    saves.filter((save) => save.game === game && save.occasion?.daily === date && (isToday || !save.deleted)),
    ({ updated }) => updated,
  );
  // Where only the first try stands, one that was begun comes before one that was only opened.
  return (!isPractised(mode) && tries.find(({ steps }) => steps > 0)) || tries[0];
}

/** @param {RouteContext} route @param {Listing} listing @param {Record<string, string>} query */
export async function showPage(route, listing, query) {
  const date = query.date ?? utcDate(Date.now());
  const fault = faultInDate(date);
  if (fault) return showProblem(route, "No such day", fault, link("Today", "#/today"));
  const [saves, results] = await Promise.all([listSaves({ deleted: true }), listResults()]);
  const states = (await readDays(results))(date);
  const state = states.find((it) => it.listing.id === listing.id);
  if (!state) return showProblem(route, "Nothing here", `${listing.title} has no daily.`);
  const latest = currentTry(state, saves);
  if (isPlayed(state) && isDecided(state.mode, state.outcome))
    return showFinished(route, state, states, results, { latest, followsDate: !query.date });
  // A failed run or flight is no result, and its save goes on.
  const isOver = latest?.status === "lost" && isPlayed(state);
  return latest && !isOver ? openGame(route, listing, { save: latest.id }) : begin(route, state);
}
