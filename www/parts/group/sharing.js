// The dialogs that hand over a link: to a level, or to a solution.

import { linkDialog, make, reasonFor } from "../../shell/api.js";
import { loadCore } from "./core.js";
import { linkTo } from "./links.js";
import { feat, prove, UNCHECKED, withSolutions } from "./proof.js";

/** @import { GameView } from "../../shell/api.js" */
/** @import { Level, SharedLevel } from "../../types/group.js" */

/** @param {GameView} view @param {SharedLevel} shared */
export async function shareSolution(view, shared) {
  const about =
    "Whoever opens it sees that you have won, and how well. Your program stays hidden until they ask.";
  const { offer } = await linkDialog(view, "Share your solution", [make("p", {}, about)]);
  offer(await linkTo(shared));
}

/** @param {Awaited<ReturnType<typeof prove>> | undefined} finding */
function wayToProve(finding) {
  if (!finding) return "Win a test first";
  if (finding === UNCHECKED) return "Share it again and let the check finish";
  return finding.wins ? "Include your solution" : "Your old solution no longer wins. Win a new test";
}

/** Runs each solution again first, since the level may have changed under it. @param {GameView} view @param {Level} level */
export async function shareLevel(view, level) {
  const seal = make("p", { class: "seal", role: "status" }, "Checking your solution…");
  const include = make("input", { type: "checkbox", checked: true });
  const choice = make(
    "label",
    { class: "setting", hidden: true },
    "Include my solutions, hidden until asked for",
    include,
  );
  const { offer, signal } = await linkDialog(view, "Share this level", [seal, choice]);
  try {
    const core = await loadCore();
    /** @type {Awaited<ReturnType<typeof prove>>[]} */
    const findings = [];
    for (const goal of level.goals.keys()) {
      findings.push(await prove(core, level, goal, { signal, show: (progress) => seal.after(progress) }));
      if (findings.includes(UNCHECKED)) break;
    }
    const [main] = findings;
    const show = async () => {
      const solved = include.checked && main?.wins;
      const why = wayToProve(main);
      seal.textContent = solved
        ? `Solved by its maker: ${feat(main)}`
        : `Not proved. ${why}, and the link will say “solved by its maker”.`;
      seal.classList.toggle("solved", !!solved);
      const kept = (/** @type {number} */ goal) => include.checked && findings[goal]?.wins;
      const shared = withSolutions(level, (goal) => (kept(goal) ? level.goals[goal]?.solution : undefined));
      offer(await linkTo({ level: shared }));
    };
    choice.hidden = !findings.some((finding) => finding?.wins);
    include.addEventListener("change", show);
    await show();
  } catch (error) {
    seal.textContent = `The link could not be made: ${reasonFor(error)}`;
  }
}
