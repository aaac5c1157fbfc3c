// Gamepads, in the standard layout, as held actions.

/** @import { Sitting } from "../../shell/play/sitting.js" */

const DEAD_ZONE = 0.35;
/** By button number. */
const BUTTONS = { 0: "fire", 3: "who", 4: "up", 5: "down", 7: "fire", 12: "n", 13: "s", 14: "w", 15: "e" };

/** A stick counts as diagonal once its lesser axis is `slant` of the greater. @param {readonly number[]} axes @param {number} slant */
function directions([x = 0, y = 0], slant) {
  if (Math.hypot(x, y) < DEAD_ZONE) return [];
  const across = Math.abs(x) >= Math.abs(y) * slant ? [x > 0 ? "e" : "w"] : [];
  return Math.abs(y) >= Math.abs(x) * slant ? [...across, y > 0 ? "s" : "n"] : across;
}

/** @param {Gamepad} pad */
function actionsOf({ axes, buttons }) {
  const pressed = Object.entries(BUTTONS).flatMap(([index, action]) =>
    buttons[Number(index)]?.pressed ? action : [],
  );
  return [
    ...pressed,
    ...directions(axes, 0.45),
    ...directions(axes.slice(2), 0.75).map((way) => `aim_${way}`),
  ];
}

/** Returns the function that reads the pads. With two players and one pad, the pad is the second's.
 * @param {Sitting} sitting */
export function gamepads({ input }) {
  /** @type {Set<string>} */
  let held = new Set();
  return () => {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const now = pads.flatMap((pad, order) =>
      actionsOf(pad).map((action) => ({
        source: `pad ${pad.index} ${action}`,
        action,
        screen: pads.length === 1 ? 1 : order,
      })),
    );
    const before = held;
    held = new Set(now.map(({ source }) => source));
    for (const source of before) if (!held.has(source)) input.release(source);
    for (const { source, action, screen } of now)
      if (!before.has(source)) input.hold(source, { action }, screen);
  };
}
