// Budgets that only the whole page can show: a cold link, a key's answer, and rest.

import { DESKTOP } from "../tests/e2e/support/browser.js";

const LINE = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 1.5e6 / 8 };
const COLD_RUNS = 5;
const FRAME_MS = 1000 / 60;

/** @typedef {import("@playwright/test").Browser} Browser */

/** @template Result @param {Browser} browser @param {(page: import("@playwright/test").Page) => Promise<Result>} use */
async function inEmptyProfile(browser, use) {
  const page = await browser.newPage(DESKTOP);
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

/** Frames drawn in two seconds of each kind of rest. @param {Browser} browser @param {string} link @param {boolean} isTurnBased */
export function framesAtRest(browser, link, isTurnBased) {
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
    await page.keyboard.press("r");
    const playing = await count(0);
    // Headless Chromium never hides a page, and a real one stops its frames by itself as well.
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    return `${await count(300)} when hidden, which pauses it, beside ${playing} in play`;
  });
}
