// Form controls that several pages use.

import { make } from "./dom.js";

/** One of a row of `.choices`. @param {Node | string} label @param {Parameters<typeof make>[1]} attributes Those of its input. */
export function radioChoice(label, attributes) {
  return make("label", {}, make("input", { type: "radio", ...attributes }), make("span", {}, label));
}

/** @param {string} label @param {typeof import("./settings.js").volume} level
 * @param {{sound: import("./sound/sound.js").Sound}} [view] Whatever is making sounds behind the dialog. */
export function slider(label, level, view) {
  const input = make("input", { type: "range", min: 0, max: 1, step: 0.05, value: level.get() });
  input.addEventListener("input", () => {
    level.set(input.valueAsNumber);
    view?.sound.applyVolumes();
  });
  return make("label", { class: "setting" }, label, input);
}

/** A hidden picker of JSON files. Keep it in the page, since iOS may collect one that is not, before it has answered.
 * @param {(file: File) => Promise<unknown>} take */
export function filePicker(take) {
  const picker = make("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await take(picker.files[0]);
    picker.value = "";
  });
  return picker;
}
