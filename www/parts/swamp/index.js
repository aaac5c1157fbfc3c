// Fits the shell's ending to the swamp: it stands clear of you, and after the lessons it leads onward.

/** @import { Part, PlayPage } from "../../shell/api.js" */
/** @import { Half, Options, Request } from "../../types/swamp.js" */

/** @param {PlayPage} page @returns {Part} */
export function mount(page) {
  const { mode, lesson, puzzle } = /** @type {Options} */ (page.game.options());
  return {
    againLabel: lesson ? "On to the puzzles" : puzzle === 0 ? "Another puzzle" : undefined,
    hasNoSeed: lesson || !!puzzle,
    ending({ sameSeed, review, undo, again, modes, watch, leave }) {
      const half = /** @type {Half} */ (page.request(/** @satisfies {Request} */ ("half")));
      // East is down the screen on an upright phone and right on a sideways one: where the dialog stands.
      // Each night ends somewhere else, and a way onward that jumps about is worse than a covered board.
      const style = half === "east" && mode === "classic" ? "westward" : "";
      // A puzzle from the bank is its seed, so the same seed is the way to try it again.
      const retry = puzzle === 0 && review && sameSeed && { ...sameSeed, label: "Try again" };
      return retry ? { style, actions: [retry, review, again, undo, modes, watch, leave] } : { style };
    },
  };
}
