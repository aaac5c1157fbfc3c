// The dialog that hands over a picture or a clip: through the share sheet, or as a download.

import { rankedActions } from "../actions.js";
import { dialog, showOver } from "../dialog.js";
import { button, fill, make } from "../dom.js";
import { download } from "../download.js";
import { loadStyles } from "../styles.js";
import { useShareSheet } from "./buttons.js";

/** @import { GameView } from "../play/game-view.js" */

/** Gives the ways to say how the making of the file goes and to offer it, and a signal of its closing.
 * @param {GameView} view @param {string} title @param {HTMLCanvasElement} preview @param {string} about Describes that. */
export async function fileDialog(view, title, preview, about) {
  await loadStyles("shell/style/sharing.css");
  const status = make("p", { class: "small", role: "status" });
  const ways = make("div");
  const frame = make("div", { class: "preview", role: "img", "aria-label": about }, preview);
  const element = dialog("share wide", title, "Close", frame, status, ways);
  const closed = new AbortController();
  element.addEventListener("close", () => closed.abort());
  showOver(view, element);

  /** @param {File} file */
  const offer = (file) => {
    const save = () => download(file.name, file);
    const canCopy = file.type === "image/png" && !!navigator.clipboard?.write;
    const copy = () =>
      navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]).then(
        () => fill(status, "Copied. Paste it anywhere."),
        () => fill(status, "The browser would not copy it. Download it instead."),
      );
    const canShare = navigator.canShare?.({ files: [file] });
    const sharer =
      canShare && button("Share…", async () => (await useShareSheet({ files: [file] })) || save());
    status.textContent = `${file.name} · ${Math.ceil(file.size / 1024).toLocaleString("en")} KB`;
    fill(ways, rankedActions([sharer, button("Download", save), canCopy && button("Copy", copy)]));
    if (element.querySelector("h2:focus")) ways.querySelector("button")?.focus();
  };
  return { status, offer, signal: closed.signal };
}
