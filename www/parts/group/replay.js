// Beside a replay: the program that is running, as sentences, and how often each has been obeyed.

import { fill, make, setText } from "../../shell/dom.js";
import { noteHinted } from "./achievements.js";
import { sentence } from "./sentences.js";

/** @import { Annotation, Game } from "../../shell/types.js" */
/** @import { Program, Progress, Setting } from "./types.js" */

/** @param {Game} replay @param {boolean} isDemo @returns {Annotation} */
export function annotateReplay(replay, isDemo) {
  const setting = /** @type {Setting} */ (replay.request("setting"));
  if (isDemo) noteHinted(setting.level.id);
  const element = make("ol", { class: "sentences", "aria-label": "The program", tabindex: 0 });
  let shown = "";
  const refresh = () => {
    const { triggers } = /** @type {Program} */ (replay.request("draft"));
    const { firings } = /** @type {Progress} */ (replay.request("progress"));
    if (shown !== JSON.stringify(triggers)) {
      shown = JSON.stringify(triggers);
      const cards = triggers.map((trigger) =>
        make("li", {}, make("p", {}, ...sentence(setting, trigger)), make("i")),
      );
      fill(element, ...cards);
    }
    for (const [index, tally] of element.querySelectorAll("i").entries())
      setText(tally, `×${firings[index] ?? 0}`);
  };
  return { element, refresh };
}
