// Runs each game's benchmark, `games/<id>.js`, in a page of the release build.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { DESKTOP, launchOptions } from "../tests/e2e/support/browser.js";
import { serveSite } from "../tests/e2e/support/server.js";

/** @param {string} path */
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
/** @type {{id: string}[]} */
const catalogue = JSON.parse(readFileSync(beside("../assets/catalogue.json"), "utf8"));
const ids = process.argv.length > 2 ? process.argv.slice(2) : catalogue.map(({ id }) => id);

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
try {
  for (const id of ids) {
    const page = await browser.newPage(DESKTOP);
    await page.route("**/benches/**", (route) =>
      route.fulfill({ path: beside(route.request().url().split("/benches/")[1]) }),
    );
    await page.goto(site.url);
    const figures = await page.evaluate(async (id) => {
      const module = await import(`./${id}.js`);
      await module.default();
      return (await import(`./benches/games/${id}.js`)).measure(module);
    }, id);
    console.log(`\n${id}`);
    for (const [name, figure] of Object.entries(figures)) console.log(`  ${name}: ${figure}`);
    await page.close();
  }
} finally {
  await browser.close();
  site.close();
}
