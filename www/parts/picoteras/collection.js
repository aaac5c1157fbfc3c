// Picotéras on the records page. A victory counts once its voyage has ended without a defeat.

import { holding, medalCollection } from "../../shell/api.js";

const VICTORIES = [
  {
    title: "Warrior",
    about: "Leave no hostile swarm",
    emblem: "M20 4v4L10 17l-3-3 9-10zM5 12l7 7M8 16l-4 4",
  },
  {
    title: "Exterminator",
    about: "Leave no swarm at all",
    emblem: "M12 2v6M12 16v6M2 12h6M16 12h6M5 5l4 4M15 15l4 4M19 5l-4 4M9 15l-4 4",
  },
  {
    title: "Explorer",
    about: "Visit every star",
    emblem: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M16 8l-2 6-6 2 2-6z",
  },
  { title: "Conqueror", about: "Warrior and Explorer", emblem: "M6 22V3M6 4h13l-3 4 3 4H6M3 22h8" },
  {
    title: "Diplomat",
    about: "Be a Warrior who meets and spares every neutral",
    emblem: "M2 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0M10 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0",
  },
  {
    title: "Pacifist",
    about: "Visit every star without a kill",
    emblem: "M4 21L15 9M7 17C4 9 10 4 20 4c0 10-5 16-13 13",
  },
  {
    title: "Survivor",
    about: "Last 2,000 years",
    emblem: "M6 3h12M6 21h12M7 3c0 6 5 6 5 9s-5 3-5 9M17 3c0 6-5 6-5 9s5 3 5 9",
  },
  {
    title: "Philosopher",
    about: "Conqueror, Diplomat and Survivor",
    emblem: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0M12 1v2M4 4l1 2M20 4l-1 2",
  },
];

/** @param {import("../../shell/api.js").Result[]} results */
export function showCollection(results) {
  const medals = VICTORIES.map((victory) => ({ ...victory, isEarnedBy: holding(victory.title) }));
  return medalCollection("The eight victories", medals, results);
}
