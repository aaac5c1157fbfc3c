// A draft under test. A goal that is met keeps the program that met it, as its proof.

import { button } from "../../../shell/dom.js";
import { solutionIn } from "../proof.js";
import { shareLevel } from "../sharing.js";
import { showTrial } from "../trial.js";
import { draftRoute, testsOf } from "./drafts.js";

/** @import { Sitting } from "../../../shell/play/sitting.js" */
/** @import { Listing, Part, Visit } from "../../../shell/types.js" */
/** @import { Progress } from "../types.js" */
/** @import { Project } from "./types.js" */

/** @param {Sitting} sitting @param {Project} project @returns {Part} */
function notary(sitting, { draft, shop }) {
  /** @type {Set<string>} */
  const noted = new Set();
  return {
    refresh() {
      const { runs, goals } = /** @type {Progress} */ (sitting.request("progress"));
      for (const [goal, [{ state }]] of goals.entries()) {
        if (state !== "met" || noted.has(`${runs} ${goal}`)) continue;
        noted.add(`${runs} ${goal}`);
        shop.request(JSON.stringify({ solved: { goal, solution: solutionIn(sitting, shop.level()) } }));
        draft.keep(shop.level());
      }
    },
    furnish(dialog) {
      const style = dialog.querySelector(".primary") ? "" : "primary";
      const share = button("Share level", () => shareLevel(sitting.root, shop.level()), style);
      if (!dialog.querySelector(".share-solution")) return;
      dialog.querySelector(".share-solution")?.remove();
      dialog.querySelector(".pairs")?.prepend(share);
    },
  };
}

/** @param {Visit} visit @param {Listing} listing @param {Project} project */
export async function showTest(visit, listing, project) {
  const { core, draft, shop } = project;
  const level = core.playable(shop.level());
  await showTrial(visit, listing, {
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
    addition: (sitting) => notary(sitting, project),
  });
}
