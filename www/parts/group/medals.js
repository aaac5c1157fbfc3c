// Group Puzzle's medals on the records page.

import { holding, medalCollection, StageProgress } from "../../shell/api.js";

/** @import { Items, Medal, Result } from "../../shell/api.js" */
/** @import { Description, Stage } from "../../types/core.js" */

/** @type {Record<string, string>} By chapter. */
const EMBLEMS = {
  "First steps": "M3 20h5v-5h5v-5h5V5h3",
  Bodies:
    "M3 17a4 4 0 1 0 8 0 4 4 0 1 0-8 0M13 17a4 4 0 1 0 8 0 4 4 0 1 0-8 0M8 9a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
  Machines: "M2 16l20-7M12 13l-4 8h8zM3 10l4-1.4 1.4 4",
  "Many sheets": "M3 9h13v12H3zM6 6h13v12M9 3h13v12",
  Minds: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
};

/** @param {StageProgress} progress @param {string} chapter @param {Stage[]} stages @returns {Medal} */
function chapterMedal(progress, chapter, stages) {
  const isWon = stages.every((stage) => progress.isWon(stage));
  const isUnaided = stages.every((stage) => progress.best(stage) !== undefined);
  return {
    title: chapter,
    about: `Win levels ${stages[0]?.number} to ${stages.at(-1)?.number}`,
    emblem: EMBLEMS[chapter] ?? "",
    state: isWon ? (isUnaided ? "earned" : "helped") : "unearned",
  };
}

/** @param {Result[]} results @param {Items} items @param {Description} description */
export function showCollection(results, items, { modes: [mode] }) {
  if (!mode?.stages) return undefined;
  const { medals: measures } = mode.stages;
  const progress = new StageProgress(items, mode.stages, mode.fewest);
  /** @type {Medal[]} */
  const medals = [
    ...progress.chapters().map(([chapter, stages]) => chapterMedal(progress, chapter, stages)),
    {
      title: "Clean sweep",
      about: "Earn a level’s three medals in one run",
      emblem: "M4 21V11h5v10M9 21V5h6v16M15 21v-7h5v7M2 21h20",
      isEarnedBy: (result) => measures.every(({ trophy }) => holding(trophy)(result)),
    },
    {
      title: "On par",
      about: "Match the par of a generated level",
      emblem: "M5 4h14v16H5zM9 8v.1M15 8v.1M12 12v.1M9 16v.1M15 16v.1",
      isEarnedBy: (result) => result.options.level === "generated" && holding("pieces")(result),
    },
  ];
  return medalCollection("Medals", medals, results);
}
