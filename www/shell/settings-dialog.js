// The one Settings screen, opened from the menu, from a pause and from a replay.

import { radioChoice, slider } from "./controls.js";
import { dialog, showOver } from "./dialog.js";
import { applyDisplay, changeSettings, display } from "./display.js";
import { button, make } from "./dom.js";
import {
  captions,
  GAME_SPEEDS,
  gameSpeed,
  highContrast,
  musicVolume,
  reducedMotion,
  TEXT_SIZES,
  textSize,
  volume,
} from "./settings.js";

/** @import { Sound } from "./sound/sound.js" */

const FLAGS = { reducedMotion, highContrast, captions };
const PERCENTAGES = { textSize, gameSpeed };

/** @param {keyof typeof FLAGS} name @param {string} label @param {string} detail */
function switchRow(name, label, detail) {
  const input = make("input", { type: "checkbox", name, checked: display[name] });
  input.addEventListener("change", () => FLAGS[name].set(input.checked));
  const words = make("span", {}, label, make("span", { class: "small" }, detail));
  return make("label", { class: "setting" }, words, input);
}

/** @param {keyof typeof PERCENTAGES} name @param {string} label @param {number[]} percents @param {string} detail */
function choiceRow(name, label, percents, detail) {
  const choices = percents.map((percent) => {
    const onchange = () => PERCENTAGES[name].set(percent);
    return radioChoice(`${percent}%`, { name, value: percent, checked: display[name] === percent, onchange });
  });
  return make(
    "fieldset",
    {},
    make("legend", {}, label),
    make("div", { class: "choices" }, ...choices),
    make("p", { class: "small" }, detail),
  );
}

/** @param {{sound: Sound}} [player] */
function sections(player) {
  return [
    make(
      "section",
      {},
      make("h3", { class: "eyebrow" }, "Sight"),
      switchRow("reducedMotion", "Reduced motion", "No shake, flashing or drift."),
      switchRow(
        "highContrast",
        "High contrast",
        "Black and white pages, and bolder colours, words and lines in the games.",
      ),
      choiceRow(
        "textSize",
        "Text size",
        TEXT_SIZES,
        "It changes the page, and the words on a board where there is room.",
      ),
    ),
    make(
      "section",
      {},
      make("h3", { class: "eyebrow" }, "Sound and pace"),
      slider("Volume", volume, player),
      slider("Music", musicVolume, player),
      switchRow("captions", "Sound captions", "Each sound is also written over the game."),
      choiceRow(
        "gameSpeed",
        "Game speed",
        GAME_SPEEDS,
        "It slows real-time games, except online. Below 100%, a result is marked as assisted.",
      ),
    ),
  ];
}

/** The device, or another tab, may change a setting while the dialog is open. */
addEventListener("displaychange", () => {
  for (const [name, value] of Object.entries(display))
    for (const input of document.querySelectorAll(`dialog.settings input[name=${name}]`))
      Object.assign(input, { checked: value === true || `${value}` === input.getAttribute("value") });
});

/** @param {{sound: Sound}} [player] Whatever is making sounds behind the dialog. */
export function settingsDialog(player) {
  const form = make("div", { class: "columns", onchange: applyDisplay }, ...sections(player));
  const clear = () => {
    for (const setting of Object.values({ ...FLAGS, ...PERCENTAGES, volume, musicVolume })) setting.set(null);
  };
  const reset = () =>
    changeSettings("The settings are reset.", clear, () => form.replaceChildren(...sections(player)));
  const done = button("Done", () => element.close(), "primary");
  /** @type {HTMLDialogElement} */
  const element = dialog(
    "settings",
    "Settings",
    "Close",
    form,
    make("div", { class: "pairs" }, button("Reset", reset), done),
  );
  return element;
}

/** Over a page that shows no game. @param {AbortSignal} signal Fires when that page goes. */
export function showSettings(signal) {
  if (signal.aborted || document.querySelector("dialog.settings")) return;
  showOver(undefined, settingsDialog());
}
