// What is measured alike for every game, inside the page.

import { percentile, time } from "./timing.js";

const TICKS_A_MINUTE = 3600;
/** A turn-based game is given a move every second. */
const TICKS_A_MOVE = 60;

/** @typedef {import("../www/shell/types.js").GameModule} GameModule */

/** The stored game is replayed, with every seat's view of every step. @param {GameModule} module @param {string} record */
export function stepsASecond({ restore }, record) {
  const game = restore(record);
  let [steps, spent] = [0, 0];
  while (spent < 1000) {
    spent += time(() => game.verify());
    steps += game.summary().steps;
  }
  game.free();
  return Math.round((steps / spent) * 1000);
}

/**
 * The pilot plays for an hour, game after game, drawn every second and saved every three.
 * @param {GameModule} module @param {WebAssembly.Memory} memory @param {import("../www/shell/types.js").Options} options
 */
export function memoryOverAnHour({ start, describe }, memory, options) {
  const context = Object.assign(document.createElement("canvas"), { width: 640, height: 360 }).getContext(
    "2d",
  );
  const ticksAStep = describe().pace === "turns" ? TICKS_A_MOVE : 1;
  const sizes = [];
  let [game, games] = [start({ ...options, seed: "1" }), 1];
  for (let tick = 0; tick < 60 * TICKS_A_MINUTE; tick += ticksAStep) {
    if (game.status() !== "playing") {
      game.free();
      game = start({ ...options, seed: `${(games++ % 3) + 1}` });
    }
    game.step(game.suggest());
    if (tick % 60 === 0) [game.render(context, { time: (tick * 1000) / 60 }), game.panel(), game.cues()];
    if (tick % 180 === 0) game.save();
    if ((tick + ticksAStep) % (20 * TICKS_A_MINUTE) === 0)
      sizes.push((memory.buffer.byteLength / 1e6).toFixed(1));
  }
  game.free();
  return `${sizes.join(", ")} MB after 20, 40 and 60 minutes`;
}

/** How the time of `work` grows from a small case to a large one, taken turn about. @template Case @param {[Case, Case]} cases @param {(it: Case) => unknown} work */
export function growth(cases, work, rounds = 9) {
  const pairs = Array.from({ length: rounds }, () => cases.map((it) => time(() => work(it))));
  const [small, large] = [0, 1].map((side) =>
    percentile(
      pairs.map((pair) => pair[side]),
      0.5,
    ),
  );
  return `${(large / small).toFixed(1)}× (${small.toFixed(1)} ms to ${large.toFixed(1)} ms)`;
}

/** How opening, verifying and saving grow from one record to another. @param {GameModule["restore"]} restore @param {[string, string]} records */
export function recordGrowth(restore, records) {
  const reopened = (record) => {
    const game = restore(record);
    [game.verify(), game.save(), game.free()];
  };
  return growth(records, reopened, 5);
}
