import { onRelease } from "../input/releases.js";
import { belongsToThePage } from "../input/typing.js";

/** @import { Control } from "../../types/core.js" */
/** @import { BoundAction, Keymap } from "./keymap.js" */

/** Buttons that get about the page, once the focus has left the board. */
const STEERING = /^(up|down|left|right|a|b)$/;

/** Turns keys, gamepads and on-screen buttons into presses and releases of named actions. */
export class Input {
  /** @type {Map<string | number, {action: string, screen: number}>} What each key, button or finger is holding. */
  #held = new Map();
  #send;
  #keymap;

  /**
   * @param {object} parts
   * @param {Keymap} parts.keymap
   * @param {AbortSignal} parts.signal
   * @param {() => boolean} parts.isPlaying False while a dialog has the keyboard.
   * @param {(control: Control, screen: number) => void} parts.send
   * @param {(binding: BoundAction) => void} parts.command Runs a key of the shell's own.
   */
  constructor({ keymap, signal, isPlaying, send, command }) {
    this.#send = send;
    this.#keymap = keymap;
    /** @param {Event} event @param {BoundAction} binding @param {string} source @param {{repeat: boolean, shift: boolean}} manner @param {number} screen */
    const press = (event, binding, source, manner, screen) => {
      const { name, question } = binding.action;
      if (!isPlaying() && binding.kind !== "shell") return;
      event.preventDefault();
      if (binding.kind !== "game" || question) {
        if (!manner.repeat || name === "undo" || name === "redo") command(binding);
      } else if (!manner.repeat || this.#held.has(source)) {
        this.hold(source, { action: name, ...manner }, screen);
      }
    };
    /** @param {KeyboardEvent} event */
    const keyDown = (event) => {
      const binding = belongsToThePage(event) ? undefined : keymap.find(event);
      if (!binding || (!isPlaying() && event.code === "Escape")) return;
      press(
        event,
        binding,
        event.code,
        { repeat: event.repeat, shift: event.shiftKey },
        binding.action.screen ?? 0,
      );
    };
    const lastScreen = Math.max(0, ...keymap.bindings.map(({ action }) => action.screen ?? 0));
    /** @param {GlobalEventHandlersEventMap["padpress"]} event */
    const padPress = (event) => {
      const { button, source, repeat, slight, order, alone } = event.detail;
      const binding = keymap.findButton(button);
      const onBoard = isPlaying() && event.target instanceof Element && event.target.matches("canvas, body");
      if (!binding || (!onBoard && STEERING.test(button)) || (slight && keymap.pace === "turns")) return;
      // In a dialog the bumpers step through its controls.
      if (!isPlaying() && /^[lr]b$/.test(button)) return;
      // Of two players with one pad between them, the first has the keyboard.
      press(
        event,
        binding,
        source,
        { repeat, shift: false },
        alone ? lastScreen : Math.min(order, lastScreen),
      );
    };
    addEventListener("keydown", keyDown, { signal });
    addEventListener("padpress", padPress, { signal });
    addEventListener("padrelease", (event) => this.release(event.detail), { signal });
    onRelease(signal, (source) => this.release(source));
    // A gamepad is not read while the page is in the background.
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

  /** @param {string} name */
  #screenOf(name) {
    return this.#keymap.bindings.find(({ action }) => action.name === name)?.action.screen ?? 0;
  }

  /** @param {string | number} source The key, finger or stick. @param {{action: string, repeat?: boolean, shift?: boolean}} press */
  hold(source, press, screen = this.#screenOf(press.action)) {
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
