// Gamepads, loaded when the first is plugged in. A button becomes a `padpress` event on whatever has the
// focus, as a key does. If nothing cancels it, it moves about the page.

import { wakeSwitch } from "../awake.js";
import { isSlip } from "../input/presses.js";
import { notify } from "../notices.js";
import { addSheet } from "../styles.js";
import { navigate } from "./navigation.js";
import { couldBePad, Pad } from "./pad.js";

/** @import { PadPress } from "./pad.js" */

const WELCOME =
  "Gamepad ready. A chooses and B goes back. In a game, Menu pauses and View moves to the page’s buttons.";

/** A device does not count a gamepad as use, so the screen is kept on for this long after each press. */
const AWAKE_MS = 300_000;

/** @type {Map<number, Pad>} By the browser's index. */
const pads = new Map();
let polling = false;
const stayAwake = wakeSwitch();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let drowsing;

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
  stayAwake(true);
  clearTimeout(drowsing);
  drowsing = setTimeout(() => stayAwake(false), AWAKE_MS);
  if (isSlip(detail.source, { activates: detail.button === "a", repeat: detail.repeat })) return;
  const event = new CustomEvent("padpress", { detail, bubbles: true, cancelable: true });
  const taken = !(document.activeElement ?? document.body).dispatchEvent(event);
  if (!taken && !detail.slight) navigate(detail);
}

/** @param {string} source */
const release = (source) => dispatchEvent(new CustomEvent("padrelease", { detail: source }));

/** @param {number} now */
function poll(now) {
  const listed = navigator
    .getGamepads()
    .flatMap((state) => (state?.connected && couldBePad(state) ? state : []));
  polling = listed.length > 0;
  if (polling) requestAnimationFrame(poll);
  for (const [index, pad] of pads) {
    if (listed.some((state) => state.index === index)) continue;
    pads.delete(index);
    pad.held().forEach(release);
    if (pad.isInUse) dispatchEvent(new Event("padgone"));
  }
  const readings = listed.map((state) => {
    const known = pads.get(state.index);
    const pad = known ?? new Pad(state);
    const wasInUse = known?.isInUse;
    pads.set(state.index, pad);
    const reading = pad.read(state, now);
    if (pad.isInUse && !wasInUse) welcome();
    return { ...reading, isInUse: pad.isInUse };
  });
  const inUse = readings.filter(({ isInUse }) => isInUse);
  for (const [order, { presses, releases }] of inUse.entries()) {
    for (const it of presses) press({ ...it, order, alone: inUse.length === 1 });
    releases.forEach(release);
  }
}

function welcome() {
  notify(WELCOME);
  use("pad");
}

function connect() {
  if (!polling) poll(performance.now());
}

for (const type of ["keydown", "pointerdown"])
  addEventListener(type, (event) => event.isTrusted && use("other"), { capture: true });
await addSheet("shell/style/gamepad.css");
addEventListener("gamepadconnected", connect);
connect();
