// The bar under the sheet, which goes back through the last run while its program is being edited.

import { fill, make, setText } from "../../shell/api.js";

/** @import { TimelineStatus } from "../../types/group.js" */

export class Timeline {
  #slider = make("input", { type: "range", min: 0, value: 0, "aria-label": "Timeline of the last run" });
  #marks = make("div", { class: "run-marks", "aria-hidden": "true" });
  #time = make("b");
  #counts = make("span");
  element = make(
    "div",
    { class: "last-run", hidden: true },
    make("div", { class: "track" }, this.#marks, this.#slider),
    make("p", { "aria-hidden": "true" }, this.#time, this.#counts),
  );

  /** @param {(position: number) => void} scrub */
  constructor(scrub) {
    this.#slider.addEventListener("input", () => scrub(this.#slider.valueAsNumber));
  }

  /** @param {TimelineStatus | null} status */
  show(status) {
    const wasHidden = this.element.hidden;
    if (wasHidden === !!status) this.element.hidden = !status;
    if (!status) return;
    const { length, position, time, counts, marks } = status;
    // It is hidden for every run, and nothing else changes its marks.
    if (wasHidden) this.#mark(marks, length);
    Object.assign(this.#slider, { max: length, value: position });
    this.#slider.style.setProperty("--share", `${position / length}`);
    this.#slider.setAttribute("aria-valuetext", `${time}, ${counts}`);
    setText(this.#time, time);
    setText(this.#counts, counts);
  }

  /** @param {TimelineStatus["marks"]} marks @param {number} length */
  #mark(marks, length) {
    const elements = marks.map(([position, kind]) => {
      const mark = make("i", { class: kind });
      mark.style.left = `${(100 * position) / length}%`;
      return mark;
    });
    fill(this.#marks, ...elements);
  }
}
