// Random keys, clicks, resizes, routes and tab switches on the release build, all games side by side.
// Each game's modes take turns, and every stretch between two samples has them all.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { DESKTOP, launchOptions } from "./e2e/support/browser.js";
import { modesOf } from "./e2e/support/every-mode.js";
import { serveSite } from "./e2e/support/server.js";

const CATALOGUE = JSON.parse(readFileSync(new URL("../assets/catalogue.json", import.meta.url), "utf8"));
const [minutes = 10, ...named] = process.argv.slice(2);
const SAMPLES = 5;
const SIZES = [
  [1280, 720],
  [390, 844],
  [844, 390],
  [700, 500],
  [320, 480],
];
const KEYS = [
  ..."abcdefghijklmnopqrstuvwxyz1234,./;[]",
  ...["Space", "Enter", "Escape", "Tab", "Backspace", "Delete", "F1", "Shift"],
  ...Array(6).fill(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]).flat(),
];
/** How much each may rise by the last sample. The first doesn't count, as the page is still loading its parts. */
const SLACK = { "heap KB": 1000, "wasm KB": 4000, listeners: 10, nodes: 100, "audio nodes": 10 };

/** A linear congruential generator, so that a run's choices can be made again. */
function chooser(seed) {
  let state = seed;
  const fraction = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return { fraction, pick: (items) => items[Math.floor(fraction() * items.length)] };
}

function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
  dispatchEvent(new Event(hidden ? "blur" : "focus"));
}

function deeds(page, { id, links = [] }, { link }, { fraction, pick }) {
  const spot = () => Object.values(page.viewportSize()).map((side) => side * fraction());
  const routes = [
    ...["play", "play", "play", "new", "demo"].map((route) => link(route)),
    ...[`#/daily/${id}`, `#/records/${id}`, "#/today", "#/"],
    ...links.map(({ href }) => href).filter((href) => !href.startsWith("#/rooms")),
  ];
  const go = (hash) => page.evaluate((hash) => location.assign(hash), hash);
  return [
    [50, () => page.keyboard.press(pick(KEYS), { delay: fraction() * 60 })],
    [14, () => page.mouse.click(...spot())],
    [
      10,
      () =>
        page.evaluate(
          (share) =>
            [...document.querySelectorAll("dialog[open] button, .play:not(:has(dialog)) button")]
              .find((_, index, all) => index >= share * all.length)
              ?.click(),
          fraction(),
        ),
    ],
    [
      4,
      async () => [
        await page.mouse.down(),
        await page.mouse.move(...spot(), { steps: 3 }),
        await page.mouse.up(),
      ],
    ],
    [
      2,
      ([width, height] = pick(SIZES)) =>
        page
          .evaluate(() => document.fullscreenElement && document.exitFullscreen())
          .then(() => page.setViewportSize({ width, height })),
    ],
    [2, async () => [await page.evaluate(setHidden, true), await page.evaluate(setHidden, false)]],
    [1, () => go(pick(routes))],
    [
      4,
      async () =>
        (await page.evaluate((id) => !!document.querySelector(`[data-game=${id}]`), id)) || go(link("play")),
    ],
  ].flatMap(([weight, deed]) => Array(weight).fill(deed));
}

/** At the menu, after the last sounds have died away and the garbage has gone. */
async function sample(page, browser) {
  await page.evaluate(() => location.assign("#/"));
  await page.locator("main.menu").waitFor();
  // An offer to undo holds the page that made it, until it is dismissed and its nine seconds are up.
  await page.getByRole("button", { name: "Dismiss" }).evaluateAll((all) => all.map((it) => it.click()));
  await page.waitForTimeout(10_000);
  for (let pass = 0; pass < 3; pass += 1) await browser.send("HeapProfiler.collectGarbage");
  const metrics = Object.fromEntries(
    (await browser.send("Performance.getMetrics")).metrics.map((it) => [it.name, it.value]),
  );
  const wasm = await page.evaluate(() => window.memories.reduce((sum, it) => sum + it.buffer.byteLength, 0));
  return {
    "heap KB": Math.round(metrics.JSHeapUsedSize / 1000),
    "wasm KB": Math.round(wasm / 1000),
    listeners: metrics.JSEventListeners,
    nodes: metrics.Nodes,
    "audio nodes": metrics.AudioHandlers,
  };
}

