import { characterOf, isTextField } from "../../shell/api.js";

/** Ctrl+Z undoes, and Ctrl+Y or Ctrl+Shift+Z redoes, except in a text field or under a dialog.
 * @param {import("../../shell/api.js").GameView} view @param {(action: "undo" | "redo") => void} run */
export function bindUndoChords(view, run) {
  /** @param {KeyboardEvent} event */
  const keyDown = (event) => {
    const key = characterOf(event);
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
    if (isTextField(event.target) || view.isCovered) return;
    event.preventDefault();
    run(key === "z" && !event.shiftKey ? "undo" : "redo");
  };
  addEventListener("keydown", keyDown, { signal: view.signal });
}
