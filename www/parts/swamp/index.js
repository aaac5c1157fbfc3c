// Fits the shell's ending to the swamp: it stands clear of you, and after the lessons it leads onward.

/** @import { Part, PlayPage } from "../../shell/api.js" */

/** The fields of the view, as docs/swamp.md gives it, that say where you are.
 * @typedef {{you: {x: number}, board: [string, ...string[]]}} Whereabouts */

/** @param {PlayPage} page @returns {Part} */
export function mount(page) {
  const isLesson = !!page.game.options().lesson;
  return {
    againLabel: isLesson ? "Into the swamp" : undefined,
    ending({ again, watch, leave }) {
      const { you, board } = /** @type {Whereabouts} */ (page.game.view());
      // East is down the screen on an upright phone and right on a sideways one: where the dialog stands.
      const style = you.x >= board[0].length / 2 ? "westward" : "";
      if (!isLesson) return { style };
      // Lessons have no seed to repeat.
      return { style, hidesSeed: true, actions: [{ ...again, style: "primary onward" }, watch, leave] };
    },
  };
}
