// Ghost in the Swamp on the records page.

import { everyPar, gathered, medalCollection, parsFromBank } from "../../shell/api.js";

/** @import { Items, Medal, Result } from "../../shell/api.js" */
/** @import { Description } from "../../types/core.js" */

const RELICS = 20;
const ADVERSARIES = ["colonel", "bishop", "lady"];
/** A Haunt's other trophies are the relics that it was won with. */
const FEATS = [...ADVERSARIES, "par", "unseen", "unseen_night"];

/** A relic and one of Classic's treasures may share a name.
 * @param {string} mode @param {string} trophy @returns {(result: Result) => boolean} */
const holdingIn =
  (mode, trophy) =>
  ({ options, trophies }) =>
    (options.mode ?? "classic") === mode && trophies.includes(trophy);

/** @param {number} rank @returns {(result: Result) => boolean} */
const wonAt =
  (rank) =>
  ({ won, options }) =>
    won && Number(options.rank) >= rank;

/** @type {Medal[]} */
const MEDALS = [
  {
    title: "Rum",
    about: "End a Classic game holding it",
    emblem: "M10 2h4v6l3 3v11H7V11l3-3zM7 14h10M7 18h10M10 5h4",
    isEarnedBy: holdingIn("classic", "rum"),
  },
  {
    title: "Parrot",
    about: "End a Classic game holding it",
    emblem:
      "M5 22l4-11V7a4 4 0 0 1 8-1c2 0 3 2 2 4l-2-1c1 5-2 8-7 9zM13 6v.1M12 11c1 2 0 4-2 5M13 18v3M10 21h8",
    isEarnedBy: holdingIn("classic", "parrot"),
  },
  {
    title: "Accordion",
    about: "End a Classic game holding it",
    emblem: "M2 6h4v13H2zM18 6h4v13h-4zM6 8l3-2 3 2 3-2 3 2M6 17l3 2 3-2 3 2 3-2M9 6v13M12 8v9M15 6v13",
    isEarnedBy: holdingIn("classic", "accordion"),
  },
  {
    title: "Safe harbor",
    about: "Sail home with all three",
    emblem: "M3 17h18l-3 4H6zM12 17V3l7 11h-7M12 6l-6 8h6",
    isEarnedBy: holdingIn("classic", "harbor"),
  },
  {
    title: "Five nights",
    about: "Win a Haunt",
    emblem: "M15 3a9 9 0 1 0 6 13A8 8 0 0 1 15 3z",
    isEarnedBy: wonAt(1),
  },
  {
    title: "Local legend",
    about: "Win a Haunt at rank 4",
    emblem: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1",
    isEarnedBy: wonAt(4),
  },
  {
    title: "Terror of the swamp",
    about: "Win a Haunt at rank 8",
    emblem: "M4 19L3 7l5 4 4-7 4 7 5-4-1 12z",
    isEarnedBy: wonAt(8),
  },
  {
    title: "Only a rumor",
    about: "Win a night of a Haunt unseen",
    emblem: "M2 12q10-11 20 0-10 11-20 0zM12 10v4M4 20L20 4",
    isEarnedBy: holdingIn("haunt", "unseen_night"),
  },
  {
    title: "Never there",
    about: "Win a whole Haunt unseen",
    emblem: "M2 9q10 10 20 0M6 13l-2 4M12 14v5M18 13l2 4",
    isEarnedBy: holdingIn("haunt", "unseen"),
  },
];

/** @param {Result[]} results @param {Items} items @param {Description} description */
export function showCollection(results, items, description) {
  const haunts = results.filter(({ won, options }) => won && options.mode === "haunt");
  const long = [
    gathered(
      haunts,
      ADVERSARIES.length,
      ({ trophies }) => trophies.filter((it) => ADVERSARIES.includes(it)),
      {
        title: "Rogues’ gallery",
        about: "Beat each adversary",
        emblem: "M4 3h16v18H4zM12 7a3 3 0 1 0 .1 0M7 19q5-8 10 0",
      },
    ),
    gathered(haunts, RELICS, ({ trophies }) => trophies.filter((it) => !FEATS.includes(it)), {
      title: "Curator",
      about: "Win a Haunt with each relic",
      emblem: "M3 20V10q0-5 9-5t9 5v10zM3 12h18M12 10v5",
    }),
    ...everyPar("Not a step wasted", items, description),
    parsFromBank("Night after night", results, description),
  ];
  return medalCollection("Medals", [...MEDALS, ...long], results);
}
