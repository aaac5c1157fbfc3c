// Opens a day's parts, and plays them worse than the pilot does.

import { ending, startIfBriefed } from "./arcade.js";
import { card } from "./front.js";
import { CATALOGUE, expect, ready } from "./test.js";

export const partCard = (page, id) => card(page, CATALOGUE.find((listing) => listing.id === id).title);

/** By way of a fresh page, as a visit on that day would be. */
export async function visitOn(page, date, route, landmark) {
  await page.clock.setFixedTime(date.includes("T") ? date : `${date}T12:00Z`);
  await page.goto("about:blank");
  await page.goto(route);
  await page.locator(landmark).waitFor();
}

export const today = (page, date) => visitOn(page, date, "#/today", ".today");
export const daily = (page, date, id = "garden") =>
  visitOn(page, date, `#/daily/${id}`, ".play, .notice-page");

/** Each gives the next input, from the game and the number of steps so far. They run in the page. */
const WORSE_PLAYERS = {
  garden: () => "resign",
  swamp(game) {
    const inputs = game
      .view()
      .legal.map(({ power, direction }) => ({ [power ? "power" : "move"]: direction }));
    return inputs.find((input) => JSON.stringify(input) !== JSON.stringify(game.suggest())) ?? inputs[0];
  },
  stickster: (game, steps) => (steps < 6000 ? game.suggest() : null),
  picoteras: (game, steps) => (steps < 10 ? { right: true } : game.suggest()),
  group(game) {
    const input = game.suggest();
    // The same order given twice only adds pieces.
    const idle = input?.run?.triggers.find(
      ({ event, conditions }) => event === "loop" && conditions.length === 0,
    );
    if (input?.run) input.run.triggers.unshift(idle);
    return input;
  },
};

export async function finishWorse(page, id) {
  await ready(page);
  await startIfBriefed(page);
  const player = `${WORSE_PLAYERS[id]}`.replace(/^\w+\(/, "function (");
  await page.evaluate(`{
    const game = window.curio.game.valueOf();
    for (let steps = 0; game.status() === "playing"; steps += 1) game.step((${player})(game, steps));
    window.curio.game.control({ press: { action: "result" } });
  }`);
  await expect(ending(page)).toBeVisible();
}
