// A browser hosts eight players who run and fire, through a relay on loopback: scripts/bench hosting [SECONDS]
// The host draws its game at full size. The guests share its machine, so they play but draw nothing.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { DESKTOP, launchOptions } from "../tests/e2e/support/browser.js";
import { keepToLoopback, servePeerSite } from "../tests/e2e/support/peers.js";

const PLAYERS = 8;
const MIN_PERCENT_ON_TIME = 99;
const SETTLE_MS = 5000;
const MAX_SECONDS = 540;
const seconds = Math.min(Number(process.argv[2] ?? 60), MAX_SECONDS);

/** Runs in the page. It holds the trigger, and turns about every half second. @param {boolean} draws */
function runAndFire(draws) {
  if (!draws) window.curio.game.valueOf().render = () => true;
  const send = (type, code) =>
    document.querySelector("canvas").dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  let way = "KeyW";
  send("keydown", "Space");
  setInterval(() => {
    send("keyup", way);
    way = ["KeyW", "KeyA", "KeyS", "KeyD"][Math.floor(Math.random() * 4)];
    send("keydown", way);
  }, 500);
}

/** Runs in the page. */
async function bytesSent() {
  const reports = await Promise.all(window.peers.map((peer) => peer.getStats()));
  const transports = reports
    .flatMap((report) => [...report.values()])
    .filter(({ type }) => type === "transport");
  return transports.reduce((sum, { bytesSent }) => sum + bytesSent, 0);
}

const place = await servePeerSite();
const browsers = [await chromium.launch(launchOptions), await chromium.launch(launchOptions)];

async function enter(browser, device, address, name, action, awaited = ".address") {
  const context = await browser.newContext({ ...device, serviceWorkers: "block" });
  await keepToLoopback(context);
  const page = await context.newPage();
  await page.goto(address);
  await page.getByLabel("Your name").fill(name);
  await page.getByRole("button", { name: action }).click();
  await page.locator(awaited).waitFor();
  return page;
}

/** With only relayed routes allowed and no TURN server, there is no way between the two. */
async function secondsToHearOfFailure() {
  place.network.iceTransportPolicy = "relay";
  const host = await enter(browsers[0], DESKTOP, `${place.url}#/rooms`, "Host", "Create a room");
  const invitation = await host.locator(".address").textContent();
  const began = performance.now();
  await enter(browsers[1], DESKTOP, invitation, "Guest", "Join the hunt", "text=networks cannot connect");
  return ((performance.now() - began) / 1000).toFixed(1);
}

try {
  const host = await enter(browsers[0], DESKTOP, `${place.url}#/rooms`, "Host", "Create a room");
  const invitation = await host.locator(".address").textContent();
  const pages = [host];
  const small = { viewport: { width: 320, height: 320 } };
  while (pages.length < PLAYERS)
    pages.push(await enter(browsers[1], small, invitation, "Guest", "Join the hunt"));
  await host.getByRole("button", { name: "Start the hunt" }).click();
  for (const page of pages.toReversed()) {
    await page.waitForFunction(() => !!window.curio?.game);
    await page.evaluate(runAndFire, page === host);
  }
  await sleep(SETTLE_MS);

  const [worker] = host.workers();
  const count = async () => [
    ...(await worker.evaluate(() => self.tickCount())),
    await host.evaluate(bytesSent),
  ];
  const before = await count();
  await sleep(seconds * 1000);
  const [ticks, late, bytes] = (await count()).map((figure, index) => figure - before[index]);
  const playing = await host.evaluate(
    () => window.curio.game.view().roster.filter(({ away }) => !away).length,
  );
  console.log(`A browser hosts ${PLAYERS} players, for ${seconds} s`);
  console.log(
    `  ticks less than one tick late: ${(100 * (1 - late / ticks)).toFixed(2)}% (budget ${MIN_PERCENT_ON_TIME}%)`,
  );
  console.log(`  up from the host: ${(bytes / seconds / 1000).toFixed(1)} KB/s`);
  console.log(`  still playing: ${playing} of ${PLAYERS}`);
  if (100 * (1 - late / ticks) < MIN_PERCENT_ON_TIME || playing < PLAYERS)
    console.log("  A budget was missed.");
  for (const page of pages) await page.close();
  console.log(`Networks that cannot connect are named after ${await secondsToHearOfFailure()} s (budget 15)`);
} finally {
  await Promise.all([...browsers.map((browser) => browser.close()), place.close()]);
}
