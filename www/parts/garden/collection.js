// Crystal Garden on the records page.

import { everyPar, gathered, holding, medalCollection, parsFromBank } from "../../shell/api.js";

/** @import { Items, Medal, Result } from "../../shell/api.js" */
/** @import { Description } from "../../types/core.js" */

const FOES = 5;
const ARCH = "M5 21V11a7 7 0 0 1 14 0v10z";

/** @param {string} difficulty @returns {(result: Result) => boolean} */
const winOn = (difficulty) => (result) =>
  result.options.difficulty === difficulty && holding("third_portal")(result);

/** @type {Medal[]} */
const MEDALS = [
  {
    title: "First light",
    about: "Open a corner portal",
    emblem: `${ARCH}M12 11v6`,
    isEarnedBy: holding("first_portal"),
  },
  {
    title: "The clue",
    about: "Open both corners",
    emblem: `${ARCH}M10 11v6M14 11v6`,
    isEarnedBy: holding("second_portal"),
  },
  {
    title: "Gentle",
    about: "Win a gentle garden",
    emblem: "M12 4l7 8-7 8-7-8zM5 12h14",
    isEarnedBy: winOn("gentle"),
  },
  {
    title: "Classic",
    about: "Win a classic garden",
    emblem: "M7 5h10l4 5-9 11-9-11zM3 10h18M9 10l3 11 3-11-3-5z",
    isEarnedBy: winOn("classic"),
  },
  {
    title: "Fierce",
    about: "Win a fierce garden",
    emblem: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11zM4 21h16M12 12l2 2-2 2-2-2z",
    isEarnedBy: winOn("fierce"),
  },
  {
    title: "Tables turned",
    about: "Win a duel by the Rogue",
    emblem: "M12 3l2 5 5-2-2 5 4 3-5 1 1 6-5-4-5 4 1-6-5-1 4-3-2-5 5 2z",
    isEarnedBy: holding("trap"),
  },
  {
    title: "Only a reflection",
    about: "Beat Umbra, the fifth Foe",
    emblem: "M6 10L4 3l5 3 3-4 3 4 5-3-2 7zM6 10q0 9 6 11 6-2 6-11M9 14l1 1M15 14l-1 1",
    isEarnedBy: ({ won, options }) => won && options.foe === FOES && options.players === 1,
  },
];

/** @param {Result[]} results @param {Items} items @param {Description} description */
export function showCollection(results, items, description) {
  const duels = results.filter(({ options }) => options.mode === "duel");
  /** @param {string} trophy @param {Medal} medal */
  const againstEachFoe = (trophy, medal) =>
    gathered(duels.filter(holding(trophy)), FOES, ({ options }) => [String(options.foe)], medal);
  const long = [
    againstEachFoe("par", {
      title: "Swift gardener",
      about: "Beat each Foe within its par",
      emblem: "M13 2L5 14h6l-1 8 8-12h-6z",
    }),
    againstEachFoe("trap", {
      title: "Rogue tamer",
      about: "Trap each Foe with the Rogue",
      emblem: "M4 4h16v16H4zM4 12h16M12 4v16M7 7l2 2M17 15l-2 2",
    }),
    ...everyPar("Master glazier", items, description),
    parsFromBank("Pane after pane", results, description),
  ];
  return medalCollection("Medals", [...MEDALS, ...long], results);
}
