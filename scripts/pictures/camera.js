// Runs in the page. Plays a scene with a game's own module, and frames what its screen draws.

const TICKS_PER_SECOND = 60;

/** @param {string} id @param {import("./scenes.js").Scene} scene */
async function begin(id, { options, until = "true" }) {
  const module = await import(new URL(`${id}.js`, location.href).href);
  await module.default();
  const game = module.start(options);
  const isTheMoment = new Function("view", `return ${until}`);
  while (!isTheMoment(game.view())) game.step(game.suggest());
  return { game, isRealTime: module.describe().pace === "ticks" };
}

/** Gives each frame as a PNG's data address.
 * @param {string} id @param {import("./scenes.js").Scene} scene
 * @param {{width: number, height: number, frames: number, fps: number}} film */
export async function shoot(id, scene, { width, height, frames, fps }) {
  const { game, isRealTime } = await begin(id, scene);
  const { screen, crop, panTo = crop, speed = 1, secondsPerMove = 0.5 } = scene;
  const ratio = width / crop.width;
  const whole = new OffscreenCanvas(Math.ceil(screen.width * ratio), Math.ceil(screen.height * ratio));
  const framed = Object.assign(document.createElement("canvas"), { width, height });
  /** @param {number} time */
  const draw = (time) =>
    game.render(whole.getContext("2d"), { ...screen, ratio, time, switches: scene.switches });
  const stepsPerSecond = isRealTime ? TICKS_PER_SECOND * speed : 1 / secondsPerMove;

  // What was played to reach the moment has left animations, which run out first.
  const SETTLE_MS = 6000;
  for (let time = 0; time < SETTLE_MS; time += 100) draw(time);
  const pictures = [];
  let steps = 0;
  for (let frame = 0; frame < frames; frame += 1) {
    const seconds = frame / fps;
    for (; steps < seconds * stepsPerSecond && game.status() === "playing"; steps += 1)
      game.step(game.suggest());
    draw(SETTLE_MS + seconds * 1000);
    const share = (1 - Math.cos((Math.PI * frame) / frames)) / 2;
    const [x, y] = ["x", "y"].map((axis) => (crop[axis] + (panTo[axis] - crop[axis]) * share) * ratio);
    framed.getContext("2d").drawImage(whole, -Math.round(x), -Math.round(y));
    pictures.push(framed.toDataURL());
  }
  game.free();
  return pictures;
}
