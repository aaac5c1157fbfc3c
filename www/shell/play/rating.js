// The pictures of an ending: the game's emblem, and how good the result was.

import { draw, make } from "../dom.js";
import { releaseUrl } from "../modules.js";

/** @import { Meter, Rating } from "../../types/core.js" */

export const STAR = "M12 2.2l2.9 6.1 6.7.9-4.9 4.6 1.2 6.7-5.9-3.3-5.9 3.3 1.2-6.7-4.9-4.6 6.7-.9z";

/** @param {HTMLDialogElement} dialog @param {string} game */
export function addEmblem(dialog, game) {
  const picture = make("img", { src: releaseUrl(`cards/${game}-emblem.svg`), alt: "" });
  picture.addEventListener("error", () => picture.remove());
  dialog.querySelector("header")?.prepend(make("div", { class: "emblem" }, picture));
}

/** @param {Meter} meter */
function meterView(meter) {
  // The figure beside it says the same in words.
  if ("progress" in meter)
    return make("progress", { max: 100, value: meter.progress, "aria-hidden": "true" });
  const stars = meter.stars.map((isEarned) =>
    draw("svg", { class: isEarned ? "earned" : "", viewBox: "0 0 24 23" }, draw("path", { d: STAR })),
  );
  const label = `${meter.stars.filter(Boolean).length} of ${stars.length} stars`;
  return make("div", { class: "marks", role: "img", "aria-label": label }, ...stars);
}

/** @param {Rating} rating */
export function ratingView({ figure, unit, meter, verdict, next }) {
  return make(
    "div",
    { class: "rating" },
    make("p", { class: "amount" }, make("b", {}, figure), " ", make("span", {}, unit)),
    make("div", { class: "grade" }, meter && meterView(meter), make("p", { class: "verdict" }, verdict)),
    next && make("p", { class: "next" }, next),
  );
}
