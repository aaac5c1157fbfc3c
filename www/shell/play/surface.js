import { display } from "../display.js";
import { make } from "../dom.js";
import { onRelease } from "../input/releases.js";

/** @import { Frame, Pointer } from "../../types/core.js" */

const POINTER_PHASES = /** @type {const} */ ([
  ["pointerdown", "down"],
  ["pointermove", "move"],
  ["pointerup", "up"],
  ["pointercancel", "cancel"],
  ["pointerleave", "cancel"],
]);

/** The canvas, always one backing pixel to one device pixel. */
export class Surface {
  canvas = make("canvas", { role: "img", tabindex: -1 });
  context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
  /** @type {ResizeObserverSize | undefined} */
  #reported;
  #losses = 0;

  /** @param {AbortSignal} signal @param {() => void} onResize @param {(pointer: Pointer) => void} onPointer */
  constructor(signal, onResize, onPointer) {
    const observer = new ResizeObserver(([entry]) => {
      this.#reported = entry?.devicePixelContentBoxSize?.[0];
      onResize();
    });
    const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(this.canvas, { box: exact ? "device-pixel-content-box" : "content-box" });
    signal.addEventListener("abort", () => observer.disconnect());

    // A move to another screen can change the ratio and no size.
    const watchRatio = () => {
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, {
        once: true,
        signal,
      });
      onResize();
    };
    queueMicrotask(watchRatio);
    addEventListener("displaychange", onResize, { signal });

    const redrawSprites = () => {
      this.#losses += 1;
      onResize();
    };
    // When the graphics process restarts, the canvas and every sprite come back blank.
    this.canvas.addEventListener("contextrestored", redrawSprites);
    // Words that were drawn before their font came are in another.
    document.fonts.addEventListener("loadingdone", redrawSprites, { signal });
    this.#followPointers(signal, onPointer);
  }

  /** @param {AbortSignal} signal @param {(pointer: Pointer) => void} onPointer */
  #followPointers(signal, onPointer) {
    /** @type {Map<string | number, Pointer>} Those that came down on the canvas, and are still down. */
    const down = new Map();
    for (const [type, phase] of POINTER_PHASES) {
      this.canvas.addEventListener(type, (event) => {
        const id = event.pointerId;
        if (event.button > 0 || (phase === "up" && !down.has(id))) return;
        const pointer = {
          phase,
          x: event.offsetX,
          y: event.offsetY,
          touch: event.pointerType !== "mouse",
          id,
        };
        if (phase === "down") down.set(id, pointer);
        else if (phase !== "move") down.delete(id);
        onPointer(pointer);
      });
    }
    onRelease(signal, (source) => {
      const pointer = down.get(source);
      down.delete(source);
      if (pointer) onPointer({ ...pointer, phase: "cancel" });
    });
  }

  /** Fits the canvas, and completes a frame with the display settings.
   * @param {Pick<Frame, "time" | "blend" | "touch" | "switches">} moment @returns {Frame} */
  frame(moment) {
    const { reducedMotion, highContrast, captions, textSize } = display;
    // A game that draws captions of its own leaves them to the page's.
    const switches = captions ? [...moment.switches, "no_captions"] : moment.switches;
    return {
      ...this.fit(),
      ...moment,
      losses: this.#losses,
      switches,
      reducedMotion,
      highContrast,
      textScale: textSize / 100,
    };
  }

  /** Resizing wipes a canvas, so this is called just before drawing. */
  fit() {
    const ratio = devicePixelRatio;
    const box = this.canvas.getBoundingClientRect();
    /** The browser knows how it rounded, but reports wrongly while it emulates a device.
     * @param {number} length @param {number} [reported] */
    const pixels = (length, reported = 0) =>
      Math.max(1, Math.abs(reported - length * ratio) <= 1 ? reported : Math.round(length * ratio));
    const width = pixels(box.width, this.#reported?.inlineSize);
    const height = pixels(box.height, this.#reported?.blockSize);
    if (width !== this.canvas.width || height !== this.canvas.height)
      Object.assign(this.canvas, { width, height });
    return { width: width / ratio, height: height / ratio, ratio };
  }
}
