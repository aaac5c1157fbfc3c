// Fits the shell's ending to the swamp: it stands clear of you, and after the lessons it leads onward.

/** @import { PlayPage } from "../../shell/play/play-page.js" */

/** @typedef {{you: {x: number}, board: [string, ...string[]]}} Whereabouts */

const ONWARD = "Into the swamp";

/** @param {PlayPage} page @returns {import("../../shell/types.js").Part} */
export function mount(page) {
  const { lesson } = page.game.options();
  /** @param {Element | null} link */
  const leadOnward = (link) => link?.replaceChildren(ONWARD);
  return {
    refresh: ({ ending }) => lesson && ending && leadOnward(page.root.querySelector(".panel a.primary")),
    furnish(dialog) {
      if (!dialog.classList.contains("ending")) return;
      const { you, board } = /** @type {Whereabouts} */ (page.game.view());
      // East is down the screen on an upright phone and right on a sideways one: where the dialog stands.
      dialog.classList.toggle("westward", you.x >= board[0].length / 2);
      if (!lesson) return;
      const again = dialog.querySelector("a.primary");
      leadOnward(again);
      // Lessons have no seed to repeat.
      again?.nextElementSibling?.remove();
      dialog.querySelector(".small")?.remove();
      again?.classList.add("onward");
    },
  };
}
