// Today, or an earlier day: its five parts, the streak, the result to share and the calendar.

import { dailiesOf, dayInWords, faultInDate, utcDate } from "../calendar.js";
import { backLink, fill, link, make, refill } from "../dom.js";
import { showProblem } from "../messages.js";
import { firstOptions } from "../modes.js";
import { loadDailies, loadModes } from "../modules.js";
import { posterOf } from "../poster.js";
import { goTo, playLink } from "../routes.js";
import { keepFresh } from "../storage/changes.js";
import { listResults } from "../storage/results.js";
import { listSaves } from "../storage/saves.js";
import { loadStyles } from "../styles.js";
import { figureOf, isPlayed, parOf, readDays, remarksOf, tallyOf } from "./day.js";
import { Month } from "./month.js";
import { isDecided, partLink } from "./parts.js";
import { daySummary } from "./streak.js";
import { pipRow } from "./summary.js";

/** @import { Mode } from "../../types/core.js" */
/** @import { Result, RouteContext, Save } from "../types.js" */
/** @import { PartState } from "./day.js" */
/** @typedef {{saves: Save[], results: Result[]}} Past */

/** @param {PartState} state */
const isOpen = ({ mode, outcome }) => !outcome || !isDecided(mode, outcome);

/** @param {Save} save @param {PartState["part"]} part */
const isBegunInTime = ({ game, occasion }, part) =>
  game === part.game && occasion?.daily === part.date && !occasion.isLate;

/** @param {PartState} state @param {Past} past */
function wayIn(state, { saves }) {
  const { part, outcome } = state;
  if (!isOpen(state)) return "Result";
  if (outcome) return "Try again";
  const isBegun = saves.some(
    (save) => save.game === part.game && save.occasion?.daily === part.date && save.steps > 0,
  );
  return isBegun ? "Continue" : "Play";
}

/** For someone who has played the game only in dailies and challenges, and never won.
 * @param {PartState} state @param {Past} past @param {Mode} [usual] */
function lessonLink({ listing: { id } }, { saves, results }, usual) {
  const signs = [
    ...saves.filter(({ steps, occasion }) => steps > 0 && !occasion),
    ...results.filter(({ won }) => won),
  ];
  if (!usual || signs.some(({ game }) => game === id)) return false;
  const attributes = {
    class: "learn",
    href: playLink(id, firstOptions(usual)),
    "aria-describedby": `title-${id}`,
  };
  return make("a", attributes, "Learn it first");
}

/** @param {PartState} state @param {Past} past @param {{isNext: boolean, usual?: Mode}} manner */
function partCard(state, past, { isNext, usual }) {
  const { listing, part, mode } = state;
  const poster = posterOf(listing);
  const standing = isPlayed(state)
    ? [pipRow(state), make("b", {}, figureOf(state)), make("span", {}, remarksOf(state).join(" · "))]
    : [make("b", {}, `Par ${parOf(state)}`), make("span", {}, listing.task)];
  const way = link(wayIn(state, past), partLink(listing.id, part.date), isNext ? "primary enter" : "enter");
  way.setAttribute("aria-describedby", `title-${listing.id}`);
  const card = make(
    "article",
    { class: `day-part ${isOpen(state) ? "" : "settled"}`, "aria-label": listing.title },
    make("div", { class: "art", "aria-hidden": "true" }, poster),
    make(
      "header",
      {},
      make("h2", { id: `title-${listing.id}` }, listing.title),
      make("p", { class: "eyebrow" }, mode.stages?.label ?? mode.label),
    ),
    make("p", { class: "part-standing" }, ...standing),
    make("div", { class: "part-ways" }, way, lessonLink(state, past, usual)),
  );
  card.style.setProperty("--accent", listing.colors.accent ?? "");
  return card;
}

/** @param {RouteContext} route @param {string} given A date, or nothing for today. */
export async function showToday(route, given) {
  const date = given || utcDate(Date.now());
  const fault = faultInDate(date);
  if (fault) return showProblem(route, "No such day", fault, link("Today", "#/today"));
  const [modesById] = await Promise.all([loadModes(), loadDailies(), loadStyles("shell/style/today.css")]);
  const heading = make("div", { class: "day-heading" });
  const cards = make("div", { class: "day-parts" });
  const summary = make("section", { class: "day-summary", "aria-label": "Your streak" });
  const month = new Month(date);

  const refresh = async () => {
    const isToday = date === utcDate(Date.now());
    if (!given && !isToday) return route.isCurrent() && goTo(location.hash);
    const [saves, results] = await Promise.all([listSaves(), listResults()]);
    const past = { saves, results };
    const statesOn = await readDays(results);
    const states = statesOn(date);
    const dailies = dailiesOf(results);
    const unplayed = states.filter(({ outcome }) => !outcome);
    // After midnight, only a part that is under way can still count.
    const next = unplayed.find(({ part }) => saves.some((save) => isBegunInTime(save, part))) ?? unplayed[0];
    const about = states.some(isPlayed) ? tallyOf(states) : "Five short games, the same for everyone";
    refill(
      heading,
      make("h1", {}, isToday ? "Today" : dayInWords(date)),
      make("p", {}, isToday ? `${dayInWords(date)} · ${about}` : about),
    );
    const cardOf = (/** @type {PartState} */ state) =>
      partCard(state, past, { isNext: state === next, usual: modesById[state.listing.id]?.[0] });
    refill(cards, ...states.map(cardOf));
    // Not `refill`, since Share result looks the same whatever it holds.
    summary.classList.toggle("complete", states.every(isPlayed));
    const hadFocus = summary.matches(":focus-within");
    fill(summary, ...daySummary(date, statesOn, dailies, saves));
    if (hadFocus) summary.querySelector("button")?.focus();
    month.show({ statesOn, streakDays: dailies });
  };
  await refresh();
  const back = backLink();
  const page = make("main", { class: "today" }, back, heading, cards, summary, month.element);
  route.show(given ? dayInWords(date) : "Today", page);
  /** @type {HTMLElement | null} */ (page.querySelector(".primary"))?.focus({ preventScroll: true });
  keepFresh(route.signal, refresh);
}
