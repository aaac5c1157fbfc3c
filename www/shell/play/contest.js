// The ways onward from the ending of a daily or a challenge, which come before the game's own.

import { link } from "../dom.js";
import { isPractised } from "../modes.js";
import { replayLink } from "../routes.js";
import { friendOf } from "../scores.js";
import { challengeButton, replyButton } from "../sharing/buttons.js";
import { backToDay } from "../today/parts.js";

/** @import { Challenge, Result } from "../types.js" */
/** @import { PlayPage } from "./play-page.js" */

/** @param {PlayPage} page @param {Result} result @param {Challenge} challenge @param {HTMLElement} retry */
function afterChallenge(page, result, challenge, retry) {
  const { module, mode } = page;
  const { data, name } = challenge;
  const reply = replyButton(result, friendOf(challenge), page);
  const watch = !!data && link("Watch their play", replayLink({ d: data, name, from: location.hash }));
  const isBehind = module.compare(mode.name, result, challenge) < 0;
  return isBehind && isPractised(mode) ? [retry, reply, watch] : [reply, watch, retry];
}

/** The likeliest first. @param {PlayPage} page @param {Result} result @param {HTMLElement} retry Plays the same game again. */
export function contestButtons(page, result, retry) {
  const { daily, challenge } = page.results?.occasion ?? {};
  const back = daily && backToDay(daily);
  const toDay = back && link(back.label, back.href);
  if (challenge) return [...afterChallenge(page, result, challenge, retry), toDay];
  const challenger = challengeButton(result, { view: page });
  if (!isPractised(page.mode)) return [toDay, challenger, retry];
  return result.won ? [toDay, challenger, retry] : [retry, toDay, challenger];
}
