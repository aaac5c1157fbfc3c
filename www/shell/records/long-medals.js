// Medals that take many games.

import { bankLevel, modeNamed } from "../modes.js";
import { StageProgress } from "../stages/progress.js";

/** @import { Description } from "../../types/core.js" */
/** @import { Items } from "../storage/game-items.js" */
/** @import { Result } from "../types.js" */
/** @import { Medal } from "./medals.js" */

const BANK_PUZZLES = 30;

/** It is earned with so many different things. @param {Result[]} results @param {number} needed
 * @param {(result: Result) => string[]} earn What a result adds to it. @param {Medal} medal @returns {Medal} */
export function gathered(results, needed, earn, medal) {
  const unaided = new Set(results.filter(({ assisted }) => assisted.length === 0).flatMap(earn)).size;
  const isHelped = new Set(results.flatMap(earn)).size >= needed;
  const state = unaided >= needed ? "earned" : isHelped ? "helped" : "unearned";
  return { ...medal, about: `${medal.about}: ${Math.min(unaided, needed)} of ${needed}`, state };
}

/** For a game whose mode `puzzle` lists stages. @param {string} title @param {Items} items
 * @param {Description} description @returns {Medal[]} */
export function everyPar(title, items, { modes }) {
  const stages = modes.find(({ name }) => name === "puzzle")?.stages;
  if (!stages) return [];
  const progress = new StageProgress(items, stages, true);
  const { earned, all } = progress.starCount();
  const isUnaided = stages.list.every((stage) => progress.medals(stage)[0]?.[1] === "earned");
  const state = isUnaided ? "earned" : earned === all ? "helped" : "unearned";
  const emblem = "M4 8h5a3 3 0 1 1 5 0h4v4a3 3 0 1 1 0 5v4H4z";
  return [{ title, about: `Match the par of all ${stages.list.length} puzzles`, emblem, state }];
}

/** @param {string} title @param {Result[]} results @param {Description} description */
export function parsFromBank(title, results, description) {
  const mode = modeNamed(description, "puzzle");
  const atPar = results.filter(({ options, trophies }) => options.puzzle === 0 && trophies.includes("par"));
  return gathered(atPar, BANK_PUZZLES, ({ seed }) => [bankLevel(mode, seed)], {
    title,
    about: "Match the par of puzzles from the bank",
    emblem: "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4M9 15l2 3 4-5",
  });
}
