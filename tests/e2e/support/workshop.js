import { deflateSync } from "node:zlib";
import { items } from "./storage.js";
import { button, expect } from "./test.js";

export const sheet = (page) => page.getByRole("application", { name: "The sheet" });

export async function newLevel(page) {
  await page.goto("#/workshop");
  await button(page, "New level").click();
  await expect(sheet(page)).toBeFocused();
}

/** The levels of the stored drafts, oldest first. */
export const drafts = async (page) => (await items(page, "group.draft.")).map(({ value }) => value.level);

/** Where a point of a blank level lies in the window, while its frame is fitted to the sheet. */
export async function onSheet(page, [x, y]) {
  const box = await sheet(page).boundingBox();
  const scale = 0.92 * Math.min(box.width / 22, box.height / 13);
  return [box.x + box.width / 2 + (x - 10) * scale, box.y + box.height / 2 - (y - 2.5) * scale];
}

export async function drag(page, from, to) {
  await page.mouse.move(...(await onSheet(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await onSheet(page, to)), { steps: 3 });
  await page.mouse.up();
}

export async function place(page, tool, ...points) {
  await button(page, tool).click();
  for (const point of points) await page.mouse.click(...(await onSheet(page, point)));
}

/** Packed by Node's zlib, so that the format is tested against another implementation. */
export const linkHolding = (text) => `#/level?d=${deflateSync(text).toString("base64url")}&v=1`;

export async function sharedLink(page) {
  await expect(button(page, "Copy link")).toBeEnabled();
  return page.getByLabel("Link", { exact: true }).inputValue();
}
