// The page that a friend's challenge or reply opens.

import { rankedActions } from "../actions.js";
import { dayInWords, utcDate } from "../calendar.js";
import { button, icon, link, make } from "../dom.js";
import { reasonFor, showLoadFailure, showLoading, showProblem } from "../messages.js";
import { isPractised } from "../modes.js";
import { loadGame } from "../modules.js";
import { isUnfinished } from "../next-up.js";
import { showNoticePage } from "../notice-page.js";
import { notify } from "../notices.js";
import { openGame } from "../play/open.js";
import { nameField, playerName } from "../player-name.js";
import { gameLink, goTo, replayLink, resumeLink } from "../routes.js";
import { aimFor, friendOf, helpInWords, inLink, inWords } from "../scores.js";
import { keepFresh } from "../storage/changes.js";
import { listResults } from "../storage/results.js";
import { listSaves } from "../storage/saves.js";
import { dateOfPart } from "../today/day.js";
import { bestOf, isSameGame } from "../tries.js";
import { replyButton } from "./buttons.js";
import { readChallenge } from "./challenge.js";
import { LinkFault } from "./play-links.js";

/** @import { FinalScore } from "../../types/core.js" */
/** @import { Child } from "../dom.js" */
/** @import { Listing, Result, RouteContext, Save } from "../types.js" */
/** @typedef {NonNullable<Awaited<ReturnType<typeof readChallenge>>>} Terms */

/** @param {Listing} listing @param {Terms} terms */
const gameOf = ({ id }, { seed, setup, result }) => ({
  game: id,
  seed,
  options: setup.options,
  rules: result?.rules,
});

/** @param {Listing} listing @param {Terms} terms @param {Save[]} saves
 * @param {{hasResult: boolean, today?: string}} past With today's date, if this game is today's part. */
function tryUnderWay(listing, terms, saves, { hasResult, today }) {
  const { mode, setup, target } = terms;
  const tries = saves.filter(
    (save) => (save.rules ?? null) === setup.earlierRules && isSameGame(gameOf(listing, terms), save),
  );
  // A failed run or flight is no result, and its save goes on.
  const isBegun = (/** @type {Save} */ save) => isUnfinished(save) || (save.status === "lost" && !hasResult);
  const accepted = tries.find((save) => {
    const theirs = save.occasion?.challenge;
    const isThis = !!theirs && inLink(theirs) === inLink(target) && theirs.data === target.data;
    // A puzzle is under way before its first step, while its program is being written.
    return isThis && (isBegun(save) || (mode.puzzle && save.steps === 0));
  });
  return accepted ?? tries.find((save) => today && save.occasion?.daily === today && isBegun(save));
}

/** The player's own result in the same game. A listed puzzle or trial is the same whatever its seed.
 * @param {Listing} listing @param {Terms} terms @param {Result[]} results */
function ownResult(listing, terms, results) {
  const game = gameOf(listing, terms);
  const ignoresSeed = !!terms.setup.stage && isPractised(terms.mode);
  const same = results.filter(
    (result) => result.repeatable && isSameGame(ignoresSeed ? { ...game, seed: result.seed } : game, result),
  );
  return bestOf(terms.mode, same.reverse());
}

/** @param {Terms} terms @param {string} who @param {FinalScore} outcome @param {string} [help] */
const figure = ({ mode }, who, outcome, help) =>
  make(
    "p",
    { class: "figure" },
    make("span", { class: "small" }, help ? `${who}, ${help}` : who),
    inWords(mode, outcome),
  );

/** @param {Terms} terms */
function seal({ isReplayed, target }) {
  if (isReplayed)
    return make("p", { class: "replayed" }, icon("tick"), "Replayed: this page has checked their play.");
  const why = target.data ? "Its bots did not play as they do here" : "This link holds no play";
  return make("p", { class: "small" }, `${why}, so its result is taken on trust.`);
}

/** @param {Terms} terms @param {number} lead The player's, as `compare` gives it. */
function whoLeads({ mode, target }, lead) {
  const friend = friendOf(target);
  if (lead === 0) return [make("b", {}, `You tie with ${friend}.`)];
  if (lead > 0) return [make("b", {}, `You beat ${friend}.`)];
  const warning = isPractised(mode) ? "" : " Another try is marked as played before.";
  return [make("b", {}, `You are behind ${friend}.`), ` ${aimFor(mode, target)}.${warning}`];
}

