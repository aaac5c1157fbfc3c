/** @import { Control } from "../types.js" */
/** @import { Binding, Keymap } from "./keymap.js" */

/** Keys that a focused control needs for itself. */
const ACTIVATION_KEYS = ["Space", "Enter", "NumpadEnter"];

/** @param {KeyboardEvent} event */
function belongsToThePage({ target, code, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return true;
  if (!(target instanceof Element)) return false;
  if (target.closest("input:not([type=range], [type=checkbox]), textarea")) return true;
  if (target.closest("select") && /^(Arrow|Page|Home|End)/.test(code)) return true;
  return ACTIVATION_KEYS.includes(code) && !!target.closest("button, a, input, select, summary");
}

/** Turns keys and on-screen buttons into presses and releases of named actions. */
export class Input {
  /** @type {Map<string | number, {action: string, screen: number}>} What each key or finger is holding. */
  #held = new Map();
  #send;

  /**
   * @param {object} parts
   * @param {Keymap} parts.keymap
   * @param {AbortSignal} parts.signal
   * @param {() => boolean} parts.isPlaying False while a dialog has the keyboard.
   * @param {(control: Control, screen: number) => void} parts.send
   * @param {(binding: Binding) => void} parts.command Runs a key of the shell's own.
   */
  constructor({ keymap, signal, isPlaying, send, command }) {
    this.#send = send;
    /** @param {KeyboardEvent} event */
    const keyDown = (event) => {
      const binding = belongsToThePage(event) ? undefined : keymap.find(event);
      if (!binding || (!isPlaying() && (binding.kind !== "shell" || event.code === "Escape"))) return;
      event.preventDefault();
      const { name, screen = 0 } = binding.action;
      if (binding.kind !== "game") {
        if (!event.repeat || name === "undo" || name === "redo") command(binding);
      } else if (binding.action.question) {
        command(binding);
      } else if (!event.repeat || this.#held.has(event.code)) {
        this.hold(event.code, { action: name, repeat: event.repeat, shift: event.shiftKey }, screen);
      }
    };
    addEventListener("keydown", keyDown, { signal });
    addEventListener("keyup", (event) => this.release(event.code), { signal });
    addEventListener("pointerup", (event) => this.release(event.pointerId), { signal });
    addEventListener("pointercancel", (event) => this.release(event.pointerId), { signal });
    addEventListener("blur", () => this.releaseAll(), { signal });
  }

  /** Makes a button hold an action for as long as it is pressed. @param {HTMLElement} button @param {string} action */
  attach(button, action) {
    button.addEventListener("pointerdown", (event) => {
      if (event.button > 0) return;
      this.hold(event.pointerId, { action });
    });
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // Focus stays with the game, so that Space and Enter still mean what the prompt says.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("click", (event) => {
      const byKeyboard = event.detail === 0;
      if (byKeyboard) this.tap(action);
    });
  }

  /** @param {string} action */
  tap(action) {
    this.hold("tap", { action });
    this.release("tap");
  }

  /** @param {string | number} source The key, finger or stick. @param {{action: string, repeat?: boolean, shift?: boolean}} press */
  hold(source, press, screen = 0) {
    this.#held.set(source, { action: press.action, screen });
    this.#send({ press }, screen);
  }

  releaseAll() {
    for (const source of [...this.#held.keys()]) this.release(source);
  }

  /** @param {string | number} source */
  release(source) {
    const gone = this.#held.get(source);
    this.#held.delete(source);
    const stillHeld = [...this.#held.values()].some(
      ({ action, screen }) => action === gone?.action && screen === gone.screen,
    );
    if (gone && !stillHeld) this.#send({ release: gone.action }, gone.screen);
  }
}
