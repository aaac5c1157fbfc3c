// The settings of sight and pace that are in force, for the page's styles and for each frame.

import { notify } from "./notices.js";
import {
  captions,
  gameSpeed,
  highContrast,
  isSetting,
  reducedMotion,
  replaceSettings,
  storedSettings,
  textSize,
} from "./settings.js";

const PREFERS_STILLNESS = matchMedia("(prefers-reduced-motion: reduce)");
const PREFERS_CONTRAST = matchMedia("(prefers-contrast: more)");

function read() {
  return {
    reducedMotion: reducedMotion.get() ?? PREFERS_STILLNESS.matches,
    highContrast: highContrast.get() ?? PREFERS_CONTRAST.matches,
    textSize: textSize.get(),
    captions: captions.get(),
    gameSpeed: gameSpeed.get(),
  };
}

export const display = read();

/** Puts the stored settings in force, and fires `displaychange` on the window. */
export function applyDisplay() {
  Object.assign(display, read());
  Object.assign(document.documentElement.dataset, {
    motion: display.reducedMotion ? "reduced" : "full",
    contrast: display.highContrast ? "high" : "usual",
    text: display.textSize,
  });
  dispatchEvent(new Event("displaychange"));
}

/** For settings that were changed elsewhere. Fires `settingschange` too, for whatever holds a volume or a key. */
function applySettings() {
  dispatchEvent(new Event("settingschange"));
  applyDisplay();
}

/** Changes many settings at once, and offers to put them back.
 * @param {string} report @param {() => void} change @param {() => void} [show] Is called after either. */
export function changeSettings(report, change, show) {
  const before = storedSettings();
  /** @param {() => void} write */
  const apply = (write) => {
    write();
    applySettings();
    show?.();
  };
  apply(change);
  if (JSON.stringify(storedSettings()) === JSON.stringify(before)) return;
  notify(report, { offer: { label: "Undo", run: () => apply(() => replaceSettings(before)) } });
}

/** Follows the device's preferences, and changes made in other tabs. */
export function followDisplay() {
  for (const preference of [PREFERS_STILLNESS, PREFERS_CONTRAST])
    preference.addEventListener("change", applyDisplay);
  addEventListener("storage", ({ key }) => (!key || isSetting(key.replace("curio.", ""))) && applySettings());
  applyDisplay();
}
