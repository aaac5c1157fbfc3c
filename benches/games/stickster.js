import { frameCost, time } from "../timing.js";

export const KEY = "a";

/** @param {import("../../www/shell/types.js").GameModule} module */
export function measure({ start }) {
  const play = (game, ticks) => {
    for (let tick = 0; tick < ticks; tick += 1) game.step(game.suggest());
  };
  const frameAfter = (options, ticks) => {
    const game = start({ seed: "1", ...options });
    play(game, ticks);
    return frameCost(game, () => play(game, 1), 900);
  };
  const [whole, shown] = [start({ seed: "1", bots: 7 }), start({ seed: "1", bots: 7 })];
  const round = time(() => play(whole, 36_000));
  play(shown, 18_000);
  return {
    "a ten-minute round of eight, undrawn": `${(round / 1000).toFixed(2)} s`,
    "saving that round": `${time(() => whole.save()).toFixed(1)} ms, ${Math.round(whole.save().length / 1000)} KB`,
    "a hint": `${time(() => shown.hint()).toFixed(1)} ms`,
    "a frame, halfway through it": frameCost(shown, () => play(shown, 1), 900),
    "a frame of a Descent for four": frameAfter({ mode: "descent", bots: 3 }, 3000),
    "a frame of a Skirmish for four": frameAfter({ mode: "skirmish", bots: 3 }, 3000),
    "a frame as the Stickster": frameAfter({ mode: "skirmish", monster: true, bots: 3 }, 3000),
  };
}
