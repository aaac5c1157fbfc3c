// Plays Crystal Garden as a person does: through keys.

import { view } from "./test.js";

const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

function keysFor(input, { mover, ...figures }) {
  if (input.step) return [ARROWS[input.step]];
  if (input.shift === undefined) return ["Space"];
  const rows = input.shift - figures[mover].at.y;
  return [...Array(Math.abs(rows)).fill(rows > 0 ? "KeyX" : "KeyE"), "Enter"];
}

/** Presses the keys for the pilot's moves until the game ends or `enough(view)` holds. */
export async function followPilot(page, enough = () => false) {
  for (;;) {
    const [input, seen] = await page.evaluate(() => [window.curio.game.suggest(), window.curio.game.view()]);
    if (input === null || enough(seen)) return;
    for (const key of keysFor(input, seen)) await page.keyboard.press(key);
    if ((await view(page)).steps !== seen.steps + 1)
      throw new Error(`the keys did not play ${JSON.stringify(input)}`);
  }
}

/** Stands still until the game ends or `enough(view)` holds. */
export async function standStill(page, enough = () => false) {
  for (let seen = await view(page); !seen.outcome && !enough(seen); seen = await view(page)) {
    await page.keyboard.press("Space");
  }
}
