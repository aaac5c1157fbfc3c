// What browsers and devices do to a page: lose its canvas, sleep, suspend its sound, or be too old.

import { createHash } from "node:crypto";
import { finish, resign } from "./support/arcade.js";
import { plugIn } from "./support/gamepad.js";
import { heading, host, join, test } from "./support/rooms.js";
import { backUp, merge } from "./support/storage.js";
import { button, CATALOGUE, choose, expect, link, pauseToRead, play, press } from "./support/test.js";
import { newLevel, sheet } from "./support/workshop.js";

test("a canvas whose contents are lost is drawn again, sprites and all", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    const contexts = new Set();
    for (const kind of [OffscreenCanvas, HTMLCanvasElement]) {
      const { getContext } = kind.prototype;
      kind.prototype.getContext = function (...args) {
        const context = getContext.apply(this, args);
        contexts.add(context);
        return context;
      };
    }
    window.loseContexts = () => {
      for (const context of contexts) context.reset();
      for (const type of ["contextlost", "contextrestored"])
        for (const { canvas } of contexts) canvas.dispatchEvent(new Event(type));
    };
  });
  const picture = async () => {
    const image = await page
      .locator("canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
    return createHash("sha256").update(image).digest("hex");
  };
  for (const open of [
    ...["garden?seed=1", "swamp?seed=1", "group?level=1"].map((game) => () => play(page, game)),
    () => newLevel(page),
  ]) {
    await open();
    let before;
    const isStill = async () => {
      const earlier = before;
      before = await picture();
      return before === earlier;
    };
    await expect.poll(isStill, { intervals: [300] }).toBe(true);
    await page.evaluate(() => window.loseContexts());
    await expect.poll(picture, page.url()).toBe(before);
  }
});

test("the screen is kept on for a demo, a running game, a lobby and a gamepad, and not otherwise", async ({
  page,
  person,
  serve,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    const request = async () => {
      window.locks += 1;
      return { release: () => (window.locks -= 1) };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
  await page.goto("#/demo/garden");
  await expectLocks(1);
  await button(page, "Pause").click();
  await expectLocks(0);
  await play(page, "picoteras?seed=1");
  await expectLocks(1);
  await press(page, "p");
  await expectLocks(0);
  await press(page, "Escape");
  await expectLocks(1);
  await host(page, await serve());
  await expectLocks(1);
  await link(page, "Leave").click();
  await expectLocks(0);
  const ada = await person();
  await join(page, await host(ada, await serve()), "Bo");
  await expectLocks(1);
  await button(ada, "Kick Bo").click();
  await pauseToRead(ada);
  await button(ada, "Kick out").click();
  await expect(heading(page, "You were kicked out")).toBeVisible();
  await expectLocks(0);
  await play(page, "garden?seed=1");
  await expectLocks(0);
  await (await plugIn(page)).tap("right");
  await expectLocks(1);
});

test("sounds do not pile up while audio is suspended", async ({ page }) => {
  await page.addInitScript(() => {
    window.sounds = 0;
    window.StereoPannerNode = class extends StereoPannerNode {
      constructor(context, options) {
        super(context, options);
        window.context = context;
        window.sounds += 1;
      }
    };
  });
  await play(page, "garden?seed=1");
  await expect
    .poll(() => press(page, "ArrowUp").then(() => page.evaluate(() => window.sounds)))
    .toBeGreaterThan(0);
  await page.evaluate(async () => {
    window.context.resume = async () => {};
    await window.context.suspend();
    window.sounds = 0;
  });
  await press(page, "Space", "Space", "ArrowUp", "Space");
  expect(await page.evaluate(() => window.sounds)).toBe(0);
});

test("everything works without what Safari 16.4, Chrome 111 or Firefox 115 lacks", async ({ page }) => {
  await page.addInitScript(() => {
    const reflected = Object.getOwnPropertyNames(Element.prototype).filter((name) =>
      /^(aria|role$)/.test(name),
    );
    for (const [owner, ...names] of [
      [Element.prototype, "checkVisibility", ...reflected],
      [HTMLElement.prototype, "showPopover"],
      [AbortSignal, "any"],
      [Promise, "withResolvers", "try"],
      [Object, "groupBy"],
      [Map, "groupBy"],
      [Array, "fromAsync"],
      [URL, "canParse", "parse"],
      [Set.prototype, "union", "intersection", "difference"],
      [Iterator.prototype, "map", "filter", "some", "find", "forEach", "toArray"],
      [Navigator.prototype, "userActivation", "wakeLock", "keyboard"],
      [window, "requestIdleCallback", "scheduler"],
    ])
      for (const name of names) delete owner[name];
  });
  for (const { id } of CATALOGUE) {
    await play(page, `${id}?seed=1`);
    await expect(page.getByRole("application", { name: /the board/ })).toBeVisible();
    await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "false");
  }
  await finish(page);
  await play(page, "garden?seed=1");
  await press(page, "F1");
  await page.getByRole("button", { name: /^Step right:/ }).click();
  await press(page, "KeyL", "Escape");
  await resign(page);
  await choose(page, "Watch replay");
  await button(page, "Pause").or(button(page, "Watch again")).waitFor();
  expect(await merge(page, (await backUp(page)).text)).toContain("no new progress");
  await newLevel(page);
  await expect(sheet(page)).toBeVisible();
  await page.goto("#/");
  const pad = await plugIn(page);
  await pad.reach(link(page, "Records"));
});

test("an older browser is told so plainly", async ({ page }) => {
  await page.addInitScript(() => delete window.OffscreenCanvas);
  await page.goto("#/play/garden");
  await expect(page.getByRole("alert")).toContainText("too old for the arcade");
  await expect(page.getByRole("alert")).toContainText("Safari 16.4");
});
