// A program's triggers as sentences.

import { make } from "../../shell/api.js";

/** @import { Piece, Trigger } from "../../types/group.js" */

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

/** @param {Record<"events" | "conditions" | "actions", Piece[]>} pieces @param {Trigger} trigger */
export function sentence({ events, conditions, actions }, trigger) {
  /** @param {string} lead @param {string} words */
  const clause = (lead, words) => make("span", {}, make("b", {}, lead), ` ${words} `);
  return [
    clause("When", phrase(events, trigger.event, trigger)),
    ...trigger.conditions.map((it, index) => clause(index ? "and" : "if", phrase(conditions, it.type, it))),
    ...trigger.actions.map((it, index) => clause(index ? "then" : "do", phrase(actions, it.type, it))),
  ];
}
