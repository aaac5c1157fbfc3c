// A game at rest as a picture, for the lists and covers that show one.

import { make } from "./dom.js";

/** @import { Frame } from "../types/core.js" */
/** @typedef {{width: number, height: number}} Size In CSS pixels. */
/** @typedef {(context: CanvasRenderingContext2D, frame: Partial<Frame>) => unknown} Draw */

export const THUMBNAIL = { width: 256, height: 136 };
const SHARPEST_RATIO = 2;

/** @param {Size} size */
export function blankPortrait({ width, height }) {
  const ratio = Math.min(SHARPEST_RATIO, Math.ceil(devicePixelRatio));
  return make("canvas", { width: width * ratio, height: height * ratio });
}

/** @param {HTMLCanvasElement} canvas @param {Size} size @param {Draw} draw */
export function drawPortrait(canvas, size, draw) {
  const frame = {
    ...size,
    ratio: canvas.width / size.width,
    time: 0,
    reducedMotion: true,
    switches: ["portrait"],
  };
  // Kept off the graphics card, which may lose it, since nothing would draw it again.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  draw(/** @type {CanvasRenderingContext2D} */ (context), frame);
  return canvas;
}

/** @param {Size} size @param {Draw} draw */
export const portrait = (size, draw) => drawPortrait(blankPortrait(size), size, draw);
