// Scream of the Stickster on the records page.

import { bankLevel, gathered, holding, medalCollection, modeNamed } from "../../shell/api.js";

/** @import { Description, Mode } from "../../types/core.js" */
/** @import { Medal, Result } from "../../shell/api.js" */

const PARS_FOR_A_MEDAL = 25;
const PENS_FOR_A_MEDAL = 14;

/** @type {Medal[]} */
const MEDALS = [
  {
    title: "Slayer",
    about: "Kill the Stickster",
    emblem: "M5 12a7 7 0 1 0 14 0 7 7 0 1 0-14 0M12 2v6M12 16v6M2 12h6M16 12h6M12 12v.1",
    isEarnedBy: holding("slayer"),
  },
  {
    title: "Rescuer",
    about: "In Classic, kill him while he holds a companion",
    emblem:
      "M4 6a2 2 0 1 0 4 0 2 2 0 1 0-4 0M16 6a2 2 0 1 0 4 0 2 2 0 1 0-4 0M6 8v7l-3 6M6 15l3 6M18 8v7l-3 6M18 15l3 6M2 13l4-3 6 3 6-3 4 3",
    isEarnedBy: holding("rescuer"),
  },
  {
    title: "Champion",
    about: "Outscore your companions in Classic",
    emblem: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4 3 5M17 6h3c0 3-1 4-3 5M12 14v6M8 20h8",
    isEarnedBy: holding("champion"),
  },
  {
    title: "Untouched",
    about: "Win a round of Classic without dying",
    emblem: "M12 3l8 3c0 8-3 12-8 15-5-3-8-7-8-15zM8 11l3 3 5-6",
    isEarnedBy: holding("untouched"),
  },
  {
    title: "Halfway down",
    about: "Reach page 5 of a Descent",
    emblem: "M8 3v18M16 3v18M8 6h8M8 10h8M8 14h8M8 18h8",
    isEarnedBy: holding("halfway"),
  },
  {
    title: "Steady hand",
    about: "Save a friend in a Descent",
    emblem: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4M13 21h8",
    isEarnedBy: holding("redrawer"),
  },
  {
    title: "Out of the notebook",
    about: "Win a Descent",
    emblem: "M14 7V3H4v18h10v-4M2 7h4M2 12h4M2 17h4M10 12h12M18 8l4 4-4 4",
    isEarnedBy: holding("escaped"),
  },
  {
    title: "Light feet",
    about: "End a Descent alone on page 5 or deeper, without ever killing him",
    emblem: "M7 9c-4 0-3 8 0 8s4-8 0-8M7 20v1M17 3c-4 0-3 8 0 8s4-8 0-8M17 14v1",
    isEarnedBy: holding("merciful"),
  },
  {
    title: "Not a smudge",
    about: "Win a Descent alone, without being caught",
    emblem: "M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z",
    isEarnedBy: holding("unsmudged"),
  },
  {
    title: "On par",
    about: "Match the par of a Skirmish",
    emblem: "M7 21V3l12 5-12 5M3 21h9",
    isEarnedBy: holding("par"),
  },
  {
    title: "Well fed",
    about: "Win a Skirmish as the Stickster",
    emblem: "M3 10c1 13 17 13 18 0l-3 4-3-4-3 4-3-4-3 4zM6 3l4 3M18 3l-4 3",
    isEarnedBy: holding("monster"),
  },
];

/** @param {string} trophy */
const isPen = (trophy) => trophy.startsWith("pen_");

/** @param {Result[]} results @param {Mode} skirmish */
function longMedals(results, skirmish) {
  const pars = {
    title: "Top of the class",
    about: "Match the par of Skirmishes",
    emblem: "M2 9l10-5 10 5-10 5zM6 11v6c4 3 8 3 12 0v-6M22 9v7",
  };
  const pens = {
    title: "Pencil case",
    about: "Take different pens to the last page",
    emblem: "M5 12h14l-1 9H6zM8 12L6 4l3 2 2 6M13 12l2-8 2-2 1 3-2 7",
  };
  return [
    gathered(
      results.filter(holding("par")),
      PARS_FOR_A_MEDAL,
      ({ seed }) => [bankLevel(skirmish, seed)],
      pars,
    ),
    gathered(results, PENS_FOR_A_MEDAL, ({ trophies }) => trophies.filter(isPen), pens),
  ];
}

/** @param {Result[]} results @param {unknown} _items @param {Description} description */
export const showCollection = (results, _items, description) =>
  medalCollection(
    "Scribbled honours",
    [...MEDALS, ...longMedals(results, modeNamed(description, "skirmish"))],
    results,
  );
