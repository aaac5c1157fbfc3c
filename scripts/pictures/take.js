// Takes the site's pictures from its built games: all of them, or those of the games that are named.

import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/e2e/support/browser.js";
import { serveSite } from "../../tests/e2e/support/server.js";
import { takeCardPictures } from "./cards.js";
import { drawPreviews } from "./previews.js";

const catalogue = JSON.parse(readFileSync(new URL("../../assets/catalogue.json", import.meta.url), "utf8"));
const named = process.argv.slice(2);

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
  await page.goto(site.url, { waitUntil: "networkidle" });
  await page.evaluate(() => Promise.all([...document.fonts].map((face) => face.load())));
  for (const id of named.length > 0 ? named : catalogue.map(({ id }) => id)) await takeCardPictures(page, id);
  await drawPreviews(page, catalogue);
} finally {
  await browser.close();
  site.close();
}
