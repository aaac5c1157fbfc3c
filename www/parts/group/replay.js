// Beside a replay: the program that is running, as sentences, and how often each has been obeyed.

import { fill, Items, make, noteHinted, setText } from "../../shell/api.js";
import { ask } from "./core.js";
import { sentence } from "./sentences.js";

/** @import { Annotation, Game } from "../../shell/api.js" */

/** The demo of a generated level gives its answer away. @param {Game} demo @param {string} game */
export function noteDemo(demo, game) {
  const { level, isGenerated } = ask(demo, "setting");
  if (isGenerated && level.id) noteHinted(new Items(game), level.id);
}

/** @param {Game} replay @returns {Annotation} */
export function annotateReplay(replay) {
  const setting = ask(replay, "setting");
  const element = make("ol", { class: "sentences", "aria-label": "The program", tabindex: 0 });
  let shown = "";
  const refresh = () => {
    const { triggers } = ask(replay, "draft");
    const { firings } = ask(replay, "progress");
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
