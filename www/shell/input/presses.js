// The one rule for controls that have only just appeared: a press acts only on what was there when the player decided.

import { isActivation, isTextField } from "./typing.js";

/** Longer than a double tap takes, and shorter than reading a new control and choosing it. */
const SETTLE_MS = 350;
/** A finger's click follows its lifting, and goes to whatever is under it by then. */
const LATE_CLICK_MS = 100;
/** In pixels: how far a second tap strays from the first. */
const REACH = 20;
const AROUND = [
  [0, 0],
  [REACH, 0],
  [-REACH, 0],
  [0, REACH],
  [0, -REACH],
];
const CONTROLS =
  "a[href], button, label, select, summary, canvas, [type=checkbox], [type=radio], [type=range]";

/** @type {Map<Element, ReturnType<typeof setTimeout>>} What takes no pointer for now, and the timer that ends that. */
const settling = new Map();
/** These two hold controls weakly, or they would keep the page that was last pressed.
 * @type {{x: number, y: number, time: number, meanings: WeakMap<Element, string>} | undefined} */
let lastPress;
/** @type {{key: string, control: WeakRef<Element>, isBoard: boolean, time: number} | undefined} */
let lastActivation;

/** Keeps pointers off it for a moment. Call it on a dialog that nobody asked for. @param {Element} element */
export function settle(element, milliseconds = SETTLE_MS) {
  clearTimeout(settling.get(element));
  element.toggleAttribute("data-settling", true);
  const end = () => {
    element.removeAttribute("data-settling");
    settling.delete(element);
  };
  settling.set(element, setTimeout(end, milliseconds));
}

/** A figure that counts up on a button does not make it another button. @param {Element} control */
const meaningOf = (control) =>
  `${control.getAttribute("aria-label") ?? control.textContent}`.replace(/\d/g, "");

/** @param {{x: number, y: number}} point */
function controlsAround({ x, y }) {
  const found = AROUND.map(([right = 0, down = 0]) => document.elementFromPoint(x + right, y + down));
  return new Set(found.flatMap((element) => element?.closest(CONTROLS) ?? []));
}

/** Settles whatever has come under the latest press, or changed its meaning there. @param {number} milliseconds */
function settleNewcomers(milliseconds) {
  if (!lastPress) return;
  const { meanings } = lastPress;
  for (const control of controlsAround(lastPress)) {
    // A board is too large to shut, so only a press on the very spot is kept from it.
    if (meanings.get(control) !== meaningOf(control) && !control.matches("canvas"))
      settle(control, milliseconds);
  }
}

const changes = new MutationObserver(() => {
  const left = (lastPress?.time ?? 0) + SETTLE_MS - performance.now();
  if (left > 0) settleNewcomers(left);
  else changes.disconnect();
});

/** @param {PointerEvent} event */
function pointerDown(event) {
  const { clientX: x, clientY: y, target } = event;
  const time = performance.now();
  const isSecondTap =
    lastPress && time - lastPress.time < SETTLE_MS && Math.hypot(x - lastPress.x, y - lastPress.y) <= REACH;
  if (isSecondTap && target instanceof HTMLCanvasElement && !lastPress?.meanings.has(target))
    return event.stopPropagation();
  const kept = [...settling.keys()];
  // Whoever is still tapping away has not seen the dialog yet.
  for (const element of kept) if (element.matches("dialog")) settle(element);
  // A press that is kept from a control changes nothing, so it must not begin the wait again.
  if (isSecondTap && kept.some((element) => !element.matches("dialog"))) return;
  const meanings = new WeakMap([...controlsAround({ x, y })].map((control) => [control, meaningOf(control)]));
  lastPress = { x, y, time, meanings };
  lastActivation = undefined;
  changes.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "class", "open", "aria-label"],
  });
}

/** @param {PointerEvent} event */
function pointerUp({ pointerType }) {
  if (pointerType !== "mouse") settleNewcomers(LATE_CLICK_MS);
}

/**
 * Notes a press of a key or a gamepad's button, and says whether to ignore it: the same one has just been
 * pressed on something else, and the focus has been moved under it.
 * @param {string} key @param {{activates: boolean, repeat: boolean}} manner
 */
export function isSlip(key, { activates, repeat }) {
  const control = document.activeElement;
  const time = performance.now();
  const before = lastActivation;
  if (!activates || !control || isTextField(control)) {
    lastActivation = undefined;
    return false;
  }
  // From one board to the next, the key still means what it did.
  const isBoard = control.matches("canvas");
  const hasMoved = before?.control.deref() !== control && !(isBoard && before?.isBoard);
  if (before?.key === key && hasMoved && (repeat || time - before.time < SETTLE_MS)) {
    // Whoever is hammering it for a game has not seen the dialog yet.
    if (before.isBoard) before.time = time;
    return true;
  }
  lastActivation = { key, control: new WeakRef(control), isBoard, time };
  return false;
}

/** @param {KeyboardEvent} event */
function keyDown(event) {
  if (!isSlip(event.code, { activates: isActivation(event), repeat: event.repeat })) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardPresses() {
  addEventListener("pointerdown", pointerDown, { capture: true });
  addEventListener("pointerup", pointerUp, { capture: true });
  addEventListener("keydown", keyDown, { capture: true });
}
