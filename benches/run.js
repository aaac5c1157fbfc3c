// Prints every budget for each game, from the release build. `games/<id>.js` has what is a game's own.

import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { DESKTOP, launchOptions } from "../tests/e2e/support/browser.js";
import { DIST, serveSite } from "../tests/e2e/support/server.js";
import { barePage, coldLink, framesAtRest, framesToAnswer } from "./page.js";

/** @param {string} path */
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
/** @type {{id: string}[]} */
const catalogue = JSON.parse(readFileSync(beside("../assets/catalogue.json"), "utf8"));
const ids = process.argv.length > 2 ? process.argv.slice(2) : catalogue.map(({ id }) => id);
/** @param {string} name @param {unknown} figure */
const report = (name, figure) => console.log(`  ${name}: ${figure}`);
/** @param {number[]} sorted */
const median = (sorted) => sorted[sorted.length >> 1];

/** Bytes sent since it was last emptied. */
let sent = 0;
let clips = 0;
// With Brotli over HTTP/1.1, as `curio serve` does it.
const site = await serveSite(async (file, response) => {
  const bare = /^\/bare-(\w+)\.html$/.exec(file);
  if (bare) return barePage(bare[1]);
  const packed = await readFile(join(DIST, `${file}.br`)).catch(() => undefined);
  if (packed) response.setHeader("content-encoding", "br");
  const bytes = packed ?? (await readFile(join(DIST, file)));
  sent += bytes.length;
  if (file.endsWith(".mp4")) clips += bytes.length;
  return bytes;
});
const browser = await chromium.launch(launchOptions);

/** Runs `measure` on a fresh copy of a game's module. @param {string} id @param {Function} measure */
async function withModule(id, measure) {
  // The menu's clips would take processor time from what is measured.
  const page = await browser.newPage({ ...DESKTOP, serviceWorkers: "block", reducedMotion: "reduce" });
  await page.route("**/benches/**", (route) =>
    route.fulfill({ path: beside(route.request().url().split("/benches/")[1]) }),
  );
  await page.goto(site.url);
  const given = await page.evaluateHandle(
    async ([id, record]) => {
      const module = await import(`./${id}.js`);
      const { memory } = await module.default();
      const [own, common] = [await import(`./benches/games/${id}.js`), await import("./benches/common.js")];
      return { module, memory, record, own, common };
    },
    [id, readFileSync(beside(`../tests/fixtures/${id}.json`), "utf8")],
  );
  const result = await given.evaluate(measure);
  await page.close();
  return result;
}

/** @param {string} id */
async function measureGame(id) {
  const heavy = id === "group";
  const link = `${site.url}#/play/${id}?seed=1`;
  const bytes = [`${id}.js`, `${id}_bg.wasm`].map((name) => readFileSync(join(DIST, `${name}.br`)).length);
  report(`wasm and glue (budget ${heavy ? 650 : 280} KB)`, `${((bytes[0] + bytes[1]) / 1000).toFixed(1)} KB`);

  const cold = (await coldLink(browser, link)).map(Math.round);
  const bare = median(await coldLink(browser, `${site.url}bare-${id}.html`));
  report(
    "cold link to first frame (budget 1.5× a bare page)",
    `${median(cold)} ms (${cold[0]} to ${cold.at(-1)}), ${(median(cold) / bare).toFixed(2)}× ${Math.round(bare)} ms`,
  );

  const { key, pace } = await withModule(id, ({ own, module }) => ({
    key: own.KEY,
    pace: module.describe().pace,
  }));
  const frames = await framesToAnswer(browser, link, key);
  report("frames from a key to a changed picture (budget 1)", frames > 0 ? frames : "it could not be told");
  report("frames drawn at rest (budget 0)", await framesAtRest(browser, link, pace === "turns"));

  const own = await withModule(id, ({ own, module }) => own.measure(module));
  for (const [name, figure] of Object.entries(own)) report(name, figure);
  report(
    "steps a second",
    await withModule(id, ({ common, module, record }) => common.stepsASecond(module, record)),
  );
  const memory = await withModule(id, ({ common, module, memory, own }) =>
    common.memoryOverAnHour(module, memory, own.HEAVIEST),
  );
  report("wasm memory (budget 64 MB, and flat)", memory);
}

try {
  console.log("Budgets: a frame 1.5× its baseline; a hint 100 ms.\n\nmenu");
  const page = await browser.newPage({ ...DESKTOP, serviceWorkers: "block" });
  await page.goto(site.url);
  await page
    .locator("video.playing")
    .nth(catalogue.length - 1)
    .waitFor();
  report("its first screen (budget 150 KB)", `${((sent - clips) / 1000).toFixed(1)} KB`);
  report("its clips, which come afterwards", `${(clips / 1000).toFixed(1)} KB`);
  await page.close();
  for (const id of ids) {
    console.log(`\n${id}`);
    await measureGame(id);
  }
} finally {
  await browser.close();
  site.close();
}
