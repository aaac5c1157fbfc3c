// A mode's numbered stages on the records page.

import { make } from "../dom.js";
import { playLink } from "../routes.js";
import { amountOf } from "../scores.js";
import { StageProgress } from "./progress.js";
import { medalRow, starsOf } from "./stars.js";

/** @import { Mode, Stages } from "../../types/core.js" */
/** @import { Items } from "../storage/game-items.js" */

/** @param {Items} items @param {Mode} mode @param {Stages} stages
 * @param {{mode?: string}} options Those that pick the mode. @returns {import("../play/part.js").Collection} */
export function stageTiles(items, mode, stages, options) {
  const progress = new StageProgress(items, stages, mode.fewest);
  const tiles = stages.list.map((stage) => {
    const best = progress.best(stage);
    const words =
      best === undefined
        ? progress.isWon(stage) && (mode.options.length > 1 ? "Won" : "With help")
        : amountOf(mode, { value: best });
    const row = make("span", { class: "small" }, ...starsOf(stage, progress.stars(stage)), words);
    const href = playLink(items.game, { ...options, [stages.option]: stage.number });
    return make(
      "li",
      {},
      make("a", { href }, `${stage.number} · ${stage.name}`, row, medalRow(progress.medals(stage))),
    );
  });
  const element = make("ol", { class: "tiles" }, ...tiles);
  const tally = [progress.tally(), progress.medalTally()].filter(Boolean).join(" · ");
  return { title: options.mode ? `Stars: ${mode.label}` : "Stars", tally, element };
}
