import { frameCost, spread, time } from "../timing.js";

export const KEY = "ArrowUp";
export const HEAVIEST = {};

/** @param {import("../../www/shell/types.js").GameModule} module */
export function measure({ start }) {
  const planned = start({ seed: "1" });
  const [inputs, hints] = [[], []];
  while (planned.status() === "playing") {
    hints.push(time(() => inputs.push(planned.suggest())));
    planned.step(inputs.at(-1));
  }
  const game = start({ seed: "1" });
  for (const input of inputs.splice(0, inputs.length - 60)) game.step(input);
  /** @param {number} rest Frames from one turn to the next. */
  const turns = (rest) =>
    frameCost(game, (frame) => frame % rest === 0 && game.step(inputs.shift()), 30 * rest);
  return {
    "a frame, at six turns a second": turns(10),
    "a frame of the last 30 turns, at two a second": turns(30),
    "a hint": spread(hints),
  };
}
