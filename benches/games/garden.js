import { flown, frameCost, spread } from "../timing.js";

export const KEY = "Space";

/** @param {import("../../www/shell/types.js").GameModule} module */
export function measure({ start }) {
  /** Gives the cost of a frame over a game's last 30 steps, at two a second. @param {Record<string, unknown>} options */
  const ending = (options) => {
    const { inputs, hints, steps } = flown(start(options));
    const game = start(options);
    for (const input of inputs.splice(0, inputs.length - 30)) game.step(input);
    const frames = frameCost(game, (frame) => frame % 30 === 0 && game.step(inputs.shift()), 900);
    return { frames, hints, steps };
  };
  const classic = ending({ seed: "3" });
  const duel = ending({ mode: "duel", foe: 5, seed: "1" });
  const puzzles = Array.from({ length: 460 }, (_, index) =>
    start({ mode: "puzzle", puzzle: index < 40 ? index + 1 : 0, seed: String(index) }),
  );
  return {
    "a frame of the last 15 turns": classic.frames,
    "a frame of a duel's last 15 turns": duel.frames,
    "a hint": spread(classic.hints),
    "a hint in a duel": spread(duel.hints),
    "a step with the master's reply": spread(duel.steps),
    "a hint in a puzzle": spread(puzzles.flatMap((puzzle) => flown(puzzle).hints)),
  };
}
