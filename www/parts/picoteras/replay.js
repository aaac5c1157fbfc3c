// Beside a replay: the lines that the player had written by then, and what an odyssey had chosen.

import { fill, make } from "../../shell/api.js";

/** @import { Annotation, Game } from "../../shell/api.js" */
/** @import { Answer } from "../../types/picoteras.js" */

/** @param {Game} replay @returns {Annotation} */
export function annotateReplay(replay) {
  const element = make("ol", { class: "sentences", "aria-label": "The player’s lines", tabindex: 0 });
  let shownAt = "";
  const refresh = () => {
    // The whole chronicle is too much to fetch for each frame, and the heading changes once a year.
    const { heading, ending } = replay.panel();
    const now = `${heading} ${!!ending} ${replay.speed()}`;
    if (now === shownAt) return;
    shownAt = now;
    const { chronicle, holdings } = /** @type {Answer} */ (replay.request({}));
    const { lines } = chronicle;
    const written = lines.filter(({ voice }) => voice === "player" || holdings);
    element.hidden = written.length === 0;
    if (written.length === element.childElementCount) return;
    const entries = written.map(({ year, text }) =>
      make("li", {}, make("p", {}, text), make("i", {}, `Year ${year}`)),
    );
    fill(element, ...entries);
    element.scrollTo(0, element.scrollHeight);
  };
  return { element, refresh };
}
