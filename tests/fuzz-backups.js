// Merges spoiled backups into empty profiles, and then opens every page that shows what is stored.
// Usage: node tests/fuzz-backups.js SECONDS [FIRST_SEED]. A backup that breaks a page is left in .fuzz/artifacts.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { fixture } from "./e2e/support/arcade.js";
import { DESKTOP, launchOptions } from "./e2e/support/browser.js";
import { serveSite } from "./e2e/support/server.js";
import { backUp, merge } from "./e2e/support/storage.js";
import { CATALOGUE, refuseServiceWorkers } from "./e2e/support/test.js";

const [seconds = 600, firstSeed = 1] = process.argv.slice(2).map(Number);
const ARTIFACTS = new URL("../.fuzz/artifacts/", import.meta.url);
const NONSENSE = [0, -1, 1.5, 2 ** 53, 1e308, null, true, "", "x", "__proto__", "<b>\u202e", [], [null], {}];
/** Entries are judged one by one, so each backup can try many changes at once. */
const CHANGES = 60;
const PAGES = [
  "",
  "today",
  "workshop",
  ...CATALOGUE.flatMap(({ id }) => [`records/${id}`, `new/${id}`, `daily/${id}`]),
];

/** Park and Miller's generator, as a way to pick from a list. */
function picker(seed) {
  let state = seed * 7919;
  return (list) => {
    state = (state * 48_271) % 2_147_483_647;
    return list[state % list.length];
  };
}

/** Every place that holds a value, as its parent and its key. */
const placesIn = (parent) =>
  parent instanceof Object
    ? Object.keys(parent).flatMap((key) => [[parent, key], ...placesIn(parent[key])])
    : [];

function spoiled(seed) {
  const pick = picker(seed);
  const backup = JSON.parse(readFileSync(fixture(pick(["backup-1", "backup-2", "backup-2"])), "utf8"));
  const places = Object.values(backup).flatMap(placesIn);
  for (let change = 0; change < CHANGES; change += 1) {
    const [parent, key] = pick(places);
    // Another entry's value for the same field gets past a check of its type.
    const [twin] = pick(places.filter(([, other]) => other === key));
    parent[key] = structuredClone(pick([pick(NONSENSE), twin[key], undefined]));
  }
  return JSON.stringify(backup);
}

/** Gives what went wrong. */
async function faultsAfterMerging(context, text) {
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().stack));
  await refuseServiceWorkers(context);
  const page = await context.newPage();
  await page.clock.setFixedTime("2027-03-01T12:00Z");
  await merge(page, text);
  for (const route of PAGES) {
    await page.evaluate(() => document.getElementById("page").replaceChildren());
    await page.goto(`#/${route}`);
    await page.locator("#page :is(h1, canvas)").first().waitFor({ state: "attached" });
    const problems = await page.locator("main.message [role=alert]").allTextContents();
    faults.push(...problems.map((problem) => `#/${route}: ${problem}`));
  }
  await backUp(page);
  return faults;
}

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
const end = Date.now() + 1000 * seconds;
let seed = firstSeed;
for (; Date.now() < end; seed += 1) {
  const text = spoiled(seed);
  const context = await browser.newContext({ ...DESKTOP, baseURL: site.url, reducedMotion: "reduce" });
  const faults = await faultsAfterMerging(context, text).catch((error) => [error.message]);
  await context.close();
  if (faults.length === 0) continue;
  mkdirSync(ARTIFACTS, { recursive: true });
  writeFileSync(new URL(`backup-${seed}.json`, ARTIFACTS), text);
  console.error(`Seed ${seed}: ${faults.join("\n")}`);
  process.exitCode = 1;
}
console.log(`Merged ${seed - firstSeed} backups, each with ${CHANGES} changes.`);
await browser.close();
site.close();
