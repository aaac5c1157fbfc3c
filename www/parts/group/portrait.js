// A level at rest as a picture, for the lists and covers that show one.

import { make } from "../../shell/dom.js";

/** @import { Frame } from "../../shell/types.js" */

export const THUMBNAIL = { width: 256, height: 136 };

/** @param {{width: number, height: number}} size
 * @param {(context: CanvasRenderingContext2D, frame: Frame) => unknown} draw */
export function portrait(size, draw) {
  const ratio = Math.min(2, Math.ceil(devicePixelRatio));
  const canvas = make("canvas", { width: size.width * ratio, height: size.height * ratio });
  const frame = {
    ...size,
    ratio,
    time: 0,
    blend: 1,
    reducedMotion: true,
    touch: false,
    switches: ["portrait"],
  };
  // Kept off the graphics card, which may lose it, since nothing would draw it again.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  draw(/** @type {CanvasRenderingContext2D} */ (context), frame);
  return canvas;
}
