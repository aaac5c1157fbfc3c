// A press acts only on what was under it when the player decided, and nothing stays held once it is let go.

import { ending, notices, resign } from "./support/arcade.js";
import { PHONE } from "./support/browser.js";
import { plugIn } from "./support/gamepad.js";
import { addMove, draft, trigger, triggers } from "./support/programs.js";
import { button, expect, link, play, press, summary, test, view } from "./support/test.js";
import { drafts, newLevel, onSheet } from "./support/workshop.js";

/** Stops the page's clock, so that two presses are in quick succession however slow the machine is. */
const stopTime = async (page) => page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));

async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Presses one spot twice, 150 ms apart by the page's clock. */
async function twice(page, control, tap = (...point) => page.mouse.click(...point)) {
  const point = await middleOf(control);
  await stopTime(page);
  await tap(...point);
  await page.clock.runFor(150);
  await tap(...point);
  await page.clock.resume();
}

const send = (page, type, key) =>
  page.evaluate(
    ([type, key]) =>
      document.activeElement.dispatchEvent(
        new KeyboardEvent(type, { ...key, bubbles: true, cancelable: true }),
      ),
    [type, key],
  );

test.describe("a second press", () => {
  test.beforeEach(({ page }) => page.clock.install());

  test("on Skip does not also play Stay, until there has been time to read it", async ({ page }) => {
    await play(page, "garden?seed=1");
    await press(page, "Space");
    await twice(page, button(page, "Skip"));
    expect((await view(page)).steps).toBe(2);
    await button(page, "Stay").click();
    expect((await view(page)).steps).toBe(3);
  });

  test("is the only one dropped, however long the tapping goes on", async ({ page }) => {
    await play(page, "garden?seed=43");
    const point = await middleOf(button(page, "Stay"));
    await stopTime(page);
    for (let tap = 0; tap < 8; tap += 1) {
      await page.mouse.click(...point);
      await page.clock.runFor(250);
    }
    expect((await view(page)).steps).toBe(4);
  });

  test("on Run does not cancel the run", async ({ page }) => {
    await play(page, "group?level=5");
    await addMove(page, 1);
    // Edit, which is narrower, takes the place of its right-hand end.
    await twice(page, button(page, "Run"), (x, y) => page.mouse.click(x + 25, y));
    expect((await view(page)).program).toMatchObject({ version: 1 });
  });

  test("on Remove does not take the next card too", async ({ page }) => {
    await play(page, "group?level=5");
    for (let added = 0; added < 3; added += 1) await button(page, "Add a trigger").click();
    await twice(page, button(page, "Remove trigger 2"));
    await expect(triggers(page)).toHaveCount(2);
  });

  test("on Another hint does not load the solution, by mouse, key or gamepad", async ({ page }) => {
    await play(page, "group?level=1");
    const pad = await plugIn(page);
    await button(notices(page), "Dismiss").click();
    const again = async (use) => {
      await button(page, "Another hint").focus();
      await stopTime(page);
      await use();
      await use();
      await page.clock.resume();
    };
    const padA = async () => {
      for (const pressed of [true, false]) {
        await page.evaluate((pressed) => Object.assign(window.pads[0].buttons[0], { pressed }), pressed);
        await page.clock.runFor(40);
      }
    };
    for (const [level, slip] of [
      [1, () => twice(page, button(page, "Another hint"))],
      [2, () => again(() => press(page, "Enter"))],
      [3, () => again(padA)],
    ]) {
      await play(page, `group?level=${level}`);
      await press(page, "i");
      await slip();
      await expect(page.getByRole("button", { name: /Load a solution/ }).first()).toBeVisible();
      expect(await draft(page), `level ${level}`).toEqual([]);
    }
    await pad.unplug();
  });

  test("on Delete does not take the next draft too", async ({ page }) => {
    for (const name of ["One", "Two"]) await newLevel(page).then(() => page.getByLabel("Name").fill(name));
    await link(page, "My levels").click();
    const point = await middleOf(button(page, "Delete").first());
    await stopTime(page);
    await page.mouse.click(...point);
    await page.getByText("Recently deleted (1)").waitFor();
    await page.mouse.click(...point);
    await page.clock.resume();
    expect((await drafts(page)).map(({ name }) => name)).toEqual(["One"]);
  });

  test("on a dialog's button does not play on the board beneath it", async ({ page }) => {
    await newLevel(page);
    await button(page, "Spawner").click();
    await button(page, "Help").click();
    const close = button(page.getByRole("dialog"), "Close");
    await close.evaluate(
      (element, [x, y]) => {
        element.style.cssText = `position: fixed; left: ${x}px; top: ${y}px`;
      },
      await onSheet(page, [5, 3]),
    );
    await twice(page, close);
    expect((await drafts(page))[0].spawners).toEqual([]);
  });

  test.describe("by a finger", () => {
    test.use(PHONE);

    test("that is still tapping when the game ends presses nothing in the ending", async ({ page }) => {
      await play(page, "garden?seed=1");
      const address = page.url();
      await resign(page);
      const point = await middleOf(link(ending(page), "Try again"));
      await button(page, "Undo last move").tap();
      await stopTime(page);
      await page.evaluate(() => window.curio.game.step("resign"));
      while (!(await ending(page).isVisible())) await page.clock.runFor(50);
      for (let tap = 0; tap < 5; tap += 1) {
        await page.touchscreen.tap(...point);
        await page.clock.runFor(200);
      }
      expect(page.url()).toBe(address);
      await page.clock.runFor(500);
      await page.touchscreen.tap(...point);
      await expect(page).not.toHaveURL(address);
    });

    test("on a button that stays what it was counts", async ({ page }) => {
      await play(page, "group?level=5");
      await addMove(page, 1, "tap");
      await addMove(page, 2, "tap");
      await twice(page, button(page, "Undo"), (...point) => page.touchscreen.tap(...point));
      await expect(triggers(page)).toHaveCount(1);
    });
  });
});

