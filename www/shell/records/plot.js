// One game's results in the order played, with a line through the best so far.

import { draw, fill, make } from "../dom.js";
import { amountOf, count, inWords } from "../scores.js";

/** @import { RankedResult } from "../types.js" */

const MOST_POINTS = 100;
const SIGNS = {
  won: "M-5 0a5 5 0 1 0 10 0 5 5 0 1 0-10 0",
  lost: "M-4-4l8 8m0-8l-8 8",
  assisted: "M0-6l6 6-6 6-6-6z",
};

/** Round figures that span some values, evenly spaced. @param {number[]} values */
function gridlines(values) {
  const least = Math.min(0, ...values);
  const most = Math.max(1, ...values);
  const magnitude = 10 ** Math.max(0, Math.floor(Math.log10((most - least) / 4)));
  const gap = magnitude * ([1, 2, 5].find((times) => times * magnitude * 4 >= most - least) ?? 10);
  const first = Math.floor(least / gap);
  const last = Math.ceil(most / gap);
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * gap);
}

/** @param {keyof typeof SIGNS} kind */
const sign = (kind) => draw("path", { class: `sign ${kind}`, d: SIGNS[kind] });

/** @param {number} time */
const day = (time) => new Date(time).toLocaleDateString([], { dateStyle: "medium" });

/** Places are in percent, so that words and signs keep their size at any width.
 * @param {RankedResult[]} history Oldest first. */
function plot(history) {
  const results = history.slice(-MOST_POINTS);
  const lines = gridlines(results.map(({ value }) => value));
  const bottom = lines[0] ?? 0;
  const top = lines.at(-1) ?? 1;
  const across = (/** @type {number} */ index) => `${(100 * (index + 0.5)) / results.length}%`;
  const down = (/** @type {number} */ value) => `${(100 * (top - value)) / (top - bottom)}%`;
  const grid = lines.flatMap((value) => [
    draw("line", { class: "grid", x2: "100%", y1: down(value), y2: down(value) }),
    draw(
      "text",
      { x: -8, y: down(value), dy: "0.35em", "text-anchor": "end" },
      (value / 10 ** (results[0]?.decimals ?? 0)).toLocaleString("en", { notation: "compact" }),
    ),
  ]);
  /** @type {RankedResult | undefined} */
  let best;
  const steps = history.flatMap((result, order) => {
    const before = best;
    const index = order - history.length + results.length;
    if (result.wasBest && result.assisted.length === 0) best = result;
    if (!best || !before || index < 1 || before.value > top || before.value < bottom) return [];
    const x1 = across(index - 1);
    const x2 = across(index);
    const y1 = down(before.value);
    const y2 = down(best.value);
    return [
      draw("line", { class: "best", x1, x2, y1, y2: y1 }),
      draw("line", { class: "best", x1: x2, x2, y1, y2 }),
    ];
  });
  const points = results.map((result, index) =>
    draw(
      "svg",
      { x: across(index), y: down(result.value) },
      draw("title", {}, `${inWords(result, result)}, ${day(result.finished)}`),
      sign(result.assisted.length > 0 ? "assisted" : result.won ? "won" : "lost"),
    ),
  );
  const [from, to] = [results[0], results.at(-1)].map((result) => day(result?.finished ?? 0));
  const summary = `${count(results.length, "game")} from ${from} to ${to}.${best ? ` The best is ${amountOf(best, best)}.` : ""}`;
  const dates = [
    draw("text", { y: "100%", dy: "1.7em" }, from),
    draw("text", { x: "100%", y: "100%", dy: "1.7em", "text-anchor": "end" }, to !== from && to),
  ];
  return draw("svg", { role: "img", "aria-label": summary }, ...grid, ...steps, ...points, ...dates);
}

/** Lists are plotted one at a time, since their figures do not compare.
 * @param {RankedResult[]} results Newest first. */
export function plotSection(results) {
  const lists = new Map(results.map(({ list, listName }) => [list, listName]));
  const options = [...lists].map(([value, label]) => make("option", { value }, label));
  const chooser = make("select", { "aria-label": "Games to plot", hidden: lists.size === 1 }, ...options);
  const chart = make("div", { class: "chart" });
  const aim = make("li");
  const show = () => {
    const history = results.filter(({ list }) => list === chooser.value).reverse();
    fill(chart, plot(history));
    fill(aim, history[0] && `${history[0].fewest ? "Fewer" : "More"} ${history[0].unit}s are better`);
  };
  chooser.addEventListener("change", show);
  show();
  /** @param {SVGElement} picture @param {string} words */
  const key = (picture, words) =>
    make("li", {}, draw("svg", { viewBox: "-8 -8 16 16", "aria-hidden": "true" }, picture), words);
  const legend = make(
    "ul",
    { class: "legend small" },
    aim,
    key(sign("won"), "Won"),
    key(sign("lost"), "Lost"),
    key(sign("assisted"), "Assisted"),
    key(draw("line", { class: "best", x1: -8, x2: 8 }), "Best so far"),
  );
  return { chooser, content: [chart, legend] };
}
