import { make } from "../../shell/dom.js";

/** A goal's star: green and ringed for the mandatory one, blue for the rest. @param {number} goal @param {boolean} earned */
export function star(goal, earned) {
  const kind = goal === 0 ? "mandatory" : "optional";
  const label = `${kind} star, ${earned ? "earned" : "not earned"}`;
  return make("span", { class: `star ${kind}${earned ? " earned" : ""}`, role: "img", "aria-label": label });
}
