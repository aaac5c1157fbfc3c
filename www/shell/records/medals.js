// A collection of medals, most of them won by a trophy that some result holds.

import { draw, make } from "../dom.js";

/** @import { Collection } from "../play/part.js" */
/** @import { MedalState } from "../stages/progress.js" */
/** @import { Result } from "../types.js" */

/**
 * @typedef {object} Medal
 * @property {string} title
 * @property {string} about How to earn it.
 * @property {string} emblem An SVG path in a square of 24.
 * @property {(result: Result) => boolean} [isEarnedBy]
 * @property {MedalState} [state] In place of that, for one that takes many games.
 */

/** @param {string} trophy @returns {(result: Result) => boolean} */
export const holding = (trophy) => (result) => result.trophies.includes(trophy);

const WORDS = { earned: "Earned", helped: "Earned with help", unearned: "Not yet" };

/** @param {Result[]} earners @returns {MedalState} */
function stateOf(earners) {
  if (earners.some(({ assisted }) => assisted.length === 0)) return "earned";
  return earners.length > 0 ? "helped" : "unearned";
}

/** @param {string} title @param {Medal[]} medals @param {Result[]} results @returns {Collection} */
export function medalCollection(title, medals, results) {
  const items = medals.map(({ title, about, emblem, isEarnedBy, state: given }) => {
    const state = given ?? stateOf(results.filter((result) => isEarnedBy?.(result)));
    const picture = draw(
      "svg",
      { viewBox: "-8 -8 40 40", "aria-hidden": "true" },
      draw("path", { d: emblem }),
    );
    return make(
      "li",
      { class: state },
      picture,
      make("b", {}, title),
      make("span", { class: "small" }, about),
      make("em", {}, WORDS[state]),
    );
  });
  const earned = items.filter((item) => item.matches(".earned")).length;
  return {
    title,
    tally: `${earned} of ${medals.length}`,
    element: make("ul", { class: "medals" }, ...items),
  };
}
