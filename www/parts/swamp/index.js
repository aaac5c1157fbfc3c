// Fits the shell's ending to the swamp: it stands clear of you, and after the lessons it leads onward.

/** @import { Part, PlayPage } from "../../shell/api.js" */
/** @import { Half, Options, Request } from "../../types/swamp.js" */

/** @param {PlayPage} page @returns {Part} */
export function mount(page) {
  const isLesson = /** @type {Options} */ (page.game.options()).lesson;
  return {
    againLabel: isLesson ? "Into the swamp" : undefined,
    hasNoSeed: isLesson,
    ending() {
      const half = /** @type {Half} */ (page.request(/** @satisfies {Request} */ ("half")));
      // East is down the screen on an upright phone and right on a sideways one: where the dialog stands.
      return { style: half === "east" ? "westward" : "" };
    },
  };
}
