// The menu and the picker.

import { link } from "./test.js";

export const card = (page, name) => page.getByRole("article", { name });
export const optionsFold = (page) => page.locator(".options > summary").first();

/** From the menu, by way of a game's picker. */
export async function pickWay(page, title, way) {
  await card(page, title)
    .getByRole("link", { name: /^(Modes|Levels)$/ })
    .click();
  await link(page, way).click();
}
