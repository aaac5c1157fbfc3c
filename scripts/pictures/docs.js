// The pilot plays each game to a good moment. One picture is taken of each, and one of them all with the menu.

import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { DESKTOP, launchOptions } from "../../tests/e2e/support/browser.js";
import { serveSite } from "../../tests/e2e/support/server.js";

/** Each game's link, and the view to stop at. @type {Record<string, [string, string]>} */
const MOMENTS = {
  garden: ["mode=duel&foe=3&seed=1", "view.steps >= 20"],
  swamp: ["mode=haunt&seed=5", "view.night === 2 && view.turn === 5"],
  picoteras: ["seed=1", "view.year > 60 && view.swarms.some((swarm) => swarm.range < 7)"],
  stickster: [
    "mode=descent&seed=7&bots=2",
    "view.floor > 1 && view.now > 900 && view.stickster?.stance === 'charging' && view.figures.length > 0",
  ],
  group: ["level=13", "view.steps >= 520"],
};

/** @param {string} name */
const saveAs = (name) => ({
  path: fileURLToPath(new URL(`../../docs/images/${name}.jpg`, import.meta.url)),
  quality: 80,
});

const site = await serveSite();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({ ...DESKTOP, serviceWorkers: "block" });
  await page.goto(site.url, { waitUntil: "networkidle" });
  const pictures = [await page.screenshot({ type: "jpeg" })];
  for (const [id, [options, isTheMoment]] of Object.entries(MOMENTS)) {
    await page.goto(`${site.url}#/play/${id}?${options}`);
    await page.locator(`[data-game=${id}]`).waitFor();
    await page.evaluate(`{
      const { game } = window.curio;
      for (let view = game.view(); !(${isTheMoment}); view = game.view()) game.step(game.suggest());
      // Time stands still for the picture, while animations finish.
      game.speed = () => 0;
    }`);
    await page.waitForTimeout(2500);
    pictures.push(await page.screenshot(saveAs(id)));
  }
  await page.setViewportSize({ width: 1932, height: 726 });
  await page.goto("about:blank");
  const images = pictures.map(
    (bytes) => `<img width="640" src="data:image/jpeg;base64,${bytes.toString("base64")}">`,
  );
  await page.setContent(
    `<body style="margin: 0; background: #000; display: flex; flex-wrap: wrap; gap: 6px">${images.join("")}`,
  );
  await page.screenshot(saveAs("arcade"));
} finally {
  await browser.close();
  site.close();
}
