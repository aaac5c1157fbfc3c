// A collection of medals, each won by a trophy that some result holds.

import { draw, make } from "../dom.js";

/** @import { Collection } from "../play/part.js" */
/** @import { Result } from "../types.js" */

/**
 * @typedef {object} Medal
 * @property {string} title
 * @property {string} about How to earn it.
 * @property {string} emblem An SVG path in a square of 24.
 * @property {(result: Result) => boolean} isEarnedBy
 */

/** @param {string} trophy @returns {Medal["isEarnedBy"]} */
export const holding = (trophy) => (result) => result.trophies.includes(trophy);

/** @param {string} title @param {Medal[]} medals @param {Result[]} results @returns {Collection} */
export function medalCollection(title, medals, results) {
  const items = medals.map(({ title, about, emblem, isEarnedBy }) => {
    const earners = results.filter(isEarnedBy);
    const [state, words] = earners.some(({ assisted }) => assisted.length === 0)
      ? ["earned", "Earned"]
      : earners.length > 0
        ? ["helped", "Earned with help"]
        : ["unearned", "Not yet"];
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
      make("em", {}, words),
    );
  });
  const earned = items.filter((item) => item.matches(".earned")).length;
  return {
    title,
    tally: `${earned} of ${medals.length}`,
    element: make("ul", { class: "medals" }, ...items),
  };
}
