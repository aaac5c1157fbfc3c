import { make, setText } from "../../shell/api.js";

/** @import { Report } from "../../types/group.js" */

/** What the picked unit senses and remembers, above the program that it obeys. */
export class Inspector {
  #heading = make("h2");
  #facts = make("dl");
  element = make(
    "section",
    { class: "inspector", "aria-label": "Inspector", hidden: true },
    this.#heading,
    this.#facts,
  );

  /** @param {Report | null} report */
  show(report) {
    const wasHidden = this.element.hidden;
    if (wasHidden === !!report) this.element.hidden = !report;
    if (!report) return;
    const isNew = wasHidden || this.#heading.textContent !== report.heading;
    setText(this.#heading, report.heading);
    for (const [index, fact] of report.facts.entries()) {
      const row =
        this.#facts.children[index] ?? this.#facts.appendChild(make("div", {}, make("dt"), make("dd")));
      for (const [side, cell] of [...row.children].entries()) setText(cell, fact[side] ?? "");
    }
    if (isNew) this.element.scrollIntoView({ block: "nearest" });
  }
}
