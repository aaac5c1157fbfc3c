// Fits the shell's ending to the swamp: it stands clear of you, and after the lessons it leads onward.

/** @import { Part, PlayPage } from "../../shell/api.js" */
/** @import { Half, Options, Request } from "../../types/swamp.js" */

/** @param {PlayPage} page @returns {Part} */
export function mount(page) {
  const { mode, lesson, puzzle } = /** @type {Options} */ (page.game.options());
  return {
    againLabel: lesson ? "On to the puzzles" : undefined,
    hasNoSeed: lesson || !!puzzle,
    ending() {
      const half = /** @type {Half} */ (page.request(/** @satisfies {Request} */ ("half")));
      // East is down the screen on an upright phone and right on a sideways one: where the dialog stands.
      // Each night ends somewhere else, and a way onward that jumps about is worse than a covered board.
      return { style: half === "east" && mode === "classic" ? "westward" : "" };
    },
  };
}
