// The dialog that hands over a link.

import { rankedActions } from "../actions.js";
import { dialog, showOver } from "../dialog.js";
import { button, make } from "../dom.js";
import { loadStyles } from "../styles.js";
import { copyText, useShareSheet } from "./buttons.js";

/** @import { Child } from "../dom.js" */
/** @import { GameView } from "../play/game-view.js" */

/** Many chat programs cut a longer message. */
export const SAFE_LENGTH = 2000;

/** Opens over whatever is showing. Gives the way to fill in its link, and a signal of its closing.
 * @param {GameView | undefined} view @param {string} title @param {Child[]} content
 * @param {HTMLElement | false} [fileButton] Downloads what the link holds. */
export async function linkDialog(view, title, content, fileButton) {
  await loadStyles("shell/style/sharing.css");
  const field = make("input", { readonly: true, "aria-label": "Link", placeholder: "Making the link…" });
  const remark = make("p", { class: "small", role: "status" });
  const copy = async () => {
    remark.textContent = (await copyText(field.value, () => field.select()))
      ? "Copied. Paste it anywhere."
      : "The browser would not copy it, so it is selected for you to copy.";
  };
  const copier = button("Copy link", copy);
  const sharer =
    "share" in navigator &&
    button("Share…", async () => (await useShareSheet({ url: field.value })) || copy());
  const senders = [copier, sharer].flatMap((sender) => sender || []);
  for (const sender of senders) sender.disabled = true;
  const ways = rankedActions([...senders, fileButton]);
  const element = dialog(
    "share",
    title,
    "Close",
    ...content,
    make("div", { class: "field" }, field),
    remark,
    ways,
  );
  const closed = new AbortController();
  element.addEventListener("close", () => closed.abort());
  showOver(view, element);

  /** @param {string} address */
  const offer = (address) => {
    field.value = address;
    for (const sender of senders) sender.disabled = false;
    const size = `${address.length.toLocaleString("en")} characters`;
    remark.textContent =
      address.length > SAFE_LENGTH
        ? `${size}: some chat programs cut a link this long. Its file can be sent instead.`
        : `${size}. It is all in the link: nothing is uploaded.`;
    if (element.querySelector("h2:focus")) copier.focus();
  };
  return { offer, signal: closed.signal };
}
