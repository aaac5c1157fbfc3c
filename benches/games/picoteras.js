import { growth, recordGrowth } from "../common.js";
import { frameCost, seekCost, spread, time } from "../timing.js";

export const KEY = "ArrowLeft";
export const KEY_OF_MODE = { odyssey: "v" };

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
export function measure({ start, restore }) {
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
  const sized = [60, 100].map((size) => ({
    size,
    inputs: longVoyage(start, { ...options, size }).inputs.slice(0, 300 * YEAR),
  }));
  const flown = ({ size, inputs }) => {
    const game = start({ ...options, size });
    for (const input of inputs) game.step(input);
    game.free();
  };
  const records = [played(200 * YEAR).save(), voyage.game.save()];
  const repeated = (call) => spread(Array.from({ length: 30 }, () => time(call)));
  /** Frames of the pilot's play in a mode, from the first moment that passes a test. */
  const framesFrom = (options, isReached) => {
    const game = start(options);
    for (let step = 0; step % 10 > 0 || !isReached(game.view()); step += 1) game.step(game.suggest());
    return frameCost(game, () => [game.step(game.suggest()), game.panel()]);
  };
  const isHunted = ({ odyssey, swarms }) =>
    odyssey.region > 0 && swarms.some(({ stance }) => stance === "hunting");
  return {
    "a frame of the last trial, by its pulsar": framesFrom(
      { mode: "trial", trial: 24 },
      ({ clock }) => clock >= 1100,
    ),
    "a frame of a hunt in an odyssey's second region": framesFrom({ mode: "odyssey", seed: "1" }, isHunted),
    "a frame as the view closes in": framesFrom({ seed: "1" }, ({ habitat }) => habitat.assist),
    [`2,000 years of size 100, seed ${options.seed}, without drawing`]: `${simulated.toFixed(0)} ms`,
    [`a frame at ×1, with ${drones} drones near`]: frames(1),
    "a frame at ×16, through the same scene": frames(FASTEST),
    [`a save in year 2,000 (${Math.round(voyage.game.save().length / 1000)} KB)`]: repeated(() =>
      voyage.game.save(),
    ),
    "300 years, from size 60 to 100 (2.8× the area)": growth(sized, flown),
    "opening, verifying and saving a record, from 200 to 2,000 years (10× is linear)": recordGrowth(
      restore,
      records,
    ),
    "only flying those same years, in which the swarms multiply": growth(
      [200 * YEAR, inputs.length],
      (steps) => played(steps).free(),
      5,
    ),
    "a seek anywhere in its replay, drawn": seekCost(voyage.game),
    "a hint": repeated(() => voyage.game.hint()),
  };
}
