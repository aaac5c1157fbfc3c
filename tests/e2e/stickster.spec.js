import { PHONE } from "./support/browser.js";
import { plugIn } from "./support/gamepad.js";
import { playByTicks } from "./support/stickster.js";
import { button, expect, play, press, test, view } from "./support/test.js";

const KEYS = { n: "KeyW", w: "KeyA", s: "KeyS", e: "KeyD", up: "Insert", down: "Delete" };
const me = async (page, seat = 0) => (await page.evaluate((seat) => window.curio.game.view(seat), seat)).me;

test("he is killed, and a ladder is climbed, by keys", async ({ page }) => {
  const pass = await playByTicks(page, "stickster?seed=54&bots=0&skill=hard");
  for (;;) {
    const [{ move, turn, fire, climb }, { now, me, stickster }] = await page.evaluate(() => {
      const { tiles, ...seen } = window.curio.game.view();
      return [window.curio.game.suggest(), seen];
    });
    if (me.figure.body.from.level !== me.level) break;
    expect(now).toBeLessThan(6000);
    const striding = me.figure.body.arrives - now;
    const keys = [
      turn && "KeyC",
      KEYS[turn ?? (striding > 0 ? "" : move)],
      fire && "Space",
      KEYS[climb],
    ].filter(Boolean);
    for (const key of keys) await page.keyboard.down(key);
    await pass(Math.min(striding > 0 ? striding : 6, stickster ? 3 : 6));
    for (const key of keys) await page.keyboard.up(key);
  }
  expect((await view(page)).roster[0].score).toBeGreaterThanOrEqual(1);
  expect((await me(page)).level).toBe(2);
});

test("the command line only types, completes, and kicks from a list", async ({ page }) => {
  await play(page, "stickster?seed=1&bots=2");
  const { x, y } = await me(page);
  await press(page, "Enter", "s", "Tab");
  await page.keyboard.type("wasd pm?");
  await expect(page.getByLabel("Command")).toHaveValue("Say wasd pm?");
  await press(page, "Enter");
  await expect.poll(() => page.evaluate(() => window.curio.game.save())).toContain('"say":"wasd pm?"');
  expect(await me(page)).toMatchObject({ x, y, dots: 6 });

  await press(page, "Enter", "x", "Enter");
  await expect(page.getByRole("alert")).toContainText("not a command");
  await press(page, "Backspace", "k", "Enter");
  await button(page, "Cancel").click();
  await press(page, "Enter", "k", "Enter");
  await button(page, "Kick Quill").click();
  await expect.poll(async () => (await view(page)).roster.map(({ name }) => name)).toEqual(["Blue", "Biro"]);
  await press(page, "Shift+?");
  await expect(page.getByRole("dialog", { name: "How to play" })).toBeVisible();
});

test("two people have keys of their own, and a gamepad is the second's", async ({ page }) => {
  const pass = await playByTicks(page, "stickster?seed=1&bots=0&players=2");
  const both = async () =>
    [await me(page, 0), await me(page, 1)].map(({ figure, dots }) => `${figure.facing} ${dots}`);
  await press(page, "KeyA", "ArrowUp", "Numpad5");
  await pass(3);
  expect(await both()).toEqual(["w 6", "n 5"]);

  const pad = await plugIn(page, { index: 1, frame: () => pass(1) });
  await pad.set(["rt"], [0, 0, 1, 0.2]);
  for (const ticks of [4, 6]) await pass(ticks);
  expect(await both()).toEqual(["w 6", "e 4"]);
});

test.describe("on a phone's side", () => {
  test.use({ ...PHONE, viewport: { width: 844, height: 390 } });

  test("the maze has the whole height, and every button is in view", async ({ page }) => {
    await play(page, "stickster?seed=3&lesson=true");
    expect((await page.locator("canvas").boundingBox()).height).toBe(390);
    for (const control of await page.locator(".bar .tool, .panel .button").all())
      await expect(control).toBeInViewport({ ratio: 1 });
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the command line fits", async ({ page }) => {
    await play(page, "stickster?seed=3");
    await button(page, "Chat").tap();
    await expect(button(page, "Cancel")).toBeInViewport({ ratio: 1 });
  });

  test("each of two players can ask who is in view", async ({ page }) => {
    await play(page, "stickster?seed=3&bots=0&players=2");
    await page.evaluate(() => {
      const { prototype } = CanvasRenderingContext2D;
      const { fillText } = prototype;
      window.answeredHalves = new Set();
      prototype.fillText = function (text, ...rest) {
        if (/in view/i.test(text)) window.answeredHalves.add(this.getTransform().f > 0 ? "lower" : "upper");
        fillText.call(this, text, ...rest);
      };
    });
    await button(page, "Who (Green)").tap();
    await expect.poll(() => page.evaluate(() => [...window.answeredHalves])).toEqual(["lower"]);
  });

  test("two thumbs move and fire at once, and a quick phrase is sent", async ({ page, context }) => {
    await play(page, "stickster?seed=3&lesson=true");
    const { x } = await me(page);
    const device = await context.newCDPSession(page);
    const touch = (type, ...points) =>
      device.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: points.map(([id, x, y]) => ({ id, x, y })),
      });
    await touch("touchStart", [1, 80, 640], [2, 310, 640]);
    await touch("touchMove", [1, 130, 640], [2, 310, 590]);
    await expect.poll(async () => (await me(page)).x).toBeGreaterThan(x);
    await touch("touchEnd");
    await expect(page.locator(".note")).toContainText("The red arrow shows where he is");
    await page.goto("#/");
    await play(page, "stickster?seed=3&bots=0");
    await button(page, "Chat").tap();
    await button(page, "“Help!”").tap();
    await expect.poll(() => page.evaluate(() => window.curio.game.save())).toContain('"say":"Help!"');
  });
});
