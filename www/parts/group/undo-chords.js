import { characterOf, isTextField } from "../../shell/input/typing.js";

/** Ctrl+Z undoes, and Ctrl+Y or Ctrl+Shift+Z redoes, except in a text field or under a dialog.
 * @param {Element} root @param {AbortSignal} signal @param {(action: "undo" | "redo") => void} run */
export function bindUndoChords(root, signal, run) {
  /** @param {KeyboardEvent} event */
  const keyDown = (event) => {
    const key = characterOf(event);
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
    if (isTextField(event.target) || root.querySelector("dialog")) return;
    event.preventDefault();
    run(key === "z" && !event.shiftKey ? "undo" : "redo");
  };
  addEventListener("keydown", keyDown, { signal });
}