async function readPast() {
  try {
    return await Promise.all([listSaves(), listResults()]);
  } catch (error) {
    notify(`Your saves could not be checked for an earlier try at this challenge: ${reasonFor(error)}.`);
    return [];
  }
}

/** @param {RouteContext} route @param {Listing} listing @param {Terms} terms */
async function showChallenge(route, listing, terms) {
  const { mode, setup, options, seed, target, result } = terms;
  const [module, date, [saves = [], results = []]] = await Promise.all([
    loadGame(listing.id),
    dateOfPart(gameOf(listing, terms)),
    readPast(),
  ]);
  const isToday = date === utcDate(Date.now());
  const own = ownResult(listing, terms, results);
  const begun = tryUnderWay(listing, terms, saves, { hasResult: !!own, today: isToday ? date : undefined });
  const showing = new AbortController();
  route.signal.addEventListener("abort", () => showing.abort());
  const followMidnight = () => date !== utcDate(Date.now()) && goTo(location.hash);
  if (isToday && !route.signal.aborted) keepFresh(showing.signal, followMidnight);
  const accept = () => {
    // The game takes over this route, and midnight must not replace it.
    showing.abort();
    // Today's part counts as that too, so that a friend's link uses up no day.
    const occasion = { challenge: target, daily: date === utcDate(Date.now()) ? date : undefined };
    showLoading(route, listing.title);
    openGame(route, listing, { seed, ...options, rules: setup.earlierRules }, occasion).catch((error) =>
      showLoadFailure(route, error),
    );
  };
  const ways = [begun && link("Continue", resumeLink(begun))];
  const where = date ? (isToday ? "Today" : `Daily · ${dayInWords(date)}`) : setup.listName;
  const theirHelp = result ? helpInWords(result.assisted) : target.assisted ? "assisted" : undefined;
  const theirs = figure(
    terms,
    target.name ? `${target.name}’s result` : "Your friend’s result",
    target,
    theirHelp,
  );
  /** @param {string} occasion @param {Child[]} content */
  const show = (occasion, ...content) =>
    showNoticePage(route, listing, [occasion, where].filter(Boolean).join(" · "), ...content);

  if (!own) {
    // A demo plays the first stage of a game's first mode, and would give that one away.
    const isDemoASpoiler = setup.stage === 1 && mode.name === module.describe().modes[0]?.name;
    return show(
      target.name ? `${target.name} challenges you` : "A challenge",
      make("p", { class: "small" }, listing.pitch),
      theirs,
      seal(terms),
      make(
        "p",
        {},
        `You get the very same game. ${aimFor(mode, target)}.`,
        isToday && " It also counts for your streak.",
      ),
      nameField("Your name, for the reply").element,
      rankedActions([
        ...ways,
        button(begun ? "Begin again" : "Accept", accept),
        !isDemoASpoiler && link("Watch a demo", gameLink("demo", listing.id, { from: location.hash })),
      ]),
    );
  }
  const lead = module.compare(mode.name, own, target);
  const again = button(begun ? "Begin again" : "Try again", accept);
  const watch =
    !!target.data &&
    link("Watch their play", replayLink({ d: target.data, name: target.name, from: location.hash }));
  const reply = replyButton(own, friendOf(target));
  return show(
    `You and ${friendOf(target)}`,
    make("div", { class: "figures" }, theirs, figure(terms, "Your best", own, helpInWords(own.assisted))),
    seal(terms),
    make("p", {}, ...whoLeads(terms, lead)),
    !playerName.get() && nameField("Your name, for the reply").element,
    rankedActions([
      ...ways,
      ...(lead < 0 ? [again, watch, reply] : [watch, reply, link("Today", "#/today"), again]),
    ]),
  );
}

/** @param {RouteContext} route @param {Listing} listing @param {Record<string, string>} query */
export async function showPage(route, listing, query) {
  try {
    const terms = await readChallenge(route, listing, query);
    if (terms) await showChallenge(route, listing, terms);
  } catch (error) {
    if (!(error instanceof LinkFault)) throw error;
    const anyway = link(`Play ${listing.title}`, `#/new/${listing.id}`, "primary");
    showProblem(route, "This challenge cannot be played", error.message, anyway);
  }
}
