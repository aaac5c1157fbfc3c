// The page that a friend's link opens.

import { button, link, make } from "./dom.js";
import { reasonFor, showLoadFailure, showProblem } from "./messages.js";
import { loadGame } from "./modules.js";
import { showPlacard } from "./placard.js";
import { factsOf, modeInWords } from "./play/ledger.js";
import { openGame } from "./play/open.js";
import { aimFor, inWords } from "./scores.js";
import { CHALLENGE_VERSION } from "./share.js";

/** @import { GameModule, Listing, Visit } from "./types.js" */

/** Throws the reason if it cannot be played as it was set. @param {GameModule} module @param {Record<string, string>} query */
function readChallenge(module, { v, rules, beat, assisted, ...options }) {
  if (!v) throw new Error("Its end is missing. Ask for the whole link again.");
  if (v !== `${CHALLENGE_VERSION}`)
    throw new Error(`v: made by a newer release (version ${v}; this release reads ${CHALLENGE_VERSION})`);
  const [, status, value] = /^(won|lost)_(-?\d{1,10})$/.exec(beat ?? "") ?? [];
  if (!status) throw new Error("beat: must be a result, such as won_120 or lost_35");
  if (!options.seed?.trim()) throw new Error("seed: it is missing");
  const game = module.start(options);
  const [known, given] = [factsOf(game.save()).rules, game.options()];
  game.free();
  if (rules !== `${known}`)
    throw new Error(
      `rules: it was set under revision ${rules ?? "(none)"}, and this release plays revision ${known}`,
    );
  return { options, given, target: { won: status === "won", value: Number(value), assisted: !!assisted } };
}

/** @param {Visit} visit @param {Listing} listing @param {Record<string, string>} query */
export async function showPage(visit, listing, query) {
  const module = await loadGame(listing.id);
  let challenge;
  try {
    challenge = readChallenge(module, query);
  } catch (error) {
    const anyway = link(`Play ${listing.title}`, `#/new/${listing.id}`, "primary");
    return showProblem(visit, "This challenge cannot be played", reasonFor(error), anyway);
  }
  const { options, given, target } = challenge;
  const accept = () =>
    openGame(visit, listing, options, { challenge: target }).catch((error) => showLoadFailure(visit, error));
  const mode = modeInWords(module.describe(), given);
  return showPlacard(
    visit,
    listing,
    ["A challenge", mode].filter(Boolean).join(" · "),
    make("p", { class: "small" }, listing.pitch),
    make(
      "p",
      { class: "figure" },
      make("span", { class: "small" }, `Your friend’s result${target.assisted ? ", assisted" : ""}`),
      inWords(listing, target),
    ),
    make("p", {}, `You get the very same game. ${aimFor(listing, target)}.`),
    make(
      "div",
      { class: "row" },
      button("Accept", accept, "primary"),
      link("Watch a demo", `#/demo/${listing.id}`),
    ),
  );
}
