// Copying for friends: any text, a challenge's link, and a daily's result.

import { button } from "./dom.js";
import { notifyWithText } from "./notices.js";
import { gameLink } from "./routes.js";
import { inLink, inWords } from "./scores.js";
import { sharedLink } from "./site.js";

/** @import { Listing, Result } from "./types.js" */

export const CHALLENGE_VERSION = 1;

/** The version comes last, so that a link which is cut short is noticed. @param {Result} result */
function challengeLink({ game, seed, options, rules, won, value, assisted }) {
  const target = { beat: inLink({ won, value }), assisted: assisted.length > 0 ? "yes" : "" };
  return sharedLink(
    game,
    gameLink("challenge", game, { seed, ...options, rules, ...target, v: CHALLENGE_VERSION }),
  );
}

/** Says whether the browser copied it. If it did not, `select` has left the text selected, to be copied by hand.
 * @param {string} text @param {() => void} select */
export async function copyText(text, select) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    select();
    return false;
  }
}

/** The text is shown too, since a page on a home network is not a secure one, and has no clipboard.
 * @param {string} label @param {string} text */
function copyButton(label, text) {
  return button(label, async () => {
    const select = () => {
      const field = notifyWithText(
        "The browser would not copy this, so it is selected for you to copy.",
        text,
      );
      field.focus();
      field.select();
    };
    if (await copyText(text, select)) notifyWithText("Copied. Paste it to a friend.", text);
  });
}

/** @param {Result} result */
export function challengeButton(result, label = "Challenge a friend") {
  return result.repeatable && copyButton(label, challengeLink(result));
}

/** @param {Listing} listing @param {{unit: string, decimals: number}} mode @param {Result} result @param {number} streak */
export function dailyButton(listing, mode, result, streak) {
  const lines = [
    `${listing.title}, daily ${result.daily}`,
    `${inWords(mode, result)}${result.assisted.length > 0 ? " (assisted)" : ""} · ${streak}-day streak`,
    sharedLink(listing.id, `#/daily/${listing.id}`),
  ];
  return copyButton("Share result", lines.join("\n"));
}
