// One gamepad's state, as presses and releases of named buttons. A stick counts as four buttons.

/**
 * @typedef {object} PadPress
 * @property {string} button
 * @property {string} source Names this press until it is released.
 * @property {boolean} repeat
 * @property {boolean} slight The lesser half of a stick's diagonal, which only real-time play wants.
 * @property {number} order The pad's place among those plugged in.
 * @property {boolean} alone
 */

/** In the order of the standard layout. */
const BUTTONS = "a b x y lb rb lt rt view menu l3 r3 up down left right".split(" ");
/** The left stick is one with the direction pad. `slant` is how far from straight a diagonal begins. */
const STICKS = [
  { prefix: "", slant: 0.45 },
  { prefix: "aim_", slant: 0.75 },
];
/** A stick is pressed at the first and let go at the second, so that it cannot chatter. */
const DEAD_ZONE = { press: 0.4, release: 0.3 };
/** Near a diagonal, a stick keeps its direction until that axis falls below this share of the other. */
const LOYALTY = 0.7;
const REPEAT_MS = { first: 380, later: 110 };
const REPEATS = /(up|down|left|right)$/;

const LEAST_BUTTONS = 4;

/** Browsers also list headsets, mice, pedals and the like. @param {Gamepad} state */
export const couldBePad = ({ mapping, buttons, axes }) =>
  mapping === "standard" || (buttons.length >= LEAST_BUTTONS && axes.length >= 2);

export class Pad {
  /** @type {Map<string, number>} When each source that is down next repeats. */
  #due = new Map();
  /** @type {(string | undefined)[]} Each stick's main direction. */
  #leaning = [];

  /** On a device of unknown layout, the first two axes are a stick only once they have been seen at rest in the middle. */
  #hasStick = false;

  /** The press that wakes a pad is not meant for anything. @param {Gamepad} state */
  constructor(state) {
    /** A device of unknown layout counts as a gamepad only once a button of it has been pressed. */
    this.isInUse = state.mapping === "standard";
    for (const { source } of this.#down(state)) this.#due.set(source, Number.POSITIVE_INFINITY);
  }

  held() {
    return [...this.#due.keys()];
  }

  /** @param {Gamepad} state @param {number} now */
  read(state, now) {
    const down = this.#down(state);
    const releases = this.held().filter((source) => down.every((it) => it.source !== source));
    for (const source of releases) this.#due.delete(source);
    this.isInUse ||= down.some(({ source, isButton }) => isButton && !this.#due.has(source));
    const presses = down.flatMap((it) => {
      const repeat = this.#due.has(it.source);
      if (now < (this.#due.get(it.source) ?? now)) return [];
      const wait = repeat ? REPEAT_MS.later : REPEAT_MS.first;
      this.#due.set(it.source, REPEATS.test(it.button) ? now + wait : Number.POSITIVE_INFINITY);
      return { ...it, repeat };
    });
    return { presses, releases };
  }

  /** @param {Gamepad} state */
  #down({ index, mapping, buttons, axes: all }) {
    this.#hasStick ||= Math.hypot(all[0] ?? 0, all[1] ?? 0) < DEAD_ZONE.release;
    // Its other axes may be triggers or throttles, which rest at one end.
    const axes = mapping === "standard" ? all : all.slice(0, this.#hasStick ? 2 : 0);
    /** @param {string} button */
    const named = (button, slight = false, isButton = false) => ({
      button,
      isButton,
      slight,
      source: `pad ${index} ${button} ${slight}`,
    });
    const sticks = STICKS.flatMap(({ prefix, slant }, stick) =>
      this.#lean(stick, axes[2 * stick] ?? 0, axes[2 * stick + 1] ?? 0, slant).map((way, rank) =>
        named(prefix + way, rank > 0),
      ),
    );
    return [
      ...BUTTONS.filter((_, at) => buttons[at]?.pressed).map((button) => named(button, false, true)),
      ...sticks,
    ];
  }

  /** A stick's main direction, then any other. @param {number} stick @param {number} x @param {number} y @param {number} slant */
  #lean(stick, x, y, slant) {
    const before = this.#leaning[stick];
    const across = { way: x > 0 ? "right" : "left", reach: Math.abs(x) };
    const along = { way: y > 0 ? "down" : "up", reach: Math.abs(y) };
    const weight = (/** @type {typeof across} */ axis) => axis.reach / (axis.way === before ? LOYALTY : 1);
    const [main, other] = weight(across) >= weight(along) ? [across, along] : [along, across];
    const pushed = Math.hypot(x, y) >= (before ? DEAD_ZONE.release : DEAD_ZONE.press);
    this.#leaning[stick] = pushed ? main.way : undefined;
    if (!pushed) return [];
    return other.reach >= main.reach * slant ? [main.way, other.way] : [main.way];
  }
}
