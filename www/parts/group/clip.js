// A clip of a solution: the run beside its program, taken by the browser's own recorder as it is drawn.

import { count, fileDialog, fill, make, Postcard } from "../../shell/api.js";
import { ask } from "./core.js";
import { sentence } from "./sentences.js";

/** @import { Game, PlayPage } from "../../shell/api.js" */
/** @import { Setting } from "../../types/group.js" */

/** Chat programs play the first most widely, and Firefox records only the last. */
const FORMATS = ["video/mp4;codecs=avc1", "video/mp4", "video/webm;codecs=vp9", "video/webm"];
const FRAMES_A_SECOND = 30;
const BITS_A_SECOND = 2_500_000;
const TICK_MS = 1000 / 60;
/** A longer run is sped up to fit. */
const LONGEST_MS = 15_000;
/** The victory stays on show for this long. */
const HOLD_MS = 1500;
/** On a slow device the clip slows down, so that the page does not stall. */
const LONGEST_FRAME_MS = 100;
/** A trigger stays lit for this long after it is obeyed. */
const FLASH_MS = 250;
const TEXT_SIZES = [34, 28, 23, 19, 16, 14, 12];

/** The winning run, about to take its first tick. @param {PlayPage} page */
function rerun(page) {
  const { game, module, setup } = page;
  const run = module.start({ ...game.options(), seed: game.summary().seed, rules: setup.earlierRules });
  const { groupSize } = ask(page, "progress");
  if (groupSize !== ask(run, "progress").groupSize) run.step({ group_size: groupSize });
  run.step({ run: ask(page, "draft") });
  return run;
}

class Frames {
  #run;
  #setting;
  #sentences;
  /** @type {{firings: number, at: number}[]} When each trigger was last obeyed. */
  #obeyed = [];

  /** @param {PlayPage} page @param {Setting} setting @param {Game} run */
  constructor(page, setting, run) {
    this.card = new Postcard(page.listing, 1);
    this.#run = run;
    this.#setting = setting;
    this.pieces = count(ask(page, "review").pieces, "piece");
    this.#sentences = ask(page, "draft").triggers.map((trigger) =>
      sentence(setting, trigger)
        .map((clause) => clause.textContent?.trim())
        .join(", "),
    );
  }

  /** @param {number} time In milliseconds. */
  draw(time) {
    const { card } = this;
    card.begin(this.#run, { time });
    card.write(`${this.#setting.level.name} · ${this.pieces}`, { size: 19, color: Postcard.MUTED });
    const isWon = this.#run.status() === "won";
    card.write(isWon ? "Solved" : "Running…", {
      size: 40,
      color: isWon ? Postcard.BRASS : Postcard.MUTED,
      isSerif: true,
      isBold: true,
    });
    card.skip(18);
    /** @param {number} size */
    const fits = (size) =>
      this.#sentences.reduce((sum, text) => sum + card.heightOf(text, { size }) + size * 0.7, 0) <= card.room;
    const size = TEXT_SIZES.find(fits) ?? Math.min(...TEXT_SIZES);
    const { firings } = ask(this.#run, "progress");
    for (const [index, text] of this.#sentences.entries()) {
      const last = this.#obeyed[index] ?? { firings: 0, at: -FLASH_MS };
      const obeyed = (firings[index] ?? 0) > last.firings ? { firings: firings[index] ?? 0, at: time } : last;
      this.#obeyed[index] = obeyed;
      card.write(text, { size, color: time - obeyed.at < FLASH_MS ? "#ffd75e" : undefined });
      card.skip(size * 0.7);
    }
  }
}

/** Plays the run to its victory and a little beyond, a frame at a time.
 * @param {Game} run @param {(time: number, ticks: number) => void} draw @param {number} speed @param {AbortSignal[]} signals Any of them stops it. */
async function playThrough(run, draw, speed, signals) {
  let [time, ticks, held] = [0, 0, 0];
  let before = await new Promise(requestAnimationFrame);
  while (held < HOLD_MS && !signals.some(({ aborted }) => aborted)) {
    const now = await new Promise(requestAnimationFrame);
    const elapsed = Math.min(now - before, LONGEST_FRAME_MS);
    before = now;
    time += elapsed;
    if (run.status() !== "playing") held += elapsed;
    for (; ticks * TICK_MS < time * speed && run.status() === "playing"; ticks += 1) run.step(null);
    draw(time, ticks);
  }
}

/** Records a canvas for as long as `perform` draws on it.
 * @param {HTMLCanvasElement} canvas @param {string} mimeType @param {() => Promise<void>} perform @returns {Promise<Blob>} */
async function record(canvas, mimeType, perform) {
  const stream = canvas.captureStream(FRAMES_A_SECOND);
  const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_A_SECOND });
  const recorded = new Promise((resolve) =>
    recorder.addEventListener("dataavailable", ({ data }) => resolve(data)),
  );
  // A hidden page draws no frames, which would leave a long still in the clip.
  const followThePage = () =>
    recorder.state !== "inactive" && (document.hidden ? recorder.pause() : recorder.resume());
  document.addEventListener("visibilitychange", followThePage);
  try {
    recorder.start();
    await perform();
  } finally {
    document.removeEventListener("visibilitychange", followThePage);
    recorder.stop();
    for (const track of stream.getTracks()) track.stop();
  }
  return recorded;
}

/** @param {PlayPage} page @param {Setting} setting @param {Game} run @param {string} mimeType */
async function film(page, setting, run, mimeType) {
  const { level } = setting;
  const { tick: length } = /** @type {{tick: number}} */ (page.game.view());
  const frames = new Frames(page, setting, run);
  frames.draw(0);
  const { canvas } = frames.card;
  const { status, offer, signal } = await fileDialog(page, "Share a clip", canvas, `A run of ${level.name}`);
  const progress = make("progress", { max: length, value: 0, "aria-label": "Recording" });
  fill(status, "Recording… ", progress);
  /** @param {number} time @param {number} ticks */
  const draw = (time, ticks) => {
    frames.draw(time);
    progress.value = ticks;
  };
  const speed = Math.max(1, (length * TICK_MS) / LONGEST_MS);
  const clip = await record(canvas, mimeType, () => playThrough(run, draw, speed, [signal, page.signal]));
  const [type = mimeType] = mimeType.split(";");
  if (clip.size === 0) fill(status, "The browser’s recorder gave nothing. Please try again.");
  else offer(new File([clip], `group-${level.id || "level"}.${type.replace("video/", "")}`, { type }));
}

/** @param {PlayPage} page @param {Setting} setting */
export async function offerClip(page, setting) {
  const mimeType = FORMATS.find((format) => window.MediaRecorder?.isTypeSupported(format));
  if (!mimeType) throw new Error("this browser cannot record a clip");
  const run = page.guarded(() => rerun(page));
  if (run) await film(page, setting, run, mimeType).finally(() => run.free());
}
