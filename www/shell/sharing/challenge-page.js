// The page that a friend's challenge or reply opens.

import { rankedActions } from "../actions.js";
import { dailiesOf, utcDate } from "../calendar.js";
import { button, icon, link, make } from "../dom.js";
import { reasonFor, showLoadFailure, showProblem } from "../messages.js";
import { loadDailies, loadGame } from "../modules.js";
import { isUnfinished } from "../next-up.js";
import { showNoticePage } from "../notice-page.js";
import { notify } from "../notices.js";
import { openGame } from "../play/open.js";
import { nameField } from "../player-name.js";
import { replayLink, resumeLink } from "../routes.js";
import { aimFor, friendOf, inLink, inWords } from "../scores.js";
import { listResults } from "../storage/results.js";
import { listSaves } from "../storage/saves.js";
import { bestOf, isPractised, isSameGame, partOn } from "../today/parts.js";
import { readChallenge } from "./challenge.js";
import { LinkFault } from "./play-links.js";

/** @import { Challenge, GameModule, Listing, Result, RouteContext, Save } from "../types.js" */
/** @typedef {NonNullable<Awaited<ReturnType<typeof readChallenge>>>} Terms */

/** @param {Listing} listing @param {Terms} terms */
const gameOf = ({ id }, { seed, setup }) => ({ game: id, seed, options: setup.options });

/** @param {Listing} listing @param {Terms} terms @param {Save[]} saves */
function tryUnderWay(listing, terms, saves) {
  const { mode, setup, target } = terms;
  return saves.find((save) => {
    const theirs = save.occasion?.challenge;
    const isThis = !!theirs && inLink(theirs) === inLink(target) && theirs.data === target.data;
    // A puzzle is under way before its first step, while its program is being written.
    const isUnderWay = isUnfinished(save) || (mode.puzzle && save.steps === 0);
    const hasItsRules = (save.rules ?? null) === setup.earlierRules;
    return isThis && isUnderWay && hasItsRules && isSameGame(gameOf(listing, terms), save);
  });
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

/** Today's date, if this is today's part. It then counts as that too, so that a friend's link uses up no day.
 * @param {Listing} listing @param {Terms} terms */
async function dayOf(listing, terms) {
  const bank = (await loadDailies())[listing.id];
  const today = utcDate(Date.now());
  return bank && isSameGame(partOn(listing.id, bank, today), gameOf(listing, terms)) ? today : undefined;
}

/** @param {Terms} terms @param {string} who @param {Pick<Challenge, "won" | "value">} outcome @param {boolean} isAssisted */
const figure = ({ mode }, who, outcome, isAssisted) =>
  make(
    "p",
    { class: "figure" },
    make("span", { class: "small" }, `${who}${isAssisted ? ", assisted" : ""}`),
    inWords(mode, outcome),
  );

/** @param {Challenge} target */
function seal({ data }) {
  return data
    ? make("p", { class: "replayed" }, icon("tick"), "Replayed: this page has checked their play.")
    : make("p", { class: "small" }, "This link holds no play, so its result is taken on trust.");
}

/** @param {GameModule} module @param {Terms} terms @param {Result} own */
function whoLeads(module, { mode, target }, own) {
  const lead = module.compare(mode.name, own, target);
  if (lead === 0) return "You are level.";
  return lead > 0 ? "You are ahead." : `You are behind ${friendOf(target)}. ${aimFor(mode, target)}.`;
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
  const { mode, setup, options, seed, target } = terms;
  const [module, today, [saves = [], results = []]] = await Promise.all([
    loadGame(listing.id),
    dayOf(listing, terms),
    readPast(),
  ]);
  const begun = tryUnderWay(listing, terms, saves);
  const own = ownResult(listing, terms, results);
  const accept = () => {
    const start = { seed, ...options, rules: setup.earlierRules };
    openGame(route, listing, start, { challenge: target, daily: today }).catch((error) =>
      showLoadFailure(route, error),
    );
  };
  const hasPlayedToday = !!today && dailiesOf(results.filter(({ game }) => game === listing.id)).has(today);
  const aim = `You get the very same game. ${aimFor(mode, target)}.`;
  const watch =
    !!own && !!target.data && replayLink({ d: target.data, name: target.name, from: location.hash });
  return showNoticePage(
    route,
    listing,
    [target.name ? `${target.name} challenges you` : "A challenge", today ? "Today" : setup.listName]
      .filter(Boolean)
      .join(" · "),
    !own && make("p", { class: "small" }, listing.pitch),
    make(
      "div",
      { class: "figures" },
      figure(
        terms,
        target.name ? `${target.name}’s result` : "Your friend’s result",
        target,
        !!target.assisted,
      ),
      own && figure(terms, "Your best", own, own.assisted.length > 0),
    ),
    seal(target),
    make(
      "p",
      {},
      own ? whoLeads(module, terms, own) : aim,
      !!today && !hasPlayedToday && " It also counts for your streak.",
    ),
    !own && nameField("Your name, for the reply").element,
    rankedActions([
      begun && link("Continue", resumeLink(begun)),
      button(begun ? "Begin again" : "Accept", accept),
      watch ? link("Watch their play", watch) : link("Watch a demo", `#/demo/${listing.id}`),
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
