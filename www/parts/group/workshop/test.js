// A draft under test. A goal that is met keeps the program that met it, as its proof.

import { ask } from "../core.js";
import { showCustomLevel } from "../custom-level.js";
import { solutionIn } from "../proof.js";
import { shareLevel } from "../sharing.js";
import { draftRoute, testsOf } from "./drafts.js";

/** @import { Listing, PlayPage, RouteContext } from "../../../shell/api.js" */
/** @import { EditorRequest, Solution } from "../../../types/group.js" */
/** @import { Project } from "./core.js" */

/** Gives what is to be called whenever the run may have changed. @param {PlayPage} page @param {Project} project */
function proofKeeper(page, { draft, editor }) {
  /** @type {Set<string>} */
  const noted = new Set();
  return () => {
    const { runs, goals } = ask(page, "progress");
    for (const [goal, [{ state }]] of goals.entries()) {
      if (state !== "met" || noted.has(`${runs} ${goal}`)) continue;
      noted.add(`${runs} ${goal}`);
      /** @type {EditorRequest} */
      const solved = { solved: { goal, solution: solutionIn(page, editor.level()) } };
      editor.request(solved);
      draft.keep(editor.level());
    }
  };
}

/** @param {RouteContext} route @param {Listing} listing @param {Project} project
 * @param {Solution} [found] The solver's. Trying it replaces neither the maker's program nor their solutions. */
export async function showTest(route, listing, project, found) {
  const { core, draft, editor } = project;
  await showCustomLevel(route, listing, {
    level: core.playable(editor.level()),
    keptUnder: found ? undefined : testsOf(draft.id),
    solution: found,
    exit: {
      label: "Back to building",
      // A draft's id changes if another tab has changed it too.
      get href() {
        return draftRoute(draft.id);
      },
    },
    exitAction: core.describe().actions.find(({ name }) => name === "build"),
    forItsMaker: (page) => ({
      refresh: found ? () => {} : proofKeeper(page, project),
      shareLevel: { label: "Share level", run: () => shareLevel(page, editor.level()) },
    }),
  });
}
