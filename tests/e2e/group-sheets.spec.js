// Group Puzzle's many sheets, its looks and its timeline.

import { plugIn } from "./support/gamepad.js";
import { playLevel, runSolution, THREE_SHEETS } from "./support/sheets.js";
import { button, expect, hash, press, test } from "./support/test.js";
import { drafts, newLevel, place } from "./support/workshop.js";

test("a defeat names its sheet, and the run is gone back through by pointer, keys and gamepad", async ({
  page,
}) => {
  await playLevel(page, THREE_SHEETS);
  const timeline = page.getByRole("slider", { name: "Timeline of the last run" });
  await expect(timeline).toBeHidden();
  await runSolution(page, 600);
  await expect(page.getByRole("dialog", { name: "Too many were lost on sheet C" })).toBeVisible();
  await press(page, "e");
  const atRest = await hash(page);
  await expect(page.locator(".run-marks > i")).toHaveClass(["save", "save", "loss", "defeat"]);

  await press(page, "Shift+Period", "Comma", "n", "n");
  await expect(timeline).toHaveAttribute("aria-valuetext", "0.90 s, 0 home, 0 lost");
  await expect(page.getByRole("region", { name: "Inspector" })).toContainText("Unit 1 of sheet B");
  const { width, height } = await timeline.boundingBox();
  await timeline.click({ position: { x: width - 2, y: height / 2 } });
  await expect(timeline).toHaveAttribute("aria-valuetext", /2 home, 1 lost/);
  const pad = await plugIn(page);
  await pad.tap("left");
  await expect(timeline).toHaveAttribute("aria-valuetext", /2 home, 0 lost/);
  expect(await hash(page)).toBe(atRest);
  await press(page, "r");
  await expect(timeline).toBeHidden();
});

test("the workshop gives a level a look and a second sheet, and edits that sheet alone", async ({ page }) => {
  await newLevel(page);
  await button(page, "Night sky").click();
  await button(page, "Add a sheet").click();
  await expect(button(page, "Sheet B")).toHaveAttribute("aria-pressed", "true");
  await page.getByLabel("Units on sheet B").fill("9");
  await place(page, "Spawner", [4, 2]);
  await page.getByLabel("Seconds between units").fill("3");
  await expect
    .poll(() => drafts(page))
    .toMatchObject([{ look: "minds", spawners: [], sheets: [{ group_size: 9, spawners: [{ period: 3 }] }] }]);
  await place(page, "Crate", [8, 0]);
  await expect(page.getByLabel("Weight, in units")).toBeVisible();
  await button(page, "Sheet A").click();
  await button(page, "Remove sheet A").click();
  await expect
    .poll(() => drafts(page))
    .toMatchObject([{ engine: { group_size: 9 }, spawners: [{ period: 3 }] }]);
  await expect(button(page, "Sheet A")).toBeHidden();
});
