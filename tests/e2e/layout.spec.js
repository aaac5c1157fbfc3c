// Every screen on the smallest phones, with the largest text, at 300% zoom and in forced colours.
// With CURIO_SHOTS set to a folder, it also leaves a picture of each there.

import { readFileSync } from "node:fs";
import { ending, playToFirstEnding, startIfBriefed } from "./support/arcade.js";
import { optionsFold, pickWay } from "./support/front.js";
import {
  clippedText,
  coveredControls,
  crampedAreas,
  sidewaysScrolls,
  vanishedInForcedColors,
} from "./support/layout.js";
import { holdFrames, ready, runFrames } from "./support/picoteras.js";
import { create, join, people, test } from "./support/rooms.js";
import { playLevel, runSolution, THREE_SHEETS } from "./support/sheets.js";
import { pilotToPick, standToTheEnd } from "./support/stickster.js";
import { button, choose, expect, offered, press } from "./support/test.js";
import { linkHolding, newLevel } from "./support/workshop.js";

const BOARD = ':is(.play, .replay-page):not([data-game="group"]) canvas';
const SHEET = ':is(.play, .replay-page, .workshop)[data-game="group"] canvas';
const FORMS = ".editor, .cards-form";
const CHAT = ".command-line:not([hidden]) input";

const DEVICES = {
  "small phones": {
    use: { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true },
    views: [
      { width: 375, height: 553 },
      { width: 320, height: 568 },
      { width: 667, height: 375 },
      { width: 360, height: 640, textSize: 150 },
      { width: 844, height: 390, textSize: 150 },
      { width: 320, height: 568, textSize: 150 },
      { width: 568, height: 320, textSize: 150 },
      { width: 568, height: 320 },
    ],
    // Eight tools share a bar of 320 pixels.
    leastButton: 39,
    leastAreas: { [BOARD]: [270, 260], [SHEET]: [240, 160], [FORMS]: [220, 110], [CHAT]: [180, 39] },
  },
  "300% zoom and forced colours": {
    use: { viewport: { width: 1366, height: 640 } },
    // Zoom divides the window's size in CSS pixels, and each of those is three on the screen.
    views: [
      { width: 455, height: 213 },
      { width: 1366, height: 640, forcedColors: "active" },
    ],
    leastButton: 24,
    leastAreas: { [BOARD]: [190, 150], [SHEET]: [160, 110], [FORMS]: [170, 90], [CHAT]: [180, 24] },
  },
};

/** Gives a function that looks at the page as it stands, in each of a device's views. */
function inspector(page, { views, leastButton, leastAreas }) {
  const layers = "dialog:modal, .play > main > .command-line:not([hidden])";
  return async (screen) => {
    // What has only just appeared takes no pointer for a moment, and would seem covered.
    await expect(page.locator("[data-settling]")).toHaveCount(0);
    for (const { width, height, forcedColors = "none", textSize = 100 } of views) {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ forcedColors });
      await setTextSize(page, textSize);
      await page.evaluate(sizesObserved);
      const faults = [
        ...(await page.evaluate(clippedText, { layers })),
        ...(await page.evaluate(coveredControls, { layers, leastButton })),
        ...(await page.evaluate(crampedAreas, leastAreas)),
        ...(await page.evaluate(sidewaysScrolls, `dialog:modal, ${FORMS}`)),
        ...(forcedColors === "active" ? await page.evaluate(vanishedInForcedColors, { layers }) : []),
      ];
      expect.soft(faults, `${screen} at ${width}×${height}, text ${textSize}%`).toEqual([]);
      if (process.env.CURIO_SHOTS) await shoot(page, `${screen} ${width} ${textSize}`);
    }
  };
}

/** What follows a size does so as the next frame is drawn. This observer is told after all the page's own. */
function sizesObserved() {
  return new Promise((resolve) => {
    new ResizeObserver((_, observer) => resolve(observer.disconnect())).observe(document.documentElement);
  });
}

