// Which key or gamepad button does what. A single character names a letter, wherever the layout puts it;
// anything longer names a position, so that movement keys keep their shape on every layout.

import { make } from "../dom.js";
import { isAmong, isPrinted, printedOn, standInFor } from "../input/layout.js";
import { characterOf } from "../input/typing.js";
import { controlsOf } from "../settings.js";

/** @import { Pace } from "../../types/core.js" */
/** @import { KeyedAction } from "../types.js" */
/** @typedef {"keys" | "buttons"} Device */
/** @typedef {{kind: "shell" | "game" | "switch", action: KeyedAction} & Record<Device, string[]>} BoundAction */

/** @type {KeyedAction[]} */
const SHELL_ACTIONS = [
  { name: "pause", label: "Pause", keys: ["p", "Escape"], buttons: ["menu"] },
  { name: "help", label: "Help", keys: ["?", "F1"] },
  { name: "mute", label: "Mute", keys: ["m"] },
  { name: "hint", label: "Hint", keys: ["i"], buttons: ["y"] },
  { name: "undo", label: "Undo", keys: ["u"], buttons: ["lb"] },
  { name: "redo", label: "Redo", keys: ["y"], buttons: ["rb"] },
];

/** @type {Record<string, string>} */
const KEY_NAMES = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
  PageUp: "Page Up",
  PageDown: "Page Down",
  BracketLeft: "[",
  BracketRight: "]",
  Minus: "-",
  Equal: "=",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Semicolon: ";",
};

/** @type {Record<string, string>} */
const BUTTON_NAMES = { up: "↑", down: "↓", left: "←", right: "→", menu: "Menu", view: "View" };

/** @param {string} key */
function keyName(key) {
  const printed = key.length === 1 ? key : key.startsWith("Numpad") ? undefined : printedOn(key)?.trim();
  return (
    printed?.toUpperCase() || (KEY_NAMES[key] ?? key.replace(/^(Key|Digit)/, "").replace("Numpad", "Num "))
  );
}

/** @param {string} button @returns {string} */
function buttonName(button) {
  if (button.startsWith("aim_")) return `R${buttonName(button.slice(4))}`;
  return BUTTON_NAMES[button] ?? button.toUpperCase();
}

/** What a key or a button is called. Two with one name are one key. */
export const NAMING = { keys: keyName, buttons: buttonName };

/** @returns {Device} The one used last. */
export const deviceInUse = () => (document.documentElement.dataset.device === "pad" ? "buttons" : "keys");

export class Keymap {
  /** @type {BoundAction[]} */
  bindings;
  #game;

  /** @param {string} game @param {{actions: KeyedAction[], switches: KeyedAction[], pace: Pace}} description
   * @param {AbortSignal} [signal] Until it fires, the keys follow the settings and the layout.
   * @param {string[]} [unused] Those of the shell's actions that the page has no use for. */
  constructor(game, { actions, switches, pace }, signal, unused = pace === "turns" ? [] : ["undo", "redo"]) {
    this.#game = game;
    this.pace = pace;
    const shell = SHELL_ACTIONS.filter(({ name }) => !unused.includes(name));
    /** @param {BoundAction["kind"]} kind @returns {(action: KeyedAction) => BoundAction} */
    const bind = (kind) => (action) => ({ kind, action, keys: [], buttons: [] });
    this.bindings = [
      ...actions.map(bind("game")),
      ...switches.map(bind("switch")),
      ...shell.map(bind("shell")),
    ];
    this.#reload();
    if (signal) addEventListener("settingschange", () => this.#reload(), { signal });
  }

  #reload() {
    for (const binding of this.bindings)
      for (const device of /** @type {const} */ (["keys", "buttons"]))
        binding[device] = this.#setting(binding.kind, binding.action, device).get();
    const takenLetters = this.bindings
      .filter(({ kind }) => kind !== "shell")
      .flatMap(({ keys, action }) => keys.filter((key) => !action.keys.includes(key)).map(printedOn));
    // A letter may lie under a movement key on this layout, or under a key that was chosen for this game.
    for (const binding of this.bindings) {
      const used = this.bindings.flatMap(({ keys }) => keys);
      /** @param {string} key */
      const isCovered = (key) => isAmong(key, used) || (/^[a-z]$/.test(key) && takenLetters.includes(key));
      binding.keys = binding.keys.map((key) => (isCovered(key) && standInFor(key, used)) || key);
    }
  }

  /** @param {BoundAction["kind"]} kind @param {KeyedAction} action @param {Device} device */
  #setting(kind, action, device) {
    return controlsOf(device, kind === "shell" ? "shell" : this.#game, action);
  }

  /** @param {KeyboardEvent} event */
  find(event) {
    const { code, shiftKey, altKey } = event;
    const character = characterOf(event);
    const isSign = /^[^a-z ]$/.test(character);
    const names = [
      // A sign that needs Shift or AltGr, such as "?", was plainly meant as itself.
      (shiftKey || altKey) && isSign && character,
      code,
      character.length === 1 && character,
      // Some layouts with no Latin letters have signs where English has letters.
      isSign &&
        code.startsWith("Key") &&
        !isPrinted(code.slice(3).toLowerCase()) &&
        code.slice(3).toLowerCase(),
    ];
    const found = names.flatMap((name) => this.bindings.filter(({ keys }) => name && keys.includes(name)));
    const [first] = found;
    // The shell's keys are shared, so one may have been given a key that this game uses.
    return first?.keys.includes(code) ? (found.find(({ kind }) => kind !== "shell") ?? first) : first;
  }

  /** @param {string} button */
  findButton(button) {
    return this.bindings.find((binding) => binding.buttons.includes(button));
  }

  /** The other actions that have this key or button. @param {BoundAction} binding @param {Device} device @param {string} control */
  rivals(binding, device, control) {
    const name = NAMING[device](control);
    return this.bindings.filter(
      (other) => other !== binding && other[device].map(NAMING[device]).includes(name),
    );
  }

  /** Whether a shared action would move to a free key by itself, in this game alone, if one of the game's took this.
   * @param {BoundAction} rival @param {string} key */
  stepsAside({ kind, action }, key) {
    return kind === "shell" && !this.#setting(kind, action, "keys").get().includes(key);
  }

  /** The name of an action's first button while a gamepad is in use, or else of its first key. @param {string} name */
  nameOf(name) {
    const binding = this.bindings.find(({ action }) => action.name === name);
    const button = deviceInUse() === "buttons" && binding?.buttons[0];
    return button ? buttonName(button) : binding?.keys[0] && keyName(binding.keys[0]);
  }

  /** Replaces each `{action}` with the key now in force. @param {string} text */
  spell(text) {
    return text
      .split(/\{(\w+)\}/)
      .map((part, index) => (index % 2 ? make("kbd", {}, this.nameOf(part) ?? "–") : part));
  }

  /** As `spell`, as plain text. @param {string} text */
  spellPlainly(text) {
    return text.replace(/\{(\w+)\}/g, (_, action) => this.nameOf(action) ?? "–");
  }

  /** `null` restores the usual ones. @param {BoundAction} binding @param {Device} device @param {string[] | null} controls */
  rebind(binding, device, controls) {
    this.#setting(binding.kind, binding.action, device).set(controls);
    this.#reload();
  }
}
