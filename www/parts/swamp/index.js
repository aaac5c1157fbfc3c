// After the lessons, the way onward is the whole game, so the shell's "Again" says so.

/** @import { Sitting } from "../../shell/play/sitting.js" */

const ONWARD = "Into the swamp";

/** @param {Sitting} sitting @returns {import("../../shell/types.js").Part} */
export function mount(sitting) {
  if (!sitting.game.options().lesson) return {};
  /** @param {Element | null} link */
  const leadOnward = (link) => link?.replaceChildren(ONWARD);
  return {
    refresh: ({ ending }) => ending && leadOnward(sitting.root.querySelector(".panel a.primary")),
    furnish(dialog) {
      if (!dialog.classList.contains("ending")) return;
      const again = dialog.querySelector("a.primary");
      leadOnward(again);
      // Lessons have no seed to repeat.
      again?.nextElementSibling?.remove();
      dialog.querySelector(".small")?.remove();
      again?.classList.add("onward");
    },
  };
}
