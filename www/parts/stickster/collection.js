// Scream of the Stickster on the records page.

import { holding, medalCollection } from "../../shell/api.js";

/** @type {import("../../shell/api.js").Medal[]} */
const MEDALS = [
  {
    title: "Slayer",
    about: "Kill the Stickster",
    emblem: "M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0M12 2v6M12 16v6M2 12h6M16 12h6M12 12v.1",
    isEarnedBy: holding("slayer"),
  },
  {
    title: "Rescuer",
    about: "Kill him while he holds a companion",
    emblem:
      "M4 6a2 2 0 1 0 4 0 2 2 0 1 0-4 0M16 6a2 2 0 1 0 4 0 2 2 0 1 0-4 0M6 8v7l-3 6M6 15l3 6M18 8v7l-3 6M18 15l3 6M2 13l4-3 6 3 6-3 4 3",
    isEarnedBy: holding("rescuer"),
  },
  {
    title: "Champion",
    about: "Outscore your companions",
    emblem: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4 3 5M17 6h3c0 3-1 4-3 5M12 14v6M8 20h8",
    isEarnedBy: holding("champion"),
  },
  {
    title: "Untouched",
    about: "Win a round without dying",
    emblem: "M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15zM8 11l3 3 5-6",
    isEarnedBy: holding("untouched"),
  },
];

/** @param {import("../../shell/api.js").Result[]} results */
export const showCollection = (results) => medalCollection("Scribbled honours", MEDALS, results);
