import { ending, expectAccessible } from "./support/arcade.js";
import { PHONE } from "./support/browser.js";
import { plugIn } from "./support/gamepad.js";
import { pilotToPick, playByTicks, standToTheEnd } from "./support/stickster.js";
import { button, expect, link, play, press, summary, test, view } from "./support/test.js";

const KEYS = { n: "KeyW", w: "KeyA", s: "KeyS", e: "KeyD" };
const DRAGS = { n: [0, -40], w: [-40, 0], s: [0, 40], e: [40, 0] };
const HELD_PENS = ["decoy", "pin", "rollerball", "invisible_ink"];
/** Longer than the cards ignore a player who has just arrived. */
const CARDS_DEALT = 48;

/** Follows the pilot's way to a blot. `stride` holds a direction for a moment. */
async function runToABlot(page, pass, stride) {
  for (;;) {
    const [input, { now, me, roster }] = await page.evaluate(() => {
      const { tiles, ...seen } = window.curio.game.view();
      return [window.curio.game.suggest(), seen];
    });
    if (roster[0].score > 0) return;
    expect(now).toBeLessThan(1800);
    const striding = me.figure.body.arrives - now;
    if (striding > 0 || !input?.move) await pass(Math.max(striding, 1));
    else await stride(input.move);
  }
}

/** Opens the first Skirmish of the bank whose pen can be used anywhere. */
async function skirmishWithAPen(page) {
  const pass = await playByTicks(page, "stickster?mode=skirmish&seed=0");
  for (let seed = 1; !HELD_PENS.includes((await view(page)).chase.pens[0]); seed += 1) {
    expect(seed).toBeLessThan(30);
    await page.goto("about:blank");
    await play(page, `stickster?mode=skirmish&seed=${seed}`);
  }
  return pass;
}

const byKeys = (page, pass) => async (way) => {
  await page.keyboard.down(KEYS[way]);
  await pass(2);
  await page.keyboard.up(KEYS[way]);
};

async function thumbs(page, pass) {
  const device = await page.context().newCDPSession(page);
  const board = () => page.locator("canvas").boundingBox();
  const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    async stride(way) {
      const y = (await board()).height - 40;
      await touch("touchStart", { x: 80, y });
      await touch("touchMove", { x: 80 + DRAGS[way][0], y: y + DRAGS[way][1] });
      await pass(2);
      await touch("touchEnd");
    },
    /** Above the right stick. */
    async tapPen() {
      const { x, y, width, height } = await board();
      await page.touchscreen.tap(x + width - 38, y + height - 164);
      await pass(30);
    },
  };
}

test("a Descent is run, a pen is picked and the ending is kept, by keys", async ({ page }) => {
  const pass = await playByTicks(page, "stickster?mode=descent&seed=1");
  await expect(page.locator(".note")).toContainText("gather the gold blots");
  await runToABlot(page, pass, byKeys(page, pass));
  await pilotToPick(page);
  const { offer } = await view(page);
  await press(page, "KeyD", "Space", "Space");
  await pass(CARDS_DEALT);
  expect((await view(page)).offer).toHaveLength(3);
  await press(page, "ArrowRight", "Space");
  await pass(3);
  expect(await view(page)).toMatchObject({ floor: 2, chase: { pens: [offer[2]] } });

  await standToTheEnd(page);
  await pass(3);
  await expect(ending(page)).toContainText("Eaten on page 2");
  const { now, chase } = await view(page);
  await press(page, "Escape");
  await pass(30);
  expect((await view(page)).now).toBe(now);
  await expect(link(page, "Try again")).toHaveAttribute("href", /mode=descent/);
  await page.clock.resume();
  await page.goto("#/records/stickster");
  await expect(page.getByRole("main")).toContainText(`${chase.points} points`);
  await expect(page.locator(".medals")).toContainText("Match the par of Skirmishes: 0 of 25");
});

test("a Skirmish is played with its pen, by keys, and is rated against its par", async ({ page }) => {
  const pass = await skirmishWithAPen(page);
  await runToABlot(page, pass, byKeys(page, pass));
  await press(page, "KeyE");
  await pass(3);
  const { par, chase } = await view(page);
  expect(chase.pen_wait).toBeGreaterThan(0);
  await standToTheEnd(page);
  await pass(3);
  await expect(ending(page)).toContainText(`The par is ${par}.`);
  await page.clock.resume();
  await expectAccessible(page);
});

for (const [mode, first] of [
  ["classic", "The hunt"],
  ["descent", "The Descent"],
  ["skirmish", "The Skirmish"],
]) {
  test(`the help of ${mode} gives that mode's rules, and no other's`, async ({ page }) => {
    await play(page, `stickster?mode=${mode}&seed=1`);
    await button(page, "Help").click();
    const help = page.getByRole("dialog", { name: "How to play" });
    await expect(help.getByRole("heading", { level: 3 }).first()).toHaveText(first);
    await expect(help.getByText("Dying costs nothing")).toHaveCount(mode === "classic" ? 1 : 0);
  });
}

test("a gamepad picks a pen, and makes the Stickster dive", async ({ page }) => {
  const pass = await playByTicks(page, "stickster?mode=descent&seed=1");
  const pad = await plugIn(page, { frame: () => pass(1) });
  await pilotToPick(page);
  const { offer } = await view(page);
  await pass(CARDS_DEALT);
  for (const held of [["left"], [], ["a"], []]) await pad.set(held);
  await pass(3);
  expect((await view(page)).chase.pens).toEqual([offer[0]]);

  await page.evaluate(() => {
    location.hash = "#/play/stickster?mode=skirmish&monster=true&seed=1";
  });
  await expect(page.locator(".note")).toContainText("You are the Stickster.");
  while ((await view(page)).stickster.stance !== "tracking") await pass(6);
  await pad.set(["rb"]);
  await pass(3);
  expect((await view(page)).stickster.stance).toBe("under");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a Descent is run, and a pen is picked, by touch", async ({ page }) => {
    const pass = await playByTicks(page, "stickster?mode=descent&seed=1");
    await runToABlot(page, pass, (await thumbs(page, pass)).stride);
    await pilotToPick(page);
    await pass(CARDS_DEALT);
    const { offer, me } = await view(page);
    await page.locator("canvas").tap();
    await pass(3);
    // The gun goes down the ladder as it is, and the tap that picks does not fire it.
    const { dots } = me;
    expect(await view(page)).toMatchObject({ floor: 2, me: { dots }, chase: { pens: [offer[1]] } });
  });

  test("a Skirmish is run with its pen, by touch", async ({ page }) => {
    const pass = await skirmishWithAPen(page);
    const { stride, tapPen } = await thumbs(page, pass);
    await runToABlot(page, pass, stride);
    await tapPen();
    const { chase, me } = await view(page);
    expect([chase.pen_wait > 0, me.dots]).toEqual([true, 6]);
  });
});

test("a first Skirmish waits behind a card that names it, and the help leads back there", async ({
  page,
}) => {
  await play(page, "stickster?mode=skirmish");
  await expect(page.getByRole("dialog", { name: "Skirmish" })).toContainText("Two minutes");
  await button(page, "How to play").click();
  await button(page, "Got it").click();
  await expect(page.locator("dialog.pause")).toBeVisible();
  expect((await summary(page)).steps).toBe(0);
  await page.keyboard.press("Escape");
  await expect.poll(async () => (await summary(page)).steps).toBeGreaterThan(0);

  await page.goto("#/");
  await link(page, "Continue").waitFor();
  await play(page, "stickster?mode=skirmish");
  await expect.poll(async () => (await summary(page)).steps).toBeGreaterThan(0);
});
