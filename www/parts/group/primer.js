// What the editor tells a newcomer: how a trigger reads, how the units move, and which pieces this level adds.

import { make } from "../../shell/api.js";

/** @import { Setting } from "../../types/group.js" */

/** Stands where the first trigger will. */
export function blankCard() {
  /** @param {string} kind @param {string} lead @param {string} words */
  const clause = (kind, lead, words) =>
    make("p", { class: `clause ${kind}` }, make("b", {}, lead), make("span", { class: "sentence" }, words));
  return make(
    "div",
    { class: "blank-card" },
    make("p", { class: "small" }, "A program is a list of triggers. Each says:"),
    clause("when", "When", "something happens to a unit,"),
    clause("conditions", "if", "its conditions hold,"),
    clause("actions", "do", "its actions."),
  );
}

/** @param {Setting} setting */
export const unitsPrimer = ({ abilities }) =>
  make(
    "section",
    { class: "extra-pieces" },
    make("h3", { class: "eyebrow" }, "The units on this level"),
    make("p", {}, abilities),
  );

/** A new event is otherwise seen only by opening a list. @param {Setting} setting */
export function extraPieces({ events, conditions, actions }) {
  const rows = Object.entries({ When: events, if: conditions, do: actions }).flatMap(([lead, pieces]) =>
    pieces
      .filter(({ extra }) => extra)
      .map(({ title, about }) =>
        make("li", {}, make("i", {}, lead), make("p", {}, make("b", {}, `${title}.`), ` ${about}`)),
      ),
  );
  return (
    rows.length > 0 &&
    make(
      "section",
      { class: "extra-pieces" },
      make("h3", { class: "eyebrow" }, "Extra pieces on this level"),
      make("ul", {}, ...rows),
    )
  );
}
