// Measuring, inside the page.

const [WIDTH, HEIGHT] = [1280, 720];

/** Milliseconds that a call takes. @param {() => unknown} call */
export function time(call) {
  const start = performance.now();
  call();
  return performance.now() - start;
}

/** @param {number[]} times @param {number} share */
export function percentile(times, share) {
  return times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)];
}

/** @param {number[]} times */
export function spread(times) {
  return `median ${percentile(times, 0.5).toFixed(1)} ms, worst ${percentile(times, 1).toFixed(1)} ms`;
}

/** @param {CanvasRenderingContext2D} context */
function baseline(context) {
  for (let square = 0; square < 2500; square += 1) {
    context.fillStyle = square % 2 ? "#246" : "#c84";
    context.fillRect((square % 80) * 16, Math.floor(square / 80) * 16, 15, 15);
  }
}

/**
 * Times step, render and raster at 1280×720, turn about with the baseline so that both meet the same noise.
 * @param {{render(context: CanvasRenderingContext2D, frame: object): unknown}} game
 * @param {(frame: number) => unknown} advance Plays one frame's worth of the game.
 */
export function frameCost(game, advance, frames = 300) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  /** @param {() => unknown} draw */
  const rastered = (draw) => time(() => [draw(), context.getImageData(0, 0, 1, 1)]);
  game.render(context, { time: 0 });
  const pairs = Array.from({ length: frames }, (_, frame) => [
    rastered(() => [advance(frame), game.render(context, { time: (frame * 1000) / 60 })]),
    rastered(() => baseline(context)),
  ]);
  const [ours, base] = [0, 1].map((side) =>
    percentile(
      pairs.map((pair) => pair[side]),
      0.95,
    ),
  );
  return `${ours.toFixed(1)} ms, ${(ours / base).toFixed(2)}× the baseline's ${base.toFixed(1)} ms (95th percentile)`;
}

/** Loads a game's replay as the page does, then times seeks all over it, each with its picture. */
export function seekCost(game, seeks = 200) {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext("2d", { alpha: false });
  const replay = game.replay();
  const { length } = replay.reel();
  const loaded = time(() => replay.seek(length));
  replay.render(context);
  // Steps of the golden ratio fall evenly, and never twice in one place.
  const places = Array.from({ length: seeks }, (_, index) => Math.floor(((index * 0.618034) % 1) * length));
  const times = places.map((place) =>
    time(() => [replay.seek(place), replay.render(context), context.getImageData(0, 0, 1, 1)]),
  );
  return `${spread(times)}, after loading for ${loaded.toFixed(0)} ms`;
}

/** Has the pilot play a whole game, and times each of its choices and each step.
 * @param {import("../www/shell/types.js").Game} game */
export function flown(game) {
  const [inputs, hints, steps] = [[], [], []];
  while (game.status() === "playing") {
    hints.push(time(() => inputs.push(game.suggest())));
    steps.push(time(() => game.step(inputs.at(-1))));
  }
  return { inputs, hints, steps };
}
