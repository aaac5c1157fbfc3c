// Has the core run a solution to its verdict, in slices short enough to keep the page alive.

/** @import { EditorExports, Finding, Level, Solution } from "./types.js" */

const SLICE_MS = 10;

/** `null` if the goal has no solution, or the wait is given up.
 * @param {EditorExports} core @param {Level} level @param {number} goal @param {AbortSignal} signal
 * @returns {Promise<Finding | null>} */
export async function prove(core, level, goal, signal) {
  if (!level.goals[goal]?.solution) return null;
  const proof = new core.Proof(JSON.stringify(level), goal);
  let finding = null;
  while (!finding && !signal.aborted) {
    const deadline = performance.now() + SLICE_MS;
    while (!finding && performance.now() < deadline) finding = proof.advance();
    await new Promise((resume) => setTimeout(resume));
  }
  proof.free();
  return finding;
}

/** The level with another solution to each goal, or none.
 * @param {Level} level @param {(goal: number) => Solution | undefined} solutionOf @returns {Level} */
export function withSolutions(level, solutionOf) {
  return { ...level, goals: level.goals.map((goal, index) => ({ ...goal, solution: solutionOf(index) })) };
}

/** The program that is running, and the group's size unless that is the level's own.
 * @param {import("../../shell/play/sitting.js").Sitting} sitting @param {Level} level @returns {Solution} */
export function solutionIn(sitting, level) {
  const { groupSize } = /** @type {import("./types.js").Progress} */ (sitting.request("progress"));
  const program = /** @type {import("./types.js").Program} */ (sitting.request("draft"));
  return { group_size: groupSize === level.engine.group_size ? undefined : groupSize, program };
}

/** @param {Finding} finding */
export function feat({ pieces, ticks }) {
  return `${pieces} ${pieces === 1 ? "piece" : "pieces"}, ${(ticks / 60).toFixed(1)}\u00a0s`;
}
