// The limits that only the page has, just under and just over, with its memory capped.

import { readFileSync, writeFileSync } from "node:fs";
import { fixture, notices, pick } from "./support/arcade.js";
import { launchOptions } from "./support/browser.js";
import { records } from "./support/storage.js";
import { expect, link, test } from "./support/test.js";
import { linkHolding } from "./support/workshop.js";

test.use({
  launchOptions: { ...launchOptions, args: [...launchOptions.args, "--js-flags=--max-old-space-size=512"] },
});

const MB = 2 ** 20;

test("a backup of 64 MB is merged, and one a byte larger is refused", async ({ page }, info) => {
  const backup = JSON.parse(readFileSync(fixture("backup-1"), "utf8"));
  const [{ save, record }] = backup.saves;
  backup.saves = ["a", "b", "c", "d"].map((id, at) => ({
    save: { ...save, id },
    record: record.padEnd(15.5 * MB + at),
  }));
  for (const [size, words] of [
    [64 * MB + 1, "64 MB for a backup"],
    [64 * MB, "4 saves"],
  ]) {
    const text = JSON.stringify(backup);
    writeFileSync(info.outputPath("backup.json"), text + " ".repeat(size - Buffer.byteLength(text)));
    await records(page);
    await pick(page, "Merge a backup", info.outputPath("backup.json"));
    await expect(notices(page)).toContainText(words, { timeout: 90_000 });
  }
});

test("a link that unpacks to 1 MB opens, and one a byte larger is refused", async ({ page }) => {
  const level = JSON.parse(readFileSync(new URL("../../benches/pen.json", import.meta.url), "utf8"));
  const text = JSON.stringify({ level });
  await page.goto(linkHolding(text.padEnd(MB)));
  await expect(page.getByRole("heading", { name: "Pen" })).toBeVisible();
  await page.goto(linkHolding(text.padEnd(MB + 1)));
  await expect(page.getByRole("alert")).toContainText("limit of 1 MB");
  await expect(link(page, "All games")).toBeVisible();
});
