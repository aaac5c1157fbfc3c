// Plays Crystal Garden as a person does: through keys, and by where its squares are.

import { view } from "./test.js";

const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

export function keysFor(input, { mover, ...figures }) {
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

/** Where the board is on the page, found from the brass frame that the player sees. */
export async function squares(page) {
  const size = (await view(page)).tuning.size;
  const frame = await page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const canvas = document.querySelector("canvas");
    const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const [rows, columns] = [new Array(height).fill(0), new Array(width).fill(0)];
    for (let at = 0; at < data.length; at += 4) {
      const [red, green, blue] = data.subarray(at, at + 3);
      if (red > 70 && Math.abs(green / red - 0.79) < 0.07 && Math.abs(blue / red - 0.53) < 0.16) {
        rows[Math.floor(at / 4 / width)] += 1;
        columns[(at / 4) % width] += 1;
      }
    }
    const ends = (counts) => {
      const long = (count) => count > Math.max(...counts) * 0.7;
      return [counts.findIndex(long), counts.findLastIndex(long)].map((pixel) => pixel / devicePixelRatio);
    };
    return { x: ends(columns), y: ends(rows), top: canvas.getBoundingClientRect().top };
  });
  const along = ([first, last], index) => first + ((last - first) * (index + 0.5)) / size;
  return (row, column) => [along(frame.x, column), frame.top + along(frame.y, row)];
}
