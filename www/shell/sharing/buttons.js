// Handing things to friends. Whatever makes a link or a picture is fetched only when it is asked for.

import { button } from "../dom.js";
import { reasonFor } from "../messages.js";
import { notify, notifyWithText } from "../notices.js";

/** @import { GameView } from "../play/game-view.js" */
/** @import { Result } from "../types.js" */

/** @param {unknown} error */
export const tellUnshared = (error) => notify(`That cannot be shared just now: ${reasonFor(error)}`);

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

/** Says whether the device's share sheet dealt with it, which includes being dismissed. @param {ShareData} content */
export async function useShareSheet(content) {
  try {
    await navigator.share(content);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** In one tap: a phone shares it, and anything else copies it. What is copied is shown too, since a page on a home
 * network is not a secure one, and has no clipboard.
 * @param {string} text @param {string} [remark] */
export async function sendText(text, remark = "Paste it to a friend.") {
  if (matchMedia("(pointer: coarse)").matches && (await useShareSheet({ text }))) return;
  const select = () => {
    const field = notifyWithText("The browser would not copy this, so it is selected for you to copy.", text);
    field.focus();
    field.select();
  };
  if (await copyText(text, select)) notifyWithText(`Copied. ${remark}`, text);
}

/** @param {Result} result @param {{label?: string, view?: GameView}} [manner] `view` is the game that it opens over. */
export function challengeButton(result, { label = "Challenge a friend", view } = {}) {
  const offer = async () => (await import("./offers.js")).offerChallenge(result, view);
  return result.repeatable && button(label, () => offer().catch(tellUnshared));
}

/** @param {GameView} view @param {string} seed @param {string} record */
export function shareReplay(view, seed, record) {
  import("./offers.js").then(({ offerReplay }) => offerReplay(view, seed, record)).catch(tellUnshared);
}

/** Its link is made ahead, since a browser shares or copies only straight after a press.
 * @param {Result} result @param {string} friend @param {GameView} [view] */
export function replyButton(result, friend, view) {
  const prepare = async () => (await import("./offers.js")).prepareReply(result);
  const prepared = prepare();
  // The press tries again, and tells of any failure.
  prepared.catch(() => {});
  const send = async () => {
    const text = (await prepared.catch(prepare))();
    return text
      ? sendText(text, `Paste it to ${friend}.`)
      : (await import("./offers.js")).offerChallenge(result, view);
  };
  return button("Send a reply", () => send().catch(tellUnshared));
}
