// Writing programs in Group Puzzle's editor.

import { button } from "./test.js";

export const MOVE_RIGHT = { event: "loop", conditions: [], actions: [{ type: "move", direction: "right" }] };

export const trigger = (page, number) => page.getByRole("group", { name: `Trigger ${number}`, exact: true });
export const triggers = (page) => page.getByRole("group", { name: /^Trigger \d+$/ });
export const draft = (page) => page.evaluate(() => window.curio.game.request("draft").triggers);

export async function add(card, opener, title, use = "click") {
  await button(card, opener)[use]();
  await card.locator(".tray").getByText(title, { exact: true })[use]();
}

export async function addMove(page, number, use = "click") {
  await button(page, "Add a trigger")[use]();
  await add(trigger(page, number), "+ do", "Move", use);
}

/** Runs the program in the editor to its verdict, at once. */
export async function runToVerdict(page) {
  await button(page, "Run").click();
  await page.evaluate(() => {
    const { game } = window.curio;
    while (game.status() === "playing") game.step(null);
  });
  await page.locator("dialog.ending").waitFor();
}

export async function loadSolution(page) {
  await button(page, "Hint").click();
  await button(page, "Another hint").click();
  await page
    .getByRole("button", { name: /Load a solution/ })
    .first()
    .click();
}

/** Opens the list of earlier programs, and gives its entries. */
export async function earlierPrograms(page) {
  await button(page, "Earlier programs").click();
  return page.getByRole("list", { name: "Programs" }).locator("> li");
}
