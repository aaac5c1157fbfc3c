import { play } from "./test.js";

/** A frame runs no more ticks than this. */
const MOST_TICKS = 6;

/** Opens a game whose time passes only as the returned function says. */
export async function playByTicks(page, link) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await play(page, link);
  return async (ticks) => {
    for (let left = ticks; left > 0; left -= MOST_TICKS)
      await page.clock.fastForward(Math.ceil((Math.min(left, MOST_TICKS) * 1000) / 60));
  };
}

/** The pilot plays on until there are pens to pick, or to the end. */
export const pilotToPick = (page) =>
  page.evaluate(() => {
    const game = window.curio.game.valueOf();
    while (game.status() === "playing" && game.suggest()?.pick === undefined) game.step(game.suggest());
  });

export const standToTheEnd = (page) =>
  page.evaluate(() => {
    const game = window.curio.game.valueOf();
    while (game.status() === "playing") game.step(null);
  });
