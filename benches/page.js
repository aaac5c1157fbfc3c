// Budgets that only the whole page can show: a cold link, a key's answer, smoothness, and rest.

import { DESKTOP } from "../tests/e2e/support/browser.js";

const LINE = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 1.5e6 / 8 };
const COLD_RUNS = 5;
const FRAME_MS = 1000 / 60;
const WATCHED_MS = 8000;

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").BrowserContextOptions} Device */

/** @template Result @param {Browser} browser @param {(page: import("@playwright/test").Page) => Promise<Result>} use
 * @param {Device} device */
async function inEmptyProfile(browser, use, device = DESKTOP) {
  const page = await browser.newPage(device);
  try {
    return await use(page);
  } finally {
    await page.close();
  }
}

/** A page that only loads a game's module and draws it, which is what a cold link is measured against.
 * @param {string} id */
export const barePage = (id) => `<!doctype html>
<link rel="preload" href="${id}_bg.wasm" as="fetch" crossorigin>
<canvas width="1280" height="720"></canvas>
<script type="module">
  import init, { start } from "./${id}.js";
  await init();
  const game = start({ seed: "1" });
  game.render(document.querySelector("canvas").getContext("2d"));
  window.curio = { game };
</script>`;

/** The page exposes its game as it draws the first frame. @param {Browser} browser @param {string} link */
export async function coldLink(browser, link) {
  const times = [];
  for (let run = 0; run < COLD_RUNS; run += 1) {
    await inEmptyProfile(browser, async (page) => {
      const network = await page.context().newCDPSession(page);
      await network.send("Network.enable");
      await network.send("Network.emulateNetworkConditions", LINE);
      await page.addInitScript(() => {
        const shown = new Promise((resolve) => {
          const set = () => requestAnimationFrame(() => resolve(performance.now()));
          Object.defineProperty(window, "curio", { set });
        });
        Object.assign(window, { shown });
      });
      await page.goto(link, { waitUntil: "commit" });
      times.push(await page.evaluate("shown"));
    });
  }
  return times.toSorted((a, b) => a - b);
}

/** Frames are run one at a time, with the key and without. @param {Browser} browser @param {string} link @param {string} key */
export async function framesToAnswer(browser, link, key) {
  /** @param {boolean} pressed */
  const pictures = (pressed) =>
    inEmptyProfile(browser, async (page) => {
      await page.addInitScript((frameMs) => {
        let [waiting, now] = [[], 0];
        window.requestAnimationFrame = (run) => waiting.push(run);
        const runFrame = () => {
          now += frameMs;
          for (const run of waiting.splice(0)) run(now);
        };
        Object.assign(window, { runFrame });
      }, FRAME_MS);
      await page.goto(link);
      await page.waitForFunction("window.curio?.game", null, { polling: 50 });
      await page.waitForTimeout(300);
      await page.evaluate("for (let frame = 0; frame < 120; frame += 1) runFrame()");
      const picture = () => page.evaluate(`runFrame(), document.querySelector("canvas").toDataURL()`);
      const taken = [await picture()];
      if (pressed) await page.keyboard.down(key);
      while (taken.length < 6) taken.push(await picture());
      return taken;
    });
  const [without, withKey] = [await pictures(false), await pictures(true)];
  return withKey.findIndex((picture, frame) => picture !== without[frame]);
}

/** In the page: the time from each frame to the next, for as long as the demo plays. @param {number} limit */
async function gapsBetweenFrames(limit) {
  const times = [];
  do {
    await new Promise(requestAnimationFrame);
    times.push(performance.now());
  } while (
    times.at(-1) - times[0] < limit &&
    (times.length < 120 || window.curio.game.status() === "playing")
  );
  return times.slice(1).map((time, index) => time - times[index]);
}

/** How many frames a second the whole page keeps up, and its longest wait for one.
 * @param {Browser} browser @param {string} link @param {Device} device @param {number} slowdown */
export function smoothness(browser, link, device, slowdown) {
  /** @param {import("@playwright/test").Page} page */
  const watch = async (page) => {
    await page.goto(link);
    await page.waitForFunction("window.curio?.game", null, { polling: 50 });
    const processor = await page.context().newCDPSession(page);
    await processor.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    const gaps = await page.evaluate(gapsBetweenFrames, WATCHED_MS);
    const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
    return `${rate.toFixed(0)} frames a second, and at worst ${Math.max(...gaps).toFixed(0)} ms between two`;
  };
  // Storing the site for offline play would take the other core.
  return inEmptyProfile(browser, watch, { ...device, serviceWorkers: "block" });
}

/** Frames drawn in two seconds of each kind of rest. @param {Browser} browser @param {string} link @param {boolean} isTurnBased
 * @param {string} key One that sets a waiting game going. */
export function framesAtRest(browser, link, isTurnBased, key) {
  return inEmptyProfile(browser, async (page) => {
    await page.addInitScript(() => {
      const ask = requestAnimationFrame;
      Object.assign(window, { drawn: 0 });
      window.requestAnimationFrame = (run) => ask((now) => [window.drawn++, run(now)]);
    });
    await page.goto(link);
    await page.waitForFunction("window.curio?.game", null, { polling: 50 });
    /** @param {number} settling */
    const count = async (settling) => {
      await page.waitForTimeout(settling);
      await page.evaluate("drawn = 0");
      await page.waitForTimeout(2000);
      return page.evaluate("drawn");
    };
    if (isTurnBased) return `${await count(10_000)} when left alone for 10 s`;
    await page.keyboard.press(key, { delay: 100 });
    const playing = await count(0);
    // Headless Chromium never hides a page, and a real one stops its frames by itself as well.
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    return `${await count(300)} when hidden, which pauses it, beside ${playing} in play`;
  });
}
