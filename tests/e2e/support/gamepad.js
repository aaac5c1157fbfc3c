// A simulated gamepad in the standard layout. The page finds it as it would a real one.

import { expect, pauseToRead } from "./test.js";

const BUTTONS = "a b x y lb rb lt rt view menu l3 r3 up down left right".split(" ");

/** `frame` lets the page read the pad once. */
export async function plugIn(
  page,
  { index = 0, frame = () => page.evaluate(() => new Promise(requestAnimationFrame)) } = {},
) {
  const announce = (connected) =>
    page.evaluate(
      ([index, connected]) => {
        window.pads ??= [null, null, null, null];
        navigator.getGamepads = () => window.pads;
        const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
        window.pads[index] = connected
          ? { index, connected, mapping: "standard", buttons, axes: [0, 0, 0, 0] }
          : null;
        dispatchEvent(new Event(connected ? "gamepadconnected" : "gamepaddisconnected"));
      },
      [index, connected],
    );
  const set = async (names, axes = [0, 0, 0, 0]) => {
    const buttons = BUTTONS.map((name) => ({ pressed: names.includes(name) }));
    await page.evaluate(
      ([index, state]) => Object.assign(window.pads[index], state),
      [index, { buttons, axes }],
    );
    await frame();
  };
  /** Down for exactly one reading, so that a slow machine cannot make it repeat. */
  const tap = async (...names) => {
    for (const name of names) {
      await page.evaluate(
        async ([index, at]) => {
          for (const pressed of [true, false]) {
            window.pads[index].buttons[at].pressed = pressed;
            await new Promise(requestAnimationFrame);
          }
        },
        [index, BUTTONS.indexOf(name)],
      );
    }
  };
  /** Steers the focus to a control by the direction pad, as a person who can see it would. */
  const reach = async (control) => {
    await expect(control).toBeVisible();
    const tried = new Set();
    for (let presses = 0; presses < 60; presses += 1) {
      const [place, ways] = await control.evaluate((goal) => {
        const [from, to] = [document.activeElement, goal].map((it) => it.getBoundingClientRect());
        const [x, y] = [
          to.x + to.width / 2 - from.x - from.width / 2,
          to.y + to.height / 2 - from.y - from.height / 2,
        ];
        const [across, along] = [
          x > 0 ? ["right", "left"] : ["left", "right"],
          y > 0 ? ["down", "up"] : ["up", "down"],
        ];
        const [first, second] =
          to.top < from.bottom && from.top < to.bottom ? [across, along] : [along, across];
        const place = [...document.querySelectorAll("*")].indexOf(document.activeElement);
        return [place, goal.matches(":focus") ? null : [first[0], second[0], second[1], first[1]]];
      });
      if (!ways) return;
      const way = ways.find((way) => !tried.has(`${place} ${way}`)) ?? ways[0];
      tried.add(`${place} ${way}`);
      await tap(way);
    }
    await expect(control).toBeFocused();
  };
  await announce(true);
  await expect(page.locator("html")).toHaveAttribute("data-device", "pad");
  await frame();
  return {
    tap,
    set,
    reach,
    async pick(control) {
      await expect(control).toBeVisible();
      if (await control.evaluate((goal) => goal.matches(":focus"))) await pauseToRead(page);
      await reach(control);
      await tap("a");
    },
    unplug: () => announce(false).then(frame),
  };
}
