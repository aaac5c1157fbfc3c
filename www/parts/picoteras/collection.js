// Picotéras on the records page. A victory counts once its voyage has ended without a defeat.

import { bankLevel, gathered, holding, medalCollection, modeNamed } from "../../shell/api.js";

/** @import { Description, Mode } from "../../types/core.js" */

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

const FATES = [
  { title: "Concord", about: "Tell the Loom “enough”", emblem: "M4 5h16v11h-9l-5 4v-4H4zM9 10h6" },
  {
    title: "Communion",
    about: "Have the swarms speak for you",
    emblem: "M12 3l8 5v8l-8 5-8-5V8zM9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  },
  {
    title: "Scattering",
    about: "Give the Loom your colonies",
    emblem: "M12 21v-9M12 12L5 5M12 12l7-7M12 12V3M12 12H3M12 12h9",
  },
  { title: "Silence", about: "Break the Loom", emblem: "M4 4h7l-2 6 3 3-2 7H4zM15 4h5v16h-6l2-7-3-3z" },
  {
    title: "Rekindling",
    about: "Burn out the Loom’s orders",
    emblem: "M12 3c1 5 6 7 6 12a6 6 0 0 1-12 0c0-3 2-4 3-6 2 2 3 0 3-6",
  },
  {
    title: "Passing",
    about: "Fly on past the Loom",
    emblem: "M3 17c8 0 12-4 17-11M15 5l5 1 1 5M5 8a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  },
];
const TRIALS = 24;
const FROM_THE_BANK = 30;
const MODULES = 14;

/** @param {import("../../shell/api.js").Result[]} results @param {Mode} trial */
function longMedals(results, trial) {
  const fates = FATES.map(({ title }) => title.toLowerCase());
  const odysseys = results.filter(({ options }) => options.mode === "odyssey");
  const golds = results.filter(holding("gold"));
  return [
    gathered(odysseys, MODULES, ({ trophies }) => trophies.filter((name) => !fates.includes(name)), {
      title: "Outfitter",
      about: "Bring each module to the Loom",
      emblem: "M6 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0M10 2h4v4h-4zM2 15h4v4H2zM18 15h4v4h-4z",
    }),
    gathered(golds, TRIALS, ({ options }) => (options.trial ? [`${options.trial}`] : []), {
      title: "Ace",
      about: "Win gold in each trial",
      emblem: "M2 8l7 3 3-7 3 7 7-3-4 10H6z",
    }),
    gathered(golds, FROM_THE_BANK, ({ options, seed }) => (options.trial ? [] : [bankLevel(trial, seed)]), {
      title: "Sight reader",
      about: "Win gold in trials from the bank",
      emblem: "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4M9 15l2 3 4-5",
    }),
  ];
}

/** @param {import("../../shell/api.js").Result[]} results @param {unknown} _items @param {Description} description */
export function showCollection(results, _items, description) {
  const medals = VICTORIES.map((victory) => ({ ...victory, isEarnedBy: holding(victory.title) }));
  const fates = FATES.map((fate) => ({ ...fate, isEarnedBy: holding(fate.title.toLowerCase()) }));
  return medalCollection(
    "Victories, endings and medals",
    [...medals, ...fates, ...longMedals(results, modeNamed(description, "trial"))],
    results,
  );
}
