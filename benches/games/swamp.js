import { flown, frameCost, spread } from "../timing.js";

export const KEY = "ArrowUp";
export const KEY_OF_MODE = { puzzle: "ArrowLeft" };

/** @param {import("../../www/shell/types.js").GameModule} module */
export function measure({ start }) {
  /** Gives the cost of a frame over the next 30 of a game's last turns, with `rest` frames from one to the next.
   * @param {Record<string, unknown>} options @param {number} last */
  const ending = (options, last) => {
    const { inputs, hints } = flown(start(options));
    const game = start(options);
    for (const input of inputs.splice(0, inputs.length - last)) game.step(input);
    /** @param {number} rest */
    const turns = (rest) =>
      frameCost(game, (frame) => frame % rest === 0 && game.step(inputs.shift()), 30 * rest);
    return { turns, hints };
  };
  const classic = ending({ seed: "1" }, 60);
  const haunt = ending({ mode: "haunt", rank: 4, seed: "1" }, 60);
  const puzzles = Array.from({ length: 30 }, (_, index) => start({ mode: "puzzle", puzzle: index + 1 }));
  return {
    "a frame, at six turns a second": classic.turns(10),
    "a frame of the last 30 turns, at two a second": classic.turns(30),
    "a frame of a Haunt, at six turns a second": haunt.turns(10),
    "a frame of its last 30 turns, at two a second": haunt.turns(30),
    "a hint": spread(classic.hints),
    "a hint in a Haunt": spread(haunt.hints),
    "a hint in a puzzle": spread(puzzles.flatMap((puzzle) => flown(puzzle).hints)),
  };
}
