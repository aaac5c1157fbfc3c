import { frameCost, seekCost, spread, time } from "../timing.js";

const YEAR = 60;
const FASTEST = 16;

/** The pilot's inputs for 2,000 years, flying on from each victory. */
function longVoyage(start, options) {
  const [game, inputs] = [start(options), []];
  while (game.status() === "playing" && inputs.length < 2000 * YEAR + 8) {
    const input = game.suggest();
    inputs.push(input.decision ? { decision: "continue" } : input);
    game.step(inputs.at(-1));
  }
  return { game, inputs };
}

/** The step after which most drones are in the picture. */
function busiest(game, inputs) {
  let best = { drones: 0, step: 0 };
  inputs.forEach((input, step) => {
    game.step(input);
    if (step % YEAR > 0) return;
    const drones = game.view().swarms.reduce((sum, { drones, range }) => sum + (range < 12 ? drones : 0), 0);
    if (drones > best.drones) best = { drones, step };
  });
  return best;
}

/** @param {import("../../www/shell/types.js").GameModule} module */
export function measure({ start }) {
  let options, voyage;
  for (let seed = 1; !voyage || voyage.game.view().year < 2000; seed += 1) {
    options = { seed: `${seed}`, size: 100 };
    voyage = longVoyage(start, options);
  }
  const { inputs } = voyage;
  const played = (steps) => {
    const game = start(options);
    for (const input of inputs.slice(0, steps)) game.step(input);
    return game;
  };
  const simulated = time(() => played(inputs.length));
  const { drones, step } = busiest(start(options), inputs);

  /** Frames that cross the busiest moment, at a speed that is pressed for again whenever it drops. */
  const frames = (speed) => {
    let next = Math.max(0, Math.min(step - 150 * speed, inputs.length - 300 * speed));
    const game = played(next);
    return frameCost(game, () => {
      for (let tick = 0; tick < speed; tick += 1) {
        while (game.speed() > 0 && game.speed() < speed) game.control({ press: { action: "fast" } });
        game.step(inputs[next++]);
      }
      game.panel();
    });
  };
  const repeated = (call) => spread(Array.from({ length: 30 }, () => time(call)));
  return {
    [`2,000 years of size 100, seed ${options.seed}, without drawing`]: `${simulated.toFixed(0)} ms`,
    [`a frame at ×1, with ${drones} drones near`]: frames(1),
    "a frame at ×16, through the same scene": frames(FASTEST),
    [`a save in year 2,000 (${Math.round(voyage.game.save().length / 1000)} KB)`]: repeated(() =>
      voyage.game.save(),
    ),
    "a seek anywhere in its replay, drawn": seekCost(voyage.game),
    "a hint": repeated(() => voyage.game.hint()),
  };
}
