import { draw, make } from "../dom.js";

/** @import { StageMedal } from "../../types/core.js" */
/** @import { MedalState } from "./progress.js" */

const MEDAL_STATES = { earned: "earned", helped: "earned with help", unearned: "not earned" };

/** A goal's star: large and green for the one that wins, blue for the rest. @param {number} goal @param {boolean} earned */
export function star(goal, earned) {
  const kind = goal === 0 ? "mandatory" : "optional";
  const label = `${kind} star, ${earned ? "earned" : "not earned"}`;
  return make("span", { class: `star ${kind}${earned ? " earned" : ""}`, role: "img", "aria-label": label });
}

/** @param {import("../../types/core.js").Stage} stage @param {number[]} earned */
export const starsOf = ({ goals }, earned) =>
  Array.from({ length: goals }, (_, goal) => star(goal, earned.includes(goal)));

/** @param {StageMedal} medal @param {MedalState} state */
export function stageMedal({ label, emblem }, state) {
  const name = `${label} medal, ${MEDAL_STATES[state]}`;
  return draw(
    "svg",
    { class: `stage-medal ${state}`, viewBox: "0 0 24 24", role: "img", "aria-label": name },
    draw("circle", { cx: "12", cy: "12", r: "11" }),
    draw("path", { d: emblem }),
  );
}

/** Nothing, if there are none to earn. @param {[StageMedal, MedalState][]} medals */
export const medalRow = (medals) =>
  medals.length > 0 && make("span", { class: "stage-medals" }, ...medals.map((it) => stageMedal(...it)));
