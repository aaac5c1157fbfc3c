// Fits the shell's ending to the swamp: it stands clear of you, and after the lessons it leads onward.

/** @import { Part, PlayPage } from "../../shell/api.js" */
/** @import { Half, Options, Request } from "../../types/swamp.js" */

/** @param {PlayPage} page @returns {Part} */
export function mount(page) {
  const isLesson = /** @type {Options} */ (page.game.options()).lesson;
  return {
    againLabel: isLesson ? "Into the swamp" : undefined,
    ending({ again, watch, leave }) {
      const half = /** @type {Half} */ (page.request(/** @satisfies {Request} */ ("half")));
      // East is down the screen on an upright phone and right on a sideways one: where the dialog stands.
      const style = half === "east" ? "westward" : "";
      if (!isLesson) return { style };
      // Lessons have no seed to repeat.
      return { style, hidesSeed: true, actions: [{ ...again, style: "primary onward" }, watch, leave] };
    },
  };
}
