// A victory's pieces, time and losses, each beside the best that is known.

import { make, stageMedal } from "../../shell/api.js";
import { ask } from "./core.js";

/** @import { PlayPage } from "../../shell/api.js" */

/** Nothing, unless the run has won a level that has a par. @param {PlayPage} page */
export function parTable(page) {
  const matched = page.game.summary().assisted.length > 0 ? "helped" : "earned";
  const items = ask(page, "par")?.map(({ medal, own, best, isMatched }) =>
    make(
      "li",
      {},
      stageMedal(medal, isMatched ? matched : "unearned"),
      make("b", {}, own),
      make("span", {}, best),
    ),
  );
  return items && make("ul", { class: "par", "aria-label": "Beside the par" }, ...items);
}
