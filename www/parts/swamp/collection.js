// Ghost in the Swamp on the records page.

import { holding, medalCollection } from "../../shell/api.js";

/** @type {import("../../shell/api.js").Medal[]} */
const MEDALS = [
  {
    title: "Rum",
    about: "End a game holding it",
    emblem: "M10 2h4v6l3 3v11H7V11l3-3zM7 14h10M7 18h10M10 5h4",
    isEarnedBy: holding("rum"),
  },
  {
    title: "Parrot",
    about: "End a game holding it",
    emblem:
      "M5 22l4-11V7a4 4 0 0 1 8-1c2 0 3 2 2 4l-2-1c1 5-2 8-7 9zM13 6v.1M12 11c1 2 0 4-2 5M13 18v3M10 21h8",
    isEarnedBy: holding("parrot"),
  },
  {
    title: "Accordion",
    about: "End a game holding it",
    emblem: "M2 6h4v13H2zM18 6h4v13h-4zM6 8l3-2 3 2 3-2 3 2M6 17l3 2 3-2 3 2 3-2M9 6v13M12 8v9M15 6v13",
    isEarnedBy: holding("accordion"),
  },
  {
    title: "Safe harbor",
    about: "Sail home with all three",
    emblem: "M3 17h18l-3 4H6zM12 17V3l7 11h-7M12 6l-6 8h6",
    isEarnedBy: holding("harbor"),
  },
];

/** @param {import("../../shell/api.js").Result[]} results */
export const showCollection = (results) => medalCollection("Treasures", MEDALS, results);
