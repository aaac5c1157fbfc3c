// The dialogs that hand over a link: to a level, or to a solution.

import { button, copyText, dialog, make, reasonFor } from "../../shell/api.js";
import { loadCore } from "./core.js";
import { linkTo } from "./links.js";
import { feat, prove, UNCHECKED, withSolutions } from "./proof.js";

/** @import { Child, GameView } from "../../shell/api.js" */
/** @import { GroupModule } from "./core.js" */
/** @import { Level, SharedLevel } from "../../types/group.js" */

/** Many chat programs cut a longer message. */
const SAFE_LENGTH = 2000;

/** Opens over whatever is showing. Gives the way to fill in its link, and a signal of its closing.
 * @param {GameView} view @param {string} title @param {Child[]} content */
function linkDialog(view, title, ...content) {
  const field = make("input", { readonly: true, "aria-label": "Link", placeholder: "Making the link…" });
  const remark = make("p", { class: "small", role: "status" });
  const copy = async () => {
    remark.textContent = (await copyText(field.value, () => field.select()))
      ? "Copied. Paste it anywhere."
      : "The browser would not copy it, so it is selected for you to copy.";
  };
  const copier = button("Copy link", copy, "primary");
  copier.disabled = true;
  const element = dialog(
    "share",
    title,
    "Close",
    ...content,
    make("div", { class: "field" }, field, copier),
    remark,
  );
  const closed = new AbortController();
  element.addEventListener("close", () => closed.abort());
  view.openOnTop(element);

  /** @param {SharedLevel} shared */
  const offer = async (shared) => {
    field.value = await linkTo(shared);
    copier.disabled = false;
    const size = `${field.value.length.toLocaleString("en")} characters`;
    remark.textContent =
      field.value.length > SAFE_LENGTH
        ? `${size}: some chat programs cut a link this long. The level’s file can be sent instead.`
        : `${size}. It is all in the link: nothing is uploaded.`;
    if (element.querySelector("h2:focus")) copier.focus();
  };
  return { offer, signal: closed.signal };
}

/** @param {GameView} view @param {SharedLevel} shared */
export function shareSolution(view, shared) {
  const about =
    "Whoever opens it sees that you have won, and how well. Your program stays hidden until they ask.";
  return linkDialog(view, "Share your solution", make("p", {}, about)).offer(shared);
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
  const { offer, signal } = linkDialog(view, "Share this level", seal, choice);
  try {
    const core = await loadCore();
    /** @type {Awaited<ReturnType<typeof prove>>[]} */
    const findings = [];
    for (const goal of level.goals.keys()) {
      findings.push(await prove(core, level, goal, { signal, show: (progress) => seal.after(progress) }));
      if (findings.includes(UNCHECKED)) break;
    }
    const [main] = findings;
    const show = () => {
      const solved = include.checked && main?.wins;
      const why = wayToProve(main);
      seal.textContent = solved
        ? `Solved by its maker: ${feat(main)}`
        : `Not proved. ${why}, and the link will say “solved by its maker”.`;
      seal.classList.toggle("solved", !!solved);
      const kept = (/** @type {number} */ goal) => include.checked && findings[goal]?.wins;
      return offer({
        level: withSolutions(level, (goal) => (kept(goal) ? level.goals[goal]?.solution : undefined)),
      });
    };
    choice.hidden = !findings.some((finding) => finding?.wins);
    include.addEventListener("change", show);
    await show();
  } catch (error) {
    seal.textContent = `The link could not be made: ${reasonFor(error)}`;
  }
}