/** As another tab would, so that the screen stays as it is. */
async function setTextSize(page, size) {
  await page.evaluate((size) => {
    if (document.documentElement.dataset.text === `${size}`) return;
    const key = "curio.display.textSize";
    localStorage.setItem(key, size);
    dispatchEvent(new StorageEvent("storage", { key }));
  }, size);
  await expect(page.locator("html")).toHaveAttribute("data-text", `${size}`);
}

async function shoot(page, name) {
  await page.waitForTimeout(60);
  await page.evaluate(() => window.runFrames?.(1, 1));
  await page.screenshot({ path: `${process.env.CURIO_SHOTS}/${name}.png` });
}

async function visit(page, route, landmark) {
  await page.goto("about:blank");
  await page.goto(route);
  await page.locator(landmark).first().waitFor();
}

async function play(page, query) {
  await visit(page, `#/play/${query}`, ".play");
  await ready(page);
}

/** Lets the pilot play on to the step, within `steps`, at which the panel has most to say. */
function playToLongestPrompt(page, steps) {
  return page.evaluate((steps) => {
    const { game } = window.curio;
    const demo = game.replay(true);
    const touch = matchMedia("(pointer: coarse)").matches;
    demo.render(document.createElement("canvas").getContext("2d"), { touch });
    const longest = { step: 0, length: 0 };
    for (let step = 0; step < steps && demo.status() === "playing"; step += 1) {
      const { aim, prompt, note } = demo.panel();
      const length =
        aim.length + (note && note.kind !== "account" ? note.text : prompt + (note?.text ?? "")).length;
      if (length > longest.length) Object.assign(longest, { step, length });
      demo.seek(step + 1);
    }
    // The page catches up after each call on `game`, which is too slow for thousands of steps.
    const bare = game.valueOf();
    for (let step = 0; step < longest.step; step += 1) bare.step(bare.suggest());
    game.cues();
    window.runFrames(2, 1);
  }, steps);
}

async function playToEnding(page) {
  await startIfBriefed(page);
  await playToFirstEnding(page);
  // The last move is animated first, and the Rogue takes seconds.
  await expect(async () => {
    await runFrames(page, 20, 100);
    expect(await ending(page).isVisible()).toBe(true);
  }).toPass({ intervals: [0], timeout: 30_000 });
}

