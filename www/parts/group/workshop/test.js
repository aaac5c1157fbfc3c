// A draft under test. A goal that is met keeps the program that met it, as its proof.

import { button } from "../../../shell/dom.js";
import { solutionIn } from "../proof.js";
import { shareLevel } from "../sharing.js";
import { showTrial } from "../trial.js";
import { draftRoute, testsOf } from "./drafts.js";

/** @import { PlayPage } from "../../../shell/play/play-page.js" */
/** @import { Listing, Part, RouteContext } from "../../../shell/types.js" */
/** @import { Progress } from "../types.js" */
/** @import { Project } from "./types.js" */

/** @param {PlayPage} page @param {Project} project @returns {Part} */
function notary(page, { draft, editor }) {
  /** @type {Set<string>} */
  const noted = new Set();
  return {
    refresh() {
      const { runs, goals } = /** @type {Progress} */ (page.request("progress"));
      for (const [goal, [{ state }]] of goals.entries()) {
        if (state !== "met" || noted.has(`${runs} ${goal}`)) continue;
        noted.add(`${runs} ${goal}`);
        editor.request(JSON.stringify({ solved: { goal, solution: solutionIn(page, editor.level()) } }));
        draft.keep(editor.level());
      }
    },
    furnish(dialog) {
      const style = dialog.querySelector(".primary") ? "" : "primary";
      const share = button("Share level", () => shareLevel(page.root, editor.level()), style);
      if (!dialog.querySelector(".share-solution")) return;
      dialog.querySelector(".share-solution")?.remove();
      dialog.querySelector(".pairs")?.prepend(share);
    },
  };
}

/** @param {RouteContext} route @param {Listing} listing @param {Project} project */
export async function showTest(route, listing, project) {
  const { core, draft, editor } = project;
  const level = core.playable(editor.level());
  await showTrial(route, listing, {
    level,
    keptUnder: testsOf(draft.id),
    exit: {
      label: "Back to building",
      // A draft's id changes if another tab has changed it too.
      get href() {
        return draftRoute(draft.id);
      },
      action: core.describe().actions.find(({ name }) => name === "build"),
    },
    addition: (page) => notary(page, project),
  });
}
