import { frameCost, spread, time } from "../timing.js";

export const KEY = "Space";
export const HEAVIEST = { difficulty: "classic" };

/** @param {import("../../www/shell/types.js").GameModule} module */
export function measure({ start }) {
  const planned = start({ seed: "3" });
  const [inputs, hints] = [[], []];
  while (planned.status() === "playing") {
    hints.push(time(() => inputs.push(planned.suggest())));
    planned.step(inputs.at(-1));
  }
  const game = start({ seed: "3" });
  for (const input of inputs.splice(0, inputs.length - 30)) game.step(input);
  return {
    "a frame of the last 15 turns": frameCost(
      game,
      (frame) => frame % 30 === 0 && game.step(inputs.shift()),
      900,
    ),
    "a hint": spread(hints),
  };
}
