import { display } from "../display.js";
import { make } from "../dom.js";

/** @import { Cue } from "../../types/core.js" */

const SHOWN_MS = 2200;
const MOST_LINES = 3;
/** A sound panned further than this is shown with its side. */
const ASIDE = 0.3;

/** Sounds in words, over the foot of the canvas. A screen reader has the sounds themselves. */
export class Captions {
  element = make("div", { class: "captions", "aria-hidden": "true" });
  /** @type {Map<string, {line: HTMLElement, timer: number}>} Oldest first. */
  #shown = new Map();
  #canvas;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  /** @param {Cue[]} cues */
  show(cues) {
    if (!display.captions || cues.length === 0) return;
    const { left, width, bottom } = this.#canvas.getBoundingClientRect();
    this.element.style.setProperty("inset", `${bottom}px auto auto ${left + width / 2}px`);
    for (const { caption, pan } of cues) {
      // A sound that repeats keeps its line, so that the others do not jump about.
      const { line, timer } = this.#shown.get(caption) ?? { line: this.element.appendChild(make("p")) };
      clearTimeout(timer);
      line.textContent = `${pan < -ASIDE ? "← " : ""}${caption}${pan > ASIDE ? " →" : ""}`;
      this.#shown.delete(caption);
      this.#shown.set(caption, { line, timer: setTimeout(() => this.#drop(caption), SHOWN_MS) });
    }
    for (const caption of [...this.#shown.keys()].slice(0, -MOST_LINES)) this.#drop(caption);
  }

  /** @param {string} caption */
  #drop(caption) {
    clearTimeout(this.#shown.get(caption)?.timer);
    this.#shown.get(caption)?.line.remove();
    this.#shown.delete(caption);
  }
}
