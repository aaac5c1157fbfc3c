// What a release has stored or shared must open whole in every later one.

import { readFileSync } from "node:fs";
import { downloaded, ending, finish, fixture, notices, pick } from "./support/arcade.js";
import { button, expect, hash, link, ready, test } from "./support/test.js";

test("the first release's backup is merged whole, and its game goes on", async ({ page }) => {
  await page.goto("#/records");
  await pick(page, "Merge a backup", fixture("backup-1"));
  await expect(notices(page)).toHaveText("Merged in 3 saves, 2 results and 5 other items.");

  const first = JSON.parse(readFileSync(fixture("backup-1"), "utf8"));
  const again = JSON.parse((await downloaded(page, button(page, "Back up everything"))).text);
  const records = (entries) => entries.map(({ record }) => record).sort();
  expect(again.local).toEqual(first.local);
  expect(again.results).toEqual(first.results);
  expect(records(again.saves)).toEqual(records(first.saves));

  await page.goto("#/workshop");
  await expect(page.getByText("My level", { exact: true })).toBeVisible();
  await page.goto("#/");
  await link(page, "Continue").click();
  await ready(page);
  expect(await hash(page)).toBe("6dede621026b5cdd");
});

test("the first release's challenge is still the same game", async ({ page }) => {
  await page.goto(readFileSync(new URL("../fixtures/challenge-link-1.txt", import.meta.url), "utf8").trim());
  await expect(page.getByRole("main")).toContainText("2,216 points");
  await button(page, "Accept").click();
  await ready(page);
  const [, , expected] = readFileSync(new URL("../fixtures/seeds.txt", import.meta.url), "utf8").match(
    /^(garden 3) (\w+)$/m,
  );
  expect(await hash(page)).toBe(expected);
  await finish(page);
  await expect(ending(page)).toContainText("friend");
});
