import { expectAccessible } from "./support/arcade.js";
import { button, expect, press, test } from "./support/test.js";
import { drafts, drag, newLevel, onSheet, place } from "./support/workshop.js";

const props = async (page) => (await drafts(page))[0]?.props;

test("each machine is made with its tool, and changed by its handles and its form", async ({ page }) => {
  await newLevel(page);
  await drag(page, [0, 0], [20, 0]);

  await place(page, "Crate", [1, 0]);
  await page.getByLabel("Weight, in units").fill("3");

  await place(page, "See-saw", [6, 0]);
  await page.getByLabel("Other tilt").fill("10");
  await expect(page.getByRole("list", { name: "Mistakes" })).toContainText(
    "See-saw, other tilt: must differ",
  );
  await page.getByLabel("Other tilt").fill("-4");

  await button(page, "Conveyor").click();
  await drag(page, [14, 0], [10, 0]);
  await drag(page, [14, 0], [15, 0]);

  await press(page, "i");
  await drag(page, [18, 0], [18, 4]);
  await page.getByLabel("Sent by a plate").check();
  await expectAccessible(page);
  await page.mouse.click(...(await onSheet(page, [18.5, 3.8])));
  await expect(page.getByRole("heading", { name: "Lift’s landing" })).toBeVisible();
  await page.getByLabel("Goes across").fill("-2");

  await place(page, "Flap", [10, 4]);
  await page.getByRole("group", { name: "The way through" }).getByRole("button", { name: "Left" }).click();

  await expect
    .poll(() => props(page))
    .toEqual([
      { type: "crate", rect: [0.25, 0, 1.5, 1.5], weight: 3 },
      { type: "see_saw", at: [6, 0.5], length: 6, tilt: 10, tips_to: -4, weight: 0.5 },
      {
        type: "conveyor",
        points: [
          [15, 0],
          [10, 0],
        ],
        speed: -2,
      },
      {
        type: "lift",
        rect: [16.5, -0.4, 3, 0.4],
        travel: [-2, 4],
        speed: 2,
        need: 1,
        plate: [12.5, 0, 2, 1],
      },
      {
        type: "flap",
        points: [
          [10, 6],
          [10, 4],
        ],
        way: "left",
      },
    ]);
});

test("a switch starts from the level as it is, and not as it was when its card was shown", async ({
  page,
}) => {
  await newLevel(page);
  await drag(page, [0, 0], [20, 0]);
  await press(page, "i");
  await drag(page, [18, 0], [18, 4]);
  await page.getByLabel("Left", { exact: true }).fill("8");
  await page.getByLabel("Sent by a plate").check();
  await expect.poll(async () => (await props(page))?.[0]?.plate).toEqual([4, 0, 2, 1]);

  await button(page, "Units").click();
  await page.getByLabel("Units", { exact: true }).fill("30");
  await page.getByLabel("The player picks").check();
  await expect(page.getByLabel("At most", { exact: true })).toHaveValue("30");
});
