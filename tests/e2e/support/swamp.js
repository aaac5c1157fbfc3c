// Plays Ghost in the Swamp as a person does: through keys.

const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
/** On an upright screen a full board is turned a quarter clockwise. */
const TURNED = { up: "right", right: "down", down: "left", left: "up" };

/** The key for an input, which names a direction on the board. */
export function keyFor(input, turned = false) {
  if (input === "next") return "Enter";
  const direction = input.move ?? input.power;
  return (input.power ? "Shift+" : "") + ARROWS[turned ? TURNED[direction] : direction];
}

/** The inputs of a stored record, in order. */
export const inputsOf = (record) =>
  record.history.inputs[0].runs.flatMap(([count, input]) => Array(count).fill(input));

/** Presses the keys for the pilot's moves until the game ends or `enough(view)` holds. */
export async function followPilot(page, enough = () => false, turned = false) {
  for (let steps = null; ; steps += 1) {
    const [input, seen] = await page.evaluate(() => [window.curio.game.suggest(), window.curio.game.view()]);
    steps ??= seen.steps;
    if (seen.steps !== steps) throw new Error(`the keys did not play step ${steps}`);
    if (input === null || enough(seen)) return;
    await page.keyboard.press(keyFor(input, turned));
  }
}
