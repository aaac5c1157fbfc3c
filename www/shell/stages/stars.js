import { make } from "../dom.js";

/** A goal's star: large and green for the one that wins, blue for the rest. @param {number} goal @param {boolean} earned */
export function star(goal, earned) {
  const kind = goal === 0 ? "mandatory" : "optional";
  const label = `${kind} star, ${earned ? "earned" : "not earned"}`;
  return make("span", { class: `star ${kind}${earned ? " earned" : ""}`, role: "img", "aria-label": label });
}

/** @param {import("../../types/core.js").Stage} stage @param {number[]} earned */
export const starsOf = ({ goals }, earned) =>
  Array.from({ length: goals }, (_, goal) => star(goal, earned.includes(goal)));
