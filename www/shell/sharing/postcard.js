// The layout of a picture or a clip: the board, and beside it a column of words in the game's colours.

import { make } from "../dom.js";
import { siteAddress } from "../site.js";

/** @import { Frame } from "../../types/core.js" */
/** @import { Game, Listing } from "../types.js" */
/** @typedef {{size: number, color?: string, isSerif?: boolean, isBold?: boolean}} Lettering */

const WIDTH = 1280;
const HEIGHT = 720;
const BOARD_WIDTH = 880;
const MARGIN = 36;
const LEFT = BOARD_WIDTH + MARGIN;
const COLUMN = WIDTH - LEFT - MARGIN;
const LINE_HEIGHT = 1.22;
/** The column's words stop above the site's name. */
const FOOT = HEIGHT - 104;

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

export class Postcard {
  static MUTED = "#f4ecdcb8";
  static BRASS = "#e2b865";
  #listing;
  #ratio;
  #board;
  #pen;
  #style = getComputedStyle(document.documentElement);
  /** The top of the next thing in the column. */
  #top = 0;

  /** @param {Listing} listing @param {number} ratio Pixels to each unit of the layout. */
  constructor(listing, ratio) {
    this.#listing = listing;
    this.#ratio = ratio;
    this.#board = make("canvas", { width: BOARD_WIDTH * ratio, height: HEIGHT * ratio });
    this.canvas = make("canvas", { width: WIDTH * ratio, height: HEIGHT * ratio });
    this.#pen = contextOf(this.canvas);
    this.#pen.scale(ratio, ratio);
    this.#pen.textBaseline = "top";
  }

  /** Draws the board, and a column that is empty but for the game's name and the site's.
   * @param {Game} game @param {Partial<Frame>} frame */
  begin(game, frame) {
    const pen = this.#pen;
    const { title, colors } = this.#listing;
    game.render(contextOf(this.#board), { ...frame, width: BOARD_WIDTH, height: HEIGHT, ratio: this.#ratio });
    pen.drawImage(this.#board, 0, 0, BOARD_WIDTH, HEIGHT);
    pen.fillStyle = colors.panel ?? "";
    pen.fillRect(BOARD_WIDTH, 0, WIDTH - BOARD_WIDTH, HEIGHT);
    pen.fillStyle = Postcard.BRASS;
    pen.fillRect(BOARD_WIDTH, 0, 2, HEIGHT);
    pen.font = this.#font({ size: 28, isSerif: true, isBold: true });
    pen.fillText("Curio Arcade", LEFT, FOOT + 16);
    pen.fillStyle = Postcard.MUTED;
    pen.font = this.#font({ size: 17 });
    pen.fillText(siteAddress().replace(/^\w+:\/\/|\/(index\.html)?$/g, ""), LEFT, FOOT + 52, COLUMN);
    this.#top = MARGIN + 4;
    this.write(title, { size: 27, color: colors.accent, isSerif: true, isBold: true });
  }

  /** @param {Lettering} lettering */
  #font({ size, isSerif, isBold }) {
    return `${isBold ? 600 : 400} ${size}px ${this.#style.getPropertyValue(isSerif ? "--serif" : "--sans")}`;
  }

  /** The height that is left in the column. */
  get room() {
    return FOOT - this.#top;
  }

  /** @param {number} height */
  skip(height) {
    this.#top += height;
  }

  /** @param {string} text @param {Lettering} lettering */
  #wrap(text, lettering) {
    this.#pen.font = this.#font(lettering);
    /** @type {string[]} */
    const lines = [];
    for (const word of text.split(" ").filter(Boolean)) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && this.#pen.measureText(longer).width <= COLUMN) lines.splice(-1, 1, longer);
      else lines.push(word);
    }
    return lines;
  }

  /** @param {string} text @param {Lettering} lettering */
  heightOf(text, lettering) {
    return this.#wrap(text, lettering).length * lettering.size * LINE_HEIGHT;
  }

  /** Wraps the words to the column. If they do not fit in it, they are left out.
   * @param {string} text @param {Lettering} lettering */
  write(text, lettering) {
    if (this.heightOf(text, lettering) > this.room) return;
    this.#pen.fillStyle = lettering.color ?? "#f4ecdc";
    for (const line of this.#wrap(text, lettering)) {
      this.#pen.fillText(line, LEFT, this.#top, COLUMN);
      this.skip(lettering.size * LINE_HEIGHT);
    }
  }

  /** A row of one shape, each filled or only outlined.
   * @param {string} path An SVG path in a square of 24. @param {boolean[]} filled */
  stamp(path, filled) {
    const pen = this.#pen;
    const side = Math.min(56, COLUMN / filled.length);
    for (const [index, isFilled] of filled.entries()) {
      pen.save();
      pen.translate(LEFT + index * side, this.#top);
      pen.scale(side / 25, side / 25);
      Object.assign(pen, { fillStyle: "#ffd45e", strokeStyle: Postcard.MUTED, lineJoin: "round" });
      if (isFilled) pen.fill(new Path2D(path));
      else pen.stroke(new Path2D(path));
      pen.restore();
    }
    this.skip(side);
  }
}
