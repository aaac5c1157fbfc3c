import { fill, make } from "../dom.js";

/** @import { ReplayPage } from "./replay-page.js" */

/** A count of steps, which a game may take several of to a turn; or minutes and seconds. @param {number} position @param {"turns" | "ticks"} pace */
export function positionInWords(position, pace) {
  if (pace === "turns") return `Step ${position}`;
  const seconds = Math.floor(position / 60);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** @param {import("../../types/core.js").ReplayInfo} info @param {"turns" | "ticks"} pace */
export function progressInWords({ position, length }, pace) {
  return `${positionInWords(position, pace)} of ${pace === "turns" ? length : positionInWords(length, pace)}`;
}

/** While a replay plays, the thumb moves in this many steps, since each has the page laid out again. */
const THUMB_STEPS = 500;

/** A slider through the whole replay, marked with its key events. */
export class Timeline {
  #slider = make("input", { type: "range", min: 0, max: 0, value: 0, "aria-label": "Timeline" });
  #marks = make("div", { class: "marks", "aria-hidden": "true" });
  element = make("div", { class: "timeline" }, this.#marks, this.#slider);
  #page;
  #shown = "";

  /** @param {ReplayPage} page */
  constructor(page) {
    this.#page = page;
    this.#slider.addEventListener("pointerdown", () => page.pause());
    this.#slider.addEventListener("input", () => {
      this.#shown = "";
      page.seek(this.#slider.valueAsNumber);
    });
  }

  show() {
    const { info, pace, playing, destination: position } = this.#page;
    const { length, moments } = info;
    const words = progressInWords(info, pace);
    const place = playing
      ? `about ${Math.round((THUMB_STEPS * position) / length)}`
      : `${position} ${length}`;
    const state = `${words} ${place} ${moments.length}`;
    if (state === this.#shown) return;
    this.#shown = state;
    if (this.#marks.childElementCount !== moments.length) {
      const marks = moments.map(([at, { kind }]) => {
        const mark = make("i", { class: `mark ${kind}` });
        mark.style.setProperty("--at", `${at}`);
        return mark;
      });
      fill(this.#marks, ...marks);
    }
    this.#marks.style.setProperty("--length", `${length || 1}`);
    this.#slider.style.setProperty("--share", `${position / (length || 1)}`);
    Object.assign(this.#slider, { max: length, value: position });
    this.#slider.setAttribute("aria-valuetext", words);
  }
}
