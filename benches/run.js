// Prints every budget for each game and mode, from the release build. `games/<id>.js` has what is a game's own.

import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { DESKTOP, launchOptions, PHONE } from "../tests/e2e/support/browser.js";
import { modesOf } from "../tests/e2e/support/every-mode.js";
import { DIST, serveSite } from "../tests/e2e/support/server.js";
import { barePage, coldLink, framesAtRest, framesToAnswer, smoothness } from "./page.js";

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

/** Runs `measure` on a fresh copy of a game's module.
 * @param {string} id @param {Function} measure @param {unknown} [argument] */
async function withModule(id, measure, argument) {
  // The menu's clips would take processor time from what is measured.
  const page = await browser.newPage({ ...DESKTOP, serviceWorkers: "block", reducedMotion: "reduce" });
  await page.route("**/benches/**", (route) =>
    route.fulfill({ path: beside(route.request().url().split("/benches/")[1]) }),
  );
  await page.goto(site.url);
  const given = await page.evaluateHandle(async (id) => {
    const module = await import(`./${id}.js`);
    const { memory } = await module.default();
    const [own, common] = [await import(`./benches/games/${id}.js`), await import("./benches/common.js")];
    return { module, memory, own, common };
  }, id);
  const result = await given.evaluate(measure, argument);
  await page.close();
  return result;
}

/** @param {string} id @param {ReturnType<typeof modesOf>[number]} mode */
async function measureMode(id, { mode, options, fixture, link }) {
  const address = `${site.url}${link("play", { seed: 1 })}`;
  const cold = (await coldLink(browser, address)).map(Math.round);
  const bare = median(await coldLink(browser, `${site.url}bare-${id}.html`));
  report(
    "cold link to first frame (budget 1.5× a bare page)",
    `${median(cold)} ms (${cold[0]} to ${cold.at(-1)}), ${(median(cold) / bare).toFixed(2)}× ${Math.round(bare)} ms`,
  );

  const { key, pace } = await withModule(
    id,
    ({ own, module }, mode) => ({ key: own.KEY_OF_MODE?.[mode] ?? own.KEY, pace: module.describe().pace }),
    mode,
  );
  const frames = await framesToAnswer(browser, address, key);
  report("frames from a key to a changed picture (budget 1)", frames > 0 ? frames : "it could not be told");
  report("frames drawn at rest (budget 0)", await framesAtRest(browser, address, pace === "turns", key));

  const demo = `${site.url}${link("demo", { seed: 1 })}`;
  report("its demo on a desktop (budget: blocked for 100 ms)", await smoothness(browser, demo, DESKTOP, 1));
  report("on a phone slowed four times (budget 60 a second)", await smoothness(browser, demo, PHONE, 4));

  const record = readFileSync(fixture, "utf8");
  report(
    "steps a second",
    await withModule(id, ({ common, module }, record) => common.stepsASecond(module, record), record),
  );
  const memory = await withModule(
    id,
    ({ common, module, memory }, options) => common.memoryOverAnHour(module, memory, options),
    options,
  );
  report("wasm memory (budget 64 MB, and flat)", memory);
}

/** @param {string} id */
async function measureGame(id) {
  console.log(`\n${id}`);
  const bytes = [`${id}.js`, `${id}_bg.wasm`].map((name) => readFileSync(join(DIST, `${name}.br`)).length);
  const budget = id === "group" ? 650 : 280;
  report(`wasm and glue (budget ${budget} KB)`, `${((bytes[0] + bytes[1]) / 1000).toFixed(1)} KB`);
  const own = await withModule(id, ({ own, module }) => own.measure(module));
  for (const [name, figure] of Object.entries(own)) report(name, figure);
  for (const mode of modesOf(id)) {
    console.log(`\n${id}, ${mode.mode}`);
    await measureMode(id, mode);
  }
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
  for (const id of ids) await measureGame(id);
} finally {
  await browser.close();
  site.close();
}
