// A Group Puzzle level of many sheets, and ways to play one.

import { MOVE_RIGHT } from "./programs.js";
import { linkHolding } from "./workshop.js";

/** A floor with a door on it. */
const sheet = (door) => ({
  view: [0, -2, 20, 7],
  kill_y: -1.5,
  spawners: [{ at: [4, 1], period: 1 }],
  terrain: [
    {
      type: "polyline",
      points: [
        [0, 0],
        [12, 0],
      ],
    },
  ],
  finishes: [{ rect: [door, 0, 1, 2] }],
});

/** Rolling right wins the first two, and falls off the third. */
export const THREE_SHEETS = {
  version: 1,
  name: "Three",
  look: "sheets",
  engine: { group_size: 1 },
  goals: [{ text: "Get home", save: 1, solution: { program: { version: 1, triggers: [MOVE_RIGHT] } } }],
  ...sheet(6),
  sheets: [sheet(9), sheet(1)],
};

export async function playLevel(page, level) {
  await page.goto(linkHolding(JSON.stringify({ level })));
  await page.locator(".level-cover .primary").click();
  await page.locator(".editor").waitFor();
}

/** Starts the green goal's solution, and plays this many ticks of it at once. */
export const runSolution = (page, ticks) =>
  page.evaluate((count) => {
    const { game } = window.curio;
    game.step(game.suggest());
    for (let tick = 0; tick < count; tick += 1) game.step(null);
  }, ticks);
