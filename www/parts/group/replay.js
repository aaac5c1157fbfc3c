// Beside a replay: the program that is running, as sentences, and how often each has been obeyed.

import { fill, make, setText } from "../../shell/dom.js";

/** @import { Annotation, Game } from "../../shell/types.js" */
/** @import { Piece, Program, Progress, Setting, Trigger } from "./types.js" */

/** @param {Piece[]} pieces @param {string} name @param {Record<string, unknown>} values */
function phrase(pieces, name, values) {
  const piece = pieces.find((it) => it.name === name);
  const filled = piece?.fields.map((field) =>
    "choices" in field
      ? field.choices.find(([value]) => value === values[field.name])?.[1]
      : `${values[field.name]} ${field.unit}`.trim(),
  );
  return [piece?.words ?? name, ...(filled ?? [])].join(" ");
}

/** @param {Setting} setting @param {Trigger} trigger */
function sentence({ events, conditions, actions }, trigger) {
  /** @param {string} lead @param {string} words */
  const clause = (lead, words) => make("span", {}, make("b", {}, lead), ` ${words} `);
  return [
    clause("When", phrase(events, trigger.event, trigger)),
    ...trigger.conditions.map((it, index) => clause(index ? "and" : "if", phrase(conditions, it.type, it))),
    ...trigger.actions.map((it, index) => clause(index ? "then" : "do", phrase(actions, it.type, it))),
  ];
}

/** @param {Game} replay @returns {Annotation} */
export function annotateReplay(replay) {
  const setting = /** @type {Setting} */ (replay.request("setting"));
  const element = make("ol", { class: "sentences", "aria-label": "The program", tabindex: 0 });
  let shown = "";
  const refresh = () => {
    const { triggers } = /** @type {Program} */ (replay.request("draft"));
    const { firings } = /** @type {Progress} */ (replay.request("progress"));
    if (shown !== JSON.stringify(triggers)) {
      shown = JSON.stringify(triggers);
      const cards = triggers.map((trigger) =>
        make("li", {}, make("p", {}, ...sentence(setting, trigger)), make("i")),
      );
      fill(element, ...cards);
    }
    for (const [index, tally] of element.querySelectorAll("i").entries())
      setText(tally, `×${firings[index] ?? 0}`);
  };
  return { element, refresh };
}