/** Growth may not come again, so what held the memory is kept for DevTools' Memory panel. */
async function keepHeap(browser, id) {
  const [chunks, file] = [[], `target/soak/${id}.heapsnapshot`];
  browser.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));
  await browser.send("HeapProfiler.takeHeapSnapshot");
  mkdirSync("target/soak", { recursive: true });
  writeFileSync(file, chunks.join(""));
  return file;
}

async function soak(page, site, listing, seed) {
  const [faults, samples, random] = [[], [], chooser(seed)];
  page.on("pageerror", (error) => faults.push(error.stack));
  // With no server and no relays behind it, the page of rooms asks for each in vain.
  page.on(
    "console",
    (line) =>
      line.type() === "error" &&
      !/\/(healthz|network\.json)/.test(line.location().url) &&
      faults.push(`${line.text()} ${line.location().url}`),
  );
  // The handle that comes with a chooser would keep its page in memory.
  page.on("filechooser", (chooser) => chooser.element().dispose());
  await page.addInitScript(() => {
    // A link to another document, such as a game's own page, would start the measures afresh.
    navigation.addEventListener("navigate", (event) => {
      if (event.destination.sameDocument || event.downloadRequest !== null) return;
      if (event.navigationType === "reload") console.error(`it reloaded at ${location.hash}`);
      event.preventDefault();
    });
    const instantiate = WebAssembly.instantiateStreaming;
    window.memories = [];
    WebAssembly.instantiateStreaming = async (...given) => {
      const made = await instantiate(...given);
      window.memories.push(made.instance.exports.memory);
      return made;
    };
  });
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable");
  // Every game is loaded first, since a stray click may open any.
  await page.goto(site.url);
  for (const route of [...CATALOGUE.map(({ id }) => `new/${id}`), "workshop", "rooms", "records"]) {
    await page.goto(`${site.url}#/${route}`);
    await page.locator("main:not(.message, .menu)").waitFor();
  }
  const modes = modesOf(listing.id);
  const turnMs = (minutes * 60_000) / SAMPLES / modes.length;
  let done = 0;
  while (samples.length < SAMPLES) {
    for (const mode of modes) {
      const all = deeds(page, listing, mode, random);
      await page.evaluate((hash) => location.assign(hash), mode.link("play"));
      for (const end = Date.now() + turnMs; Date.now() < end; done += 1) await random.pick(all)();
    }
    samples.push(await sample(page, browser));
  }
  const lines = Object.keys(SLACK).map((name) => `  ${name}: ${samples.map((it) => it[name]).join(", ")}`);
  // Chromium holds the page where text was last dragged, which can raise a sample and so hide growth after it.
  const lowest = (name) => Math.min(...samples.slice(1, -1).map((it) => it[name]));
  const grown = Object.keys(SLACK).filter((name) => !(samples.at(-1)[name] <= lowest(name) + SLACK[name]));
  if (grown.length > 0) faults.push(`${grown.join(", ")} grew; see ${await keepHeap(browser, listing.id)}`);
  console.log(
    [
      `${listing.id}: ${done} deeds`,
      ...lines,
      ...[...new Set(faults)].map((fault) => `  FAULT ${fault}`),
    ].join("\n"),
  );
  return faults.length;
}

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
try {
  const games = CATALOGUE.filter(({ id }) => named.length === 0 || named.includes(id));
  const faults = await Promise.all(
    games.map(async (listing, index) => soak(await browser.newPage(DESKTOP), site, listing, index + 1)),
  );
  process.exitCode = faults.some(Boolean) ? 1 : 0;
} finally {
  await browser.close();
  site.close();
}
