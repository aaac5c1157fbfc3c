// Which key or gamepad button does what. A single character names a letter, wherever the layout puts it;
// anything longer names a position, so that movement keys keep their shape on every layout.

import { make } from "../dom.js";
import { controlsOf } from "../settings.js";

/** @import { Action, Description } from "../types.js" */
/** @typedef {"keys" | "buttons"} Device */
/** @typedef {{kind: "shell" | "game" | "switch", action: Action} & Record<Device, string[]>} Binding */

/** @type {Action[]} */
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

/** @type {ReadonlyMap<string, string> | undefined} What is printed on each position, where the browser tells. */
let layout;
const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<typeof layout>}}} */ (
  globalThis.navigator ?? {}
);
keyboard?.getLayoutMap().then(
  (map) => {
    layout = map;
  },
  () => {},
);

/** @param {string} key */
function keyName(key) {
  const printed = key.length === 1 ? key : key.startsWith("Numpad") ? undefined : layout?.get(key)?.trim();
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
  /** @type {Binding[]} */
  bindings;
  #game;

  /** @param {string} game @param {Pick<Description, "actions" | "switches" | "pace">} description
   * @param {string[]} [unused] Those of the shell's actions that the page has no use for. */
  constructor(game, { actions, switches, pace }, unused = pace === "turns" ? [] : ["undo", "redo"]) {
    this.#game = game;
    this.pace = pace;
    const shell = SHELL_ACTIONS.filter(({ name }) => !unused.includes(name));
    /** @param {Binding["kind"]} kind @returns {(action: Action) => Binding} */
    const bind = (kind) => (action) => ({
      kind,
      action,
      keys: this.#setting(kind, action, "keys").get(),
      buttons: this.#setting(kind, action, "buttons").get(),
    });
    this.bindings = [
      ...actions.map(bind("game")),
      ...switches.map(bind("switch")),
      ...shell.map(bind("shell")),
    ];
  }

  /** Takes up what another tab, or a backup, has set. */
  reload() {
    for (const binding of this.bindings)
      for (const device of /** @type {const} */ (["keys", "buttons"]))
        binding[device] = this.#setting(binding.kind, binding.action, device).get();
  }

  /** @param {Binding["kind"]} kind @param {Action} action @param {Device} device */
  #setting(kind, action, device) {
    return controlsOf(device, kind === "shell" ? "shell" : this.#game, action);
  }

  /** Position wins over letter, so that a layout cannot break the movement keys. @param {KeyboardEvent} event */
  find({ code, key, shiftKey }) {
    // A layout with no Latin letters falls back on where they lie on an English one.
    const letter = /^[ -~]+$/.test(key) ? key.toLowerCase() : code.replace("Key", "").toLowerCase();
    /** @param {string} name */
    const boundTo = (name) => this.bindings.find((binding) => binding.keys.includes(name));
    // A sign that needs Shift, such as "?", was plainly meant as itself.
    const sign = shiftKey && /^[^a-z ]$/.test(letter) ? boundTo(letter) : undefined;
    return sign ?? boundTo(code) ?? (letter.length === 1 ? boundTo(letter) : undefined);
  }

  /** @param {string} button */
  findButton(button) {
    return this.bindings.find((binding) => binding.buttons.includes(button));
  }

  /** The other actions that have this key or button. @param {Binding} binding @param {Device} device @param {string} control */
  rivals(binding, device, control) {
    const name = NAMING[device](control);
    return this.bindings.filter(
      (other) => other !== binding && other[device].map(NAMING[device]).includes(name),
    );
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

  /** `null` restores the usual ones. @param {Binding} binding @param {Device} device @param {string[] | null} controls */
  rebind(binding, device, controls) {
    this.#setting(binding.kind, binding.action, device).set(controls);
    binding[device] = controls ?? binding.action[device] ?? [];
  }
}
