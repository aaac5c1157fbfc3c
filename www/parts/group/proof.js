// Has the core run a solution to its verdict.

import { longWork, nextTurn } from "../../shell/long-work.js";

/** @import { Work } from "../../shell/long-work.js" */
/** @import { EditorExports, Finding, Level, Solution } from "./types.js" */

/** @type {Finding} What is found when the check is cancelled, or its page is left. */
export const UNCHECKED = { wins: false, ticks: 0, pieces: 0 };

/** `null` if the goal has no solution.
 * @param {EditorExports} core @param {Level} level @param {number} goal @param {Pick<Work, "signal" | "show">} page
 * @returns {Promise<Finding | null>} */
export async function prove(core, level, goal, { signal, show }) {
  if (!level.goals[goal]?.solution) return null;
  // Many short proofs in a row would block the page as one long one does.
  await nextTurn();
  const proof = new core.Proof(JSON.stringify(level), goal);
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
 * @param {import("../../shell/play/play-page.js").PlayPage} page @param {Level} level @returns {Solution} */
export function solutionIn(page, level) {
  const { groupSize } = /** @type {import("./types.js").Progress} */ (page.request("progress"));
  const program = /** @type {import("./types.js").Program} */ (page.request("draft"));
  return { group_size: groupSize === level.engine.group_size ? undefined : groupSize, program };
}

/** @param {Finding} finding */
export function feat({ pieces, ticks }) {
  return `${pieces} ${pieces === 1 ? "piece" : "pieces"}, ${(ticks / 60).toFixed(1)}\u00a0s`;
}
