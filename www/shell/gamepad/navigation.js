// What a gamepad's button does on the page, when no game has taken it.

import { chooseOption, typeInto } from "./entry.js";
import { controls, focusFirst, moveFocus, scope, scrollAround, stepFocus } from "./focus.js";

/** @import { Way } from "./focus.js" */

/** However fine a slider, this many presses cross it. */
const SLIDER_PRESSES = 50;

const board = () => /** @type {HTMLElement | null} */ (scope().querySelector("canvas[role=application]"));

/** Lets the focused part of the page have a key, but not the game. Says whether it took it. @param {string} key */
function offerKey(key) {
  let taken = true;
  /** @param {Event} event */
  const passedOver = (event) => {
    event.stopPropagation();
    taken = event.defaultPrevented;
  };
  document.addEventListener("keydown", passedOver);
  document.activeElement?.dispatchEvent(
    new KeyboardEvent("keydown", { key, code: key, bubbles: true, cancelable: true }),
  );
  document.removeEventListener("keydown", passedOver);
  return taken;
}

/** @param {HTMLInputElement} slider @param {number} sign */
function slide(slider, sign) {
  const stride = Math.max(
    Number(slider.step) || 1,
    (Number(slider.max) - Number(slider.min)) / SLIDER_PRESSES,
  );
  slider.valueAsNumber += sign * stride;
  for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type, { bubbles: true }));
}

function pick() {
  const control = controls().find((it) => it.matches(":focus"));
  if (!control) return focusFirst();
  const typed = "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
  if (control instanceof HTMLSelectElement) chooseOption(control);
  else if (control.matches(`:is(${typed}):not([readonly])`))
    typeInto(/** @type {HTMLInputElement} */ (control));
  else control.click();
}

function goBack() {
  const within = scope();
  const back = within.querySelector('.way-back, :is(main, .bar) > a.tool, .message a[href="#/"]');
  if (offerKey("Escape")) return;
  if (within instanceof HTMLDialogElement) within.close();
  else if (board()) board()?.focus();
  else if (back instanceof HTMLElement) back.click();
}

/** @param {import("./pad.js").PadPress} press */
export function navigate({ button }) {
  const focused = document.activeElement;
  if (focused instanceof HTMLInputElement && focused.type === "range" && /^(left|right)$/.test(button))
    slide(focused, button === "right" ? 1 : -1);
  else if (/^(up|down|left|right)$/.test(button)) moveFocus(/** @type {Way} */ (button));
  else if (button === "aim_up" || button === "aim_down") scrollAround(button === "aim_up" ? "up" : "down");
  else if (button === "lb" || button === "rb") stepFocus(button === "rb" ? 1 : -1);
  else if (button === "a") pick();
  else if (button === "b") goBack();
  else if (button === "view" && board() && focused !== board()) board()?.focus();
  else if (button === "view") focusFirst();
}
