// Has the core run a solution to its verdict.

import { longWork, nextTurn } from "../../shell/api.js";
import { ask } from "./core.js";

/** @import { Work } from "../../shell/api.js" */
/** @import { GroupModule } from "./core.js" */
/** @import { Finding, Level, Solution } from "../../types/group.js" */

/** @type {Finding} What is found when the check is cancelled, or its page is left. */
export const UNCHECKED = { wins: false, ticks: 0, pieces: 0 };

/** `null` if the goal has no solution.
 * @param {GroupModule} core @param {Level} level @param {number} goal @param {Pick<Work, "signal" | "show">} page
 * @returns {Promise<Finding | null>} */
export async function prove(core, level, goal, { signal, show }) {
  if (!level.goals[goal]?.solution) return null;
  // Many short proofs in a row would block the page as one long one does.
  await nextTurn();
  const proof = new core.Proof(level, goal);
  /** @type {Finding | null} */
  let finding = null;
  const step = () => {
    finding = proof.advance();
    return finding ? 0 : Math.max(proof.ticksLeft(), 1);
  };
  await longWork({ label: "Running the solution", step, signal, show });
  proof.free();
  return finding ?? UNCHECKED;
}

/** The level with another solution to each goal, or none.
 * @param {Level} level @param {(goal: number) => Solution | undefined} solutionOf @returns {Level} */
export function withSolutions(level, solutionOf) {
  return { ...level, goals: level.goals.map((goal, index) => ({ ...goal, solution: solutionOf(index) })) };
}

/** The program that is running, and the group's size unless that is the level's own.
 * @param {import("../../shell/api.js").PlayPage} page @param {Level} level @returns {Solution} */
export function solutionIn(page, level) {
  const { groupSize } = ask(page, "progress");
  const program = ask(page, "draft");
  return { group_size: groupSize === level.engine.group_size ? undefined : groupSize, program };
}

/** @param {Finding} finding */
export function feat({ pieces, ticks }) {
  return `${pieces} ${pieces === 1 ? "piece" : "pieces"}, ${(ticks / 60).toFixed(1)}\u00a0s`;
}