test.describe("a release that never arrives", () => {
  /** Whether the game still hears the key, which it is told by the inputs that it records. */
  const isThrusting = (page) =>
    page.evaluate(() => {
      const { game } = window.curio;
      const ticksOfThrust = () => {
        for (let tick = 0; tick < 3; tick += 1) game.tick();
        const [{ runs }] = JSON.parse(game.save()).history.inputs;
        return runs.reduce((sum, [ticks, input]) => sum + (input?.right ? ticks : 0), 0);
      };
      const before = ticksOfThrust();
      return ticksOfThrust() > before;
    });
  const swallowers = {
    "a context menu": (page) => page.dispatchEvent("canvas", "contextmenu"),
    "the Command key": (page) => send(page, "keydown", { key: "Meta", code: "MetaLeft", metaKey: true }),
    "a change to full screen": (page) =>
      page.evaluate(() => document.dispatchEvent(new Event("fullscreenchange"))),
    "anything that silences a repeating key": async (page) => {
      await page.keyboard.down("ArrowRight");
      await page.clock.runFor(800);
    },
  };

  test("is taken as given, whatever swallowed it", async ({ page }) => {
    await page.clock.install();
    await play(page, "picoteras?seed=1");
    await stopTime(page);
    for (const [name, swallow] of Object.entries(swallowers)) {
      await page.keyboard.down("ArrowRight");
      expect(await isThrusting(page), `before ${name}`).toBe(true);
      await swallow(page);
      expect(await isThrusting(page), `after ${name}`).toBe(false);
      await page.keyboard.up("ArrowRight");
    }
  });

  test("ends a drag on the canvas too", async ({ page }) => {
    await newLevel(page);
    await page.mouse.move(...(await onSheet(page, [0, 0])));
    await page.mouse.down();
    await page.mouse.move(...(await onSheet(page, [5, 0])), { steps: 3 });
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await page.mouse.move(...(await onSheet(page, [12, 3])), { steps: 3 });
    await page.mouse.up();
    const points = (await drafts(page))[0].terrain.flatMap(({ points }) => points);
    expect(points.filter(([x]) => x > 6)).toEqual([]);
  });
});

