// The page that a friend's link opens.

import { rankedActions } from "./actions.js";
import { button, link, make } from "./dom.js";
import { reasonFor, showLoadFailure, showProblem } from "./messages.js";
import { loadGame } from "./modules.js";
import { isUnfinished } from "./next-up.js";
import { showNoticePage } from "./notice-page.js";
import { notify } from "./notices.js";
import { openGame } from "./play/open.js";
import { resumeLink } from "./routes.js";
import { aimFor, inLink, inWords, modeNamed, outcomeInLink } from "./scores.js";
import { CHALLENGE_VERSION } from "./share.js";
import { listSaves } from "./storage/saves.js";

/** @import { GameModule, Listing, RouteContext } from "./types.js" */

/** Throws the reason if it cannot be played as it was set. @param {GameModule} module @param {Record<string, string>} query */
function readChallenge(module, { v, beat, assisted, ...options }) {
  if (!v) throw new Error("The end of the link is missing. Ask for the whole link again.");
  if (v !== `${CHALLENGE_VERSION}`)
    throw new Error(`v: made by a newer release (version ${v}; this release reads ${CHALLENGE_VERSION})`);
  const outcome = outcomeInLink(beat);
  if (!outcome) throw new Error("beat: must be a result, such as won_120 or lost_35");
  if (!options.seed?.trim()) throw new Error("seed: it is missing");
  if (!options.rules) throw new Error("rules: it is missing");
  const game = module.start(options);
  const facts = { setup: game.setup(), given: game.options(), seed: game.summary().seed };
  game.free();
  return { ...facts, options, target: { ...outcome, assisted: !!assisted } };
}

/** @param {RouteContext} route @param {Listing} listing @param {Record<string, string>} query */
export async function showPage(route, listing, query) {
  const module = await loadGame(listing.id);
  let challenge;
  try {
    challenge = readChallenge(module, query);
  } catch (error) {
    const anyway = link(`Play ${listing.title}`, `#/new/${listing.id}`, "primary");
    return showProblem(route, "This challenge cannot be played", reasonFor(error), anyway);
  }
  const { options, setup, given, seed, target } = challenge;
  const mode = modeNamed(module.describe(), setup.mode);
  const saves = await listSaves().catch((error) => {
    notify(`Your saves could not be checked for an earlier try at this challenge: ${reasonFor(error)}.`);
    return [];
  });
  const begun = saves.find(
    (save) =>
      // A puzzle is under way before its first step, while its program is being written.
      (isUnfinished(save) || (mode.puzzle && save.steps === 0)) &&
      save.occasion?.challenge &&
      JSON.stringify([save.game, save.seed, save.options, save.rules, inLink(save.occasion.challenge)]) ===
        JSON.stringify([listing.id, seed, given, setup.earlierRules, inLink(target)]),
  );
  const accept = () =>
    openGame(route, listing, options, { challenge: target }).catch((error) => showLoadFailure(route, error));
  return showNoticePage(
    route,
    listing,
    ["A challenge", setup.listName].filter(Boolean).join(" · "),
    make("p", { class: "small" }, listing.pitch),
    make(
      "p",
      { class: "figure" },
      make("span", { class: "small" }, `Your friend’s result${target.assisted ? ", assisted" : ""}`),
      inWords(mode, target),
    ),
    make("p", {}, `You get the very same game. ${aimFor(mode, target)}.`),
    rankedActions([
      begun && link("Continue", resumeLink(begun)),
      button(begun ? "Begin again" : "Accept", accept),
      link("Watch a demo", `#/demo/${listing.id}`),
    ]),
  );
}
