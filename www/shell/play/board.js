import { setAttributes } from "../dom.js";

/** @import { KeyedAction } from "../types.js" */

/** Makes the canvas a control, which Tab can come back to and to which a screen reader passes its keys.
 * @param {HTMLCanvasElement} canvas @param {string} title @param {{actions: KeyedAction[]}} description
 * @param {import("./keymap.js").Keymap} keymap */
export function presentBoard(canvas, title, { actions }, keymap) {
  const announced = actions.some(({ reads }) => reads) ? "Each turn is announced. " : "";
  setAttributes(canvas, { role: "application", tabindex: 0, "aria-label": `${title}: the board` });
  canvas.setAttribute(
    "aria-description",
    `${announced}${keymap.nameOf("help") ?? "The help"} lists the keys.`,
  );
  // It has the focus throughout play, so it is ringed only when Tab has just brought the focus back.
  canvas.addEventListener("keyup", ({ key }) => key === "Tab" && canvas.classList.add("returned"));
  for (const type of ["keydown", "blur"])
    canvas.addEventListener(type, () => canvas.classList.remove("returned"));
}