test.describe("typing", () => {
  test("in a dropdown runs none of the game's commands", async ({ page }) => {
    await play(page, "group?level=1");
    await addMove(page, 1);
    await trigger(page, 1).getByLabel("Move direction").focus();
    await press(page, "l", "i", "m", "p");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect([(await draft(page))[0].actions[0].direction, (await summary(page)).assisted]).toEqual([
      "left",
      [],
    ]);
  });

  test("Ctrl+Z works on a layout with no Latin letters, and a sign typed with AltGr is that sign", async ({
    page,
  }) => {
    await play(page, "group?level=1");
    await button(page, "Add a trigger").click();
    await page.getByRole("application").focus();
    await send(page, "keydown", { code: "KeyZ", key: "я", ctrlKey: true });
    await expect(triggers(page)).toHaveCount(0);
    await send(page, "keydown", {
      code: "KeyW",
      key: "?",
      ctrlKey: true,
      altKey: true,
      modifierAltGraph: true,
    });
    await expect(page.locator("dialog.help")).toBeVisible();
  });

  const POSITIONS = [..."QWERTYUIOPASDFGHJKL"]
    .map((letter) => `Key${letter}`)
    .concat(
      "Semicolon",
      [..."ZXCVBNM"].map((letter) => `Key${letter}`),
      "Comma",
      "Period",
      "Slash",
    );
  for (const [name, printed] of [
    ["AZERTY", "azertyuiopqsdfghjklmwxcvbn,;:!"],
    ["Dvorak", "',.pyfgcrlaoeuidhtns;qjkxbmwvz"],
    ["Colemak", "qwfpgjluy;arstdhneiozxcvbkm,./"],
  ]) {
    test(`on ${name}, no action's key is hidden under another's`, async ({ page }) => {
      await page.addInitScript(
        (keys) =>
          Object.defineProperty(navigator, "keyboard", {
            value: { getLayoutMap: async () => new Map(keys) },
          }),
        POSITIONS.map((code, at) => [code, printed[at]]),
      );
      for (const game of ["garden", "swamp", "picoteras", "stickster"]) {
        await play(page, `${game}?seed=1`);
        await press(page, "F1");
        await expect(page.getByRole("button", { name: /^Mute: \S/ })).toBeVisible();
        await expect(page.getByRole("dialog"), game).not.toContainText("clashes");
        const shown = /: (\S+)/.exec(
          await page.getByRole("button", { name: /^Pause:/ }).getAttribute("aria-label"),
        )[1];
        await press(page, "Escape");
        const at = printed.indexOf(shown.toLowerCase());
        await send(page, "keydown", { code: POSITIONS[at], key: printed[at] });
        await expect(page.locator("dialog.pause"), game).toBeVisible();
      }
    });
  }
});

test.describe("a device of unknown layout", () => {
  const list = (page, ...devices) =>
    page.evaluate(async (devices) => {
      window.pads = devices.map(({ buttons, pressed, ...rest }, index) => ({
        index,
        connected: true,
        mapping: "",
        buttons: Array.from({ length: buttons }, (_, at) => ({ pressed: at === pressed })),
        ...rest,
      }));
      await new Promise((polled) => {
        navigator.getGamepads = () => {
          polled();
          return window.pads;
        };
        dispatchEvent(new Event("gamepadconnected"));
      });
      for (let frame = 0; frame < 2; frame += 1) await new Promise(requestAnimationFrame);
    }, devices);

  test("does not aim by a trigger that rests at one end, though its stick and buttons work", async ({
    page,
  }) => {
    await play(page, "garden?seed=1");
    await page.evaluate(() => addEventListener("padpress", ({ detail }) => window.heard.push(detail.button)));
    await page.evaluate(() => Object.assign(window, { heard: [] }));
    for (const state of [
      { trigger: -1 },
      { trigger: -1, pressed: 8 },
      { trigger: 0 },
      { trigger: -1, x: 1 },
      { trigger: -1 },
    ])
      await list(page, { buttons: 12, pressed: state.pressed, axes: [state.x ?? 0, 0, state.trigger, 0] });
    expect([...new Set(await page.evaluate(() => window.heard))]).toEqual(["view", "right"]);
  });

  test("is no gamepad until a button of it is pressed, and pauses nothing when it goes", async ({ page }) => {
    await play(page, "picoteras?seed=1");
    await list(page, { buttons: 2, axes: [] }, { buttons: 8, axes: [-1, -1, 1] });
    await expect(notices(page)).toBeEmpty();
    await expect(page.locator("html")).not.toHaveAttribute("data-device", "pad");
    await list(page);
    await page.evaluate(() => dispatchEvent(new Event("gamepaddisconnected")));
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });
});

test("resetting the settings or the keys can be undone", async ({ page }) => {
  await play(page, "garden?seed=1");
  await press(page, "F1");
  await page.getByRole("button", { name: /^Step right:/ }).click();
  await press(page, "KeyL");
  await button(page, "Reset to defaults").click();
  await button(notices(page), "Undo").click();
  await expect(page.getByRole("button", { name: "Step right: L. Change" })).toBeVisible();
  await page.goto("./");
  await button(page, "Settings").click();
  await page.getByLabel("Volume").fill("0.3");
  await button(page, "Reset").click();
  await expect(page.getByLabel("Volume")).toHaveValue("0.8");
  await button(notices(page), "Undo").click();
  await expect(page.getByLabel("Volume")).toHaveValue("0.3");
});