/** Opens a dialog by its key, looks at it, and closes it. */
async function lookAtDialog(page, look, key, screen) {
  await press(page, key);
  await page.getByRole("dialog").waitFor();
  await look(screen);
  await press(page, "Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

async function lookAtEndingAndReplay(page, look, id) {
  await playToEnding(page);
  await look(`${id} ending`);
  await offered(page, "Watch replay");
  await look(`${id} ending with more`);
  await choose(page, "Watch replay");
  await page.locator(".replay-page").waitFor();
  await page.evaluate(() => window.curio.game.seek(window.curio.game.reel().length));
  await look(`${id} replay`);
}

function levelOfEightGoals() {
  const level = JSON.parse(
    readFileSync(new URL("../../assets/group/01-pothole.json", import.meta.url), "utf8"),
  );
  const goal = (_, index) => ({
    text: `Bring one home within ${90 - index} seconds`,
    save: 1,
    time_limit: 90 - index,
  });
  return { ...level, goals: Array.from({ length: 8 }, goal) };
}

const WALKS = {
  async "the menu, the pickers and the story"(page, look) {
    await visit(page, "./", "article");
    await look("menu");
    await button(page, "Settings").click();
    await page.getByRole("dialog").waitFor();
    await look("settings");
    for (const id of ["garden", "picoteras", "stickster"]) {
      await visit(page, `#/new/${id}`, ".picker");
      await optionsFold(page).click();
      await look(`${id} picker`);
    }
    for (const id of ["group", "garden"]) {
      await visit(page, `#/start/${id}`, ".opening");
      await look(`${id} story`);
    }
    await playToEnding(page);
    await visit(page, "./", ".today-banner");
    await look("menu with progress");
    await visit(page, "#/play/garden?difficulty=impossible", "[role=alert]");
    await look("a bad link");
  },

  async "Crystal Garden, with its challenge, its daily and its records"(page, look) {
    await play(page, "garden?seed=1&players=2&lesson=true");
    await playToLongestPrompt(page, 8);
    await look("garden for two");
    await play(page, "garden?seed=11");
    await playToLongestPrompt(page, 100);
    await look("garden");
    await page.evaluate(() => {
      const { game } = window.curio;
      while (!game.panel().note?.text.includes("a skip is not safe")) game.step(game.suggest());
    });
    await look("garden warning");
    await lookAtDialog(page, look, "p", "garden pause");
    await press(page, "p");
    await offered(page, "Resign");
    await look("garden pause with more");
    await press(page, "Escape");
    await lookAtDialog(page, look, "F1", "garden help");
    await playToEnding(page);
    await choose(page, "Challenge a friend");
    await page.getByLabel("Your name").fill("Wilhelmina Woodw");
    await look("a link to share");
    const challenge = await page.getByLabel("Link", { exact: true }).inputValue();
    await press(page, "Escape");
    await choose(page, "Share a picture");
    await button(page, "Download").waitFor();
    await look("a picture to share");
    await press(page, "Escape");
    await lookAtEndingAndReplay(page, look, "garden");
    await visit(page, "#/records/garden", ".hero");
    await look("records");
    await visit(page, challenge, ".notice-page");
    await look("challenge");
    await visit(page, "#/daily/garden", ".play");
    await ready(page);
    await look("daily briefing");
    await choose(page, "Start");
    await look("daily");
    await playToEnding(page);
    await look("daily ending");
    await visit(page, "#/daily/garden", ".notice-page");
    await look("daily done");
  },

  async "Today, and a friend's race"(page, look) {
    await visit(page, "#/today", ".today");
    await look("today");
    await visit(page, "#/daily/swamp", ".play");
    await ready(page);
    await playToEnding(page);
    await visit(page, "#/today", ".today");
    await look("today with a result");
    await visit(page, "#/today/2026-09-30", ".today");
    await look("an earlier day");
    const links = readFileSync(new URL("../fixtures/challenge-links-2.txt", import.meta.url), "utf8");
    await visit(
      page,
      /#\/challenge\/stickster.*/.exec(links)[0].replace("Ada", "Wilhelmina+Woodw"),
      ".notice-page",
    );
    await look("a first challenge");
    await choose(page, "Accept");
    await ready(page);
    await look("ready");
    await choose(page, "Start");
    await look("a race by points");
    await playToEnding(page);
    await look("a challenge's ending");
  },

  async "Ghost in the Swamp"(page, look) {
    await play(page, "swamp?lesson=true");
    await playToLongestPrompt(page, 60);
    await look("swamp lesson");
    await play(page, "swamp?seed=2");
    await press(page, "ArrowLeft", "ArrowUp", "ArrowLeft", "ArrowLeft", "Space");
    await look("swamp powers");
    await play(page, "swamp?seed=573");
    await playToLongestPrompt(page, 100);
    await look("swamp");
    await lookAtEndingAndReplay(page, look, "swamp");
  },

  async Picotéras(page, look) {
    await play(page, "picoteras?lesson=true");
    await playToLongestPrompt(page, 600);
    await look("picoteras lesson");
    await play(page, "picoteras?seed=18");
    await lookAtDialog(page, look, "l", "picoteras chronicle");
    await lookAtDialog(page, look, "p", "picoteras pause");
    await lookAtEndingAndReplay(page, look, "picoteras");
  },

  async "Picotéras's modes"(page, look) {
    await play(page, "picoteras?mode=trial&trial=13");
    await look("picoteras trial");
    await lookAtEndingAndReplay(page, look, "picoteras trial");
    await play(page, "picoteras?mode=odyssey&seed=1");
    await look("picoteras chart");
    await lookAtDialog(page, look, "l", "picoteras history");
    await page.evaluate(({ game } = window.curio) => {
      for (let input = game.suggest(); !input.decision; input = game.suggest()) game.step(input);
    });
    await runFrames(page, 25, 100);
    await page.locator("dialog.tale").waitFor();
    await look("picoteras tale");
  },

  async "Scream of the Stickster"(page, look) {
    await play(page, "stickster?seed=54&lesson=true");
    await playToLongestPrompt(page, 900);
    await look("stickster lesson");
    await play(page, "stickster?seed=1&players=2&lesson=true");
    await look("stickster for two");
    await play(page, "stickster?seed=1&bots=0");
    await button(page, "Chat").click();
    await look("stickster command line");
    await press(page, "Escape");
    await page.evaluate(() => {
      const bare = window.curio.game.valueOf();
      while (bare.status() === "playing") bare.tick();
    });
    await playToEnding(page);
    await look("stickster ending");
  },

  async "Scream of the Stickster's chases"(page, look) {
    await play(page, "stickster?mode=skirmish&monster=true&players=2&seed=1");
    await look("skirmish for two");
    await play(page, "stickster?mode=descent&seed=1");
    await look("descent");
    await pilotToPick(page);
    await look("descent pick");
    await page.evaluate(() => window.curio.game.step({ pick: 0 }));
    await standToTheEnd(page);
    await playToEnding(page);
    await look("descent ending");
  },

  async "Crystal Garden's duel and puzzles"(page, look) {
    await visit(page, "#/new/garden?mode=duel", ".stages");
    await look("garden foes");
    await play(page, "garden?mode=puzzle&puzzle=33");
    await look("garden puzzle");
    await play(page, "garden?mode=duel&foe=2&seed=1");
    await press(page, "q");
    await look("duel with quick turns");
    await playToEnding(page);
    await look("duel ending");
  },

  async "Ghost in the Swamp's nights"(page, look) {
    await visit(page, "#/new/swamp?mode=puzzle", ".stages");
    await look("swamp puzzles");
    await play(page, "swamp?mode=puzzle&puzzle=22");
    await look("swamp puzzle");
    await play(page, "swamp?mode=haunt&seed=3");
    await look("haunt");
    await page.evaluate(() => {
      const { game } = window.curio;
      while (game.view().offer.length === 0) game.step(game.suggest());
    });
    await look("haunt pick");
    await playToEnding(page);
    await look("haunt ending");
  },

  async "Group Puzzle"(page, look) {
    await visit(page, "#/new/group", ".stages");
    await look("group levels");
    await play(page, "group?level=1");
    await look("group lesson");
    // It has the longest brief.
    await play(page, "group?level=3");
    await button(page, "Add a trigger").click();
    await button(page, "+ do").click();
    await look("group editor");
    await play(page, "group?level=7");
    await page.evaluate(() => window.curio.game.step(window.curio.game.suggest()));
    await runFrames(page, 30);
    await look("group run");
    await press(page, "e");
    await page.getByRole("slider", { name: /Timeline/ }).fill("9");
    await look("group timeline");
    await lookAtDialog(page, look, "i", "group hints");
    await lookAtEndingAndReplay(page, look, "group");
    await play(page, "group?level=generated&seed=1");
    await look("group generated");
  },

  async "the workshop, and a level of eight goals"(page, look) {
    await visit(page, "#/workshop", ".draft-list");
    await look("workshop objectStore");
    await newLevel(page);
    await button(page, "Gate").click();
    await look("workshop blank");
    await visit(page, "#/workshop", ".draft-list");
    await page.getByRole("button", { name: /Pothole/ }).click();
    for (const tab of ["Units", "Pieces", "Goals"]) {
      await button(page, tab).click();
      await look(`workshop ${tab}`);
    }
    await button(page, "Look for cheap solutions").click();
    await button(page, "Try it").first().waitFor();
    await button(page, "Cancel").click();
    await look("workshop solver");
    await button(page, "Test").click();
    await ready(page);
    await look("workshop test");
    await visit(page, linkHolding(JSON.stringify({ level: levelOfEightGoals() })), ".level-cover");
    await look("shared level");
    await page.locator(".level-cover .primary").click();
    await ready(page);
    await look("eight goals");
    await playLevel(page, THREE_SHEETS);
    await runSolution(page, 100);
    await look("three sheets");
  },
};

for (const [name, device] of Object.entries(DEVICES)) {
  test.describe(name, () => {
    test.use({ ...device.use, reducedMotion: "reduce" });

    for (const [screens, walk] of Object.entries(WALKS)) {
      test(screens, async ({ page }) => {
        await holdFrames(page);
        await walk(page, inspector(page, device));
      });
    }

    test("online rooms", async ({ serve, person }) => {
      const page = await person({ ...device.use, reducedMotion: "reduce" });
      const look = inspector(page, device);
      await page.goto((await serve()).url);
      await pickWay(page, "Scream of the Stickster", "Online");
      await page.getByLabel("Your name").waitFor();
      await look("rooms");
      await create(page, "Wilhelmina Woodward");
      await expect(people(page)).toHaveCount(1);
      await look("lobby");
      await page.getByRole("radio", { name: "Skirmish" }).check();
      await page.getByRole("radio", { name: "Wilhelmina" }).check();
      await look("lobby with a role");
      await page.getByRole("radio", { name: "Classic" }).check();
      await button(page, "Start the hunt").click();
      await ready(page);
      await look("online hunt");
    });

    test("a duel in a browser's room", async ({ serveStatic, person }) => {
      const [page, friend] = [await person({ ...device.use, reducedMotion: "reduce" }), await person()];
      const look = inspector(page, device);
      await page.goto(`${(await serveStatic()).url}#/rooms/garden`);
      await page.getByLabel("Your name").waitFor();
      await look("rooms with no server");
      await join(friend, await create(page, "Ada"), "Wilhelmina Woodward", "Join the duel");
      await button(page, "Start the duel").waitFor();
      await look("duel lobby");
      await button(page, "Start the duel").click();
      await ready(page);
      await look("online duel");
      for (const key of ["Space", "Space"]) await page.keyboard.press(key);
      await expect(page.locator(".aim")).toContainText("Waiting for");
      await look("online duel, waiting");
      await button(page, "Chat").click();
      await look("online duel's chat");
      await page.keyboard.press("Escape");
      await friend.locator(".phases li").first().waitFor();
      await friend.evaluate(() => window.curio.game.control({ press: { action: "resign" } }));
      await page.getByText("Watch it in a new tab").waitFor();
      await look("online duel's ending");
    });
  });
}

test("the size of the group can be read during a run", async ({ page }) => {
  const level = levelOfEightGoals();
  level.engine.group_range = [2, 9];
  await visit(page, linkHolding(JSON.stringify({ level })), ".level-cover");
  await page.locator(".level-cover .primary").click();
  await button(page, "Run").click();
  const field = page.getByLabel("Units in the group");
  await expect(field).toBeDisabled();
  // The page's own light text, on the editor's dark ground.
  await expect(field).toHaveCSS("color", "rgb(244, 236, 220)");
});

test("the Text size setting enlarges the words on the canvas at once", async ({ page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (text === "Portal III is hidden") window.typeScale = this.getTransform().a;
      fillText.call(this, text, ...place);
    };
  });
  await play(page, "garden?seed=1");
  const typeScale = () => page.evaluate(() => window.typeScale);
  const usual = await typeScale();
  await press(page, "p");
  await button(page, "Settings").click();
  await page.getByRole("group", { name: "Text size" }).getByLabel("150%").check();
  await expect.poll(typeScale).toBeGreaterThan(usual * 1.2);
});
