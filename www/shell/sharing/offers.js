// Makes the link of a challenge, a reply or a replay, and offers it.

import { rankedActions } from "../actions.js";
import { dialog, showOver } from "../dialog.js";
import { button, make } from "../dom.js";
import { downloadRecord } from "../download.js";
import { modeNamed } from "../modes.js";
import { loadCatalogue, loadGame } from "../modules.js";
import { nameField, playerName } from "../player-name.js";
import { gameLink, PLAY_LINK_VERSION, replayLink } from "../routes.js";
import { asDeed, inLink } from "../scores.js";
import { sharedLink } from "../site.js";
import { listResults, readReplay } from "../storage/results.js";
import { linkDialog, SAFE_LENGTH } from "./link-dialog.js";
import { loadNameCleaner, packRecord } from "./play-links.js";

/** @import { GameView } from "../play/game-view.js" */
/** @import { Result } from "../types.js" */

/** The version comes last, so that a link which is cut short is noticed.
 * @param {Result} result @param {string | undefined} name @param {string} [data] Without it, the result is taken on trust. */
function challengeLink({ game, seed, options, rules, won, value, assisted }, name, data) {
  const beat = inLink({ won, value });
  const fields = data
    ? { name, beat, d: data, v: PLAY_LINK_VERSION }
    : { seed, ...options, rules, name, beat, assisted: assisted.length > 0 ? "yes" : "", v: 1 };
  return sharedLink(game, gameLink("challenge", game, fields));
}

/** @param {Result} given */
async function prepareChallenge(given) {
  const [results, record, cleanName] = await Promise.all([
    listResults(),
    readReplay(given.id),
    loadNameCleaner(),
  ]);
  // Tries that ran exactly alike are stored as the best of them, and the link must claim what its replay shows.
  const result = results.find(({ id }) => id === given.id) ?? given;
  const { data, whyNot } = record
    ? await packRecord(record)
    : { whyNot: "This game’s replay is no longer kept." };
  return { result, record, whyNot, address: () => challengeLink(result, cleanName(playerName.get()), data) };
}

/** @param {string} game @param {string} seed @param {string} record */
const fileButton = (game, seed, record) =>
  button("Download record", () => downloadRecord(game, seed, record));

/** @param {Result} result @param {GameView} [view] */
export async function offerChallenge(result, view) {
  const { record, whyNot, address } = await prepareChallenge(result);
  const about = whyNot
    ? `${whyNot} This link gives the same game and your result, which your friend must take on trust.`
    : "Your friend gets the very same game, and your result to beat. Your play goes with it, so their page can check it.";
  const name = nameField("Your name, if you like");
  const file = !!record && fileButton(result.game, result.seed, record);
  const { offer } = await linkDialog(view, "Challenge a friend", [make("p", {}, about), name.element], file);
  name.input.addEventListener("input", () => offer(address()));
  offer(address());
}

/** A reply is a challenge in its turn, with a line that says how it came out. Gives the way to write it, under the
 * name as it is by then. That gives nothing if the player should first be told of something amiss with its link.
 * @param {Result} given */
export async function prepareReply(given) {
  const [{ result, address, whyNot }, catalogue, module] = await Promise.all([
    prepareChallenge(given),
    loadCatalogue(),
    loadGame(given.game),
  ]);
  const title = catalogue.find(({ id }) => id === result.game)?.title;
  const deed = asDeed(modeNamed(module.describe(), result.options.mode), result);
  return () => !whyNot && address().length <= SAFE_LENGTH && `${title}: I ${deed}.\n${address()}`;
}

/** @param {GameView} view @param {string} seed @param {string} record */
export async function offerReplay(view, seed, record) {
  const { id } = view.listing;
  const { data, whyNot } = await packRecord(record);
  const file = fileButton(id, seed, record);
  if (!data) {
    const words = `${whyNot} Send its file instead: your friend chooses Open a file on the menu.`;
    return showOver(
      view,
      dialog("share", "Share this replay", "Close", make("p", {}, words), rankedActions([file])),
    );
  }
  const about = make("p", {}, "Whoever opens it watches this game, move for move.");
  const { offer } = await linkDialog(view, "Share this replay", [about], file);
  offer(sharedLink(id, replayLink({ d: data })));
}
