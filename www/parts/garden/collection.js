// Crystal Garden on the records page.

import { holding, medalCollection } from "../../shell/api.js";

const ARCH = "M5 21V11a7 7 0 0 1 14 0v10z";

/** @param {string} difficulty @returns {(result: import("../../shell/api.js").Result) => boolean} */
const winOn = (difficulty) => (result) =>
  result.options.difficulty === difficulty && holding("third_portal")(result);

/** @type {import("../../shell/api.js").Medal[]} */
const MEDALS = [
  {
    title: "First light",
    about: "Open a portal",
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
];

/** @param {import("../../shell/api.js").Result[]} results */
export const showCollection = (results) => medalCollection("Portals", MEDALS, results);
