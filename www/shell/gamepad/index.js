// Gamepads, loaded when the first is plugged in. A button becomes a `padpress` event on whatever has the
// focus, as a key does. If nothing cancels it, it moves about the page.

import { notify } from "../messages.js";
import { loadStyles } from "../modules.js";
import { navigate } from "./navigation.js";
import { Pad } from "./pad.js";

/** @import { PadPress } from "./pad.js" */

const WELCOME =
  "Gamepad ready. A picks and B goes back. In a game, Menu pauses and View reaches the page’s buttons.";

const HAMMERING_MS = 400;

/** @type {Map<number, Pad>} By the browser's index. */
const pads = new Map();
let polling = false;
/** When a game last had A. While that is still being hammered, it must not dismiss the game's ending. */
let hammered = Number.NEGATIVE_INFINITY;

/** Prompts name the buttons of whichever was used last. @param {"pad" | "other"} device */
function use(device) {
  const { dataset } = document.documentElement;
  if ((dataset.device ?? "other") === device) return;
  dataset.device = device;
  dispatchEvent(new Event("displaychange"));
}

/** @param {PadPress} detail */
function press(detail) {
  use("pad");
  const event = new CustomEvent("padpress", { detail, bubbles: true, cancelable: true });
  const taken = !(document.activeElement ?? document.body).dispatchEvent(event);
  const stray = detail.button === "a" && (taken || event.timeStamp - hammered < HAMMERING_MS);
  if (!detail.repeat) hammered = stray ? event.timeStamp : Number.NEGATIVE_INFINITY;
  if (!taken && !stray && !detail.slight) navigate(detail);
}

/** @param {string} source */
const release = (source) => dispatchEvent(new CustomEvent("padrelease", { detail: source }));

/** @param {number} now */
function poll(now) {
  const present = navigator.getGamepads().flatMap((state) => (state?.connected ? state : []));
  polling = present.length > 0;
  if (polling) requestAnimationFrame(poll);
  for (const [index, pad] of pads) {
    if (present.some((state) => state.index === index)) continue;
    pads.delete(index);
    pad.held().forEach(release);
  }
  for (const [order, state] of present.entries()) {
    const pad = pads.get(state.index) ?? new Pad(state);
    pads.set(state.index, pad);
    const { presses, releases } = pad.read(state, now);
    for (const it of presses) press({ ...it, order, alone: present.length === 1 });
    releases.forEach(release);
  }
}

function connect() {
  notify(WELCOME);
  use("pad");
  if (!polling) poll(performance.now());
}

for (const type of ["keydown", "pointerdown"])
  addEventListener(type, (event) => event.isTrusted && use("other"), { capture: true });
await loadStyles("shell/style/gamepad.css");
addEventListener("gamepadconnected", connect);
connect();
