import { make, star } from "../../shell/api.js";

/** @import { Level, Progress, Review } from "../../types/group.js" */

/** The level's goals above the picture, with live counts. */
export class Goals {
  #rows;

  /** @param {Level} level */
  constructor(level) {
    this.#rows = level.goals.map(({ text }, index) => {
      const counts = make("span", { class: "counts" });
      return {
        counts,
        item: make("li", {}, star(index, false), make("span", { class: "text" }, text), counts),
      };
    });
    this.element = make(
      "ul",
      { class: "goals", "aria-label": "Goals", tabindex: 0 },
      ...this.#rows.map(({ item }) => item),
    );
  }

  /** @param {number[]} stars */
  showStars(stars) {
    for (const [index, { item }] of this.#rows.entries())
      item.firstChild?.replaceWith(star(index, stars.includes(index)));
  }

  /** @param {Progress} progress @param {Review} review */
  show({ goals, running }, review) {
    for (const [index, [{ state }, words]] of goals.entries()) {
      const row = this.#rows[index];
      const ruledOut = !running && review.goals[index];
      const text = ruledOut
        ? `✗ ruled out: ${ruledOut}`
        : `${{ open: "", met: "✓ ", failed: "✗ " }[state]}${words}`;
      if (!row || row.counts.textContent === text) continue;
      row.counts.textContent = text;
      row.item.dataset.state = ruledOut ? "failed" : state;
    }
  }
}
