// Which key does what. A single character names a letter, wherever the layout puts it; anything
// longer names a position, so that movement keys keep their shape on every layout.

import { keysOf } from "../settings.js";

/** @import { Action, Description } from "../types.js" */
/** @typedef {{kind: "shell" | "game" | "switch", action: Action, keys: string[]}} Binding */

/** @type {Action[]} */
export const SHELL_ACTIONS = [
  { name: "pause", label: "Pause", keys: ["p", "Escape"] },
  { name: "help", label: "Help", keys: ["?", "F1"] },
  { name: "mute", label: "Mute", keys: ["m"] },
  { name: "hint", label: "Hint", keys: ["i"] },
  { name: "undo", label: "Undo", keys: ["u"] },
  { name: "redo", label: "Redo", keys: ["y"] },
];

/** @type {Record<string, string>} */
const NAMES = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" };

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
export function keyName(key) {
  const printed = key.length === 1 ? key : key.startsWith("Numpad") ? undefined : layout?.get(key)?.trim();
  return printed?.toUpperCase() || (NAMES[key] ?? key.replace(/^(Key|Digit)/, "").replace("Numpad", "Num "));
}

export class Keymap {
  /** @type {Binding[]} */
  bindings;
  #game;

  /** @param {string} game @param {Pick<Description, "actions" | "switches" | "pace">} description
   * @param {string[]} [unused] Those of the shell's actions that the page has no use for. */
  constructor(game, { actions, switches, pace }, unused = pace === "turns" ? [] : ["undo", "redo"]) {
    this.#game = game;
    const shell = SHELL_ACTIONS.filter(({ name }) => !unused.includes(name));
    /** @param {Binding["kind"]} kind @returns {(action: Action) => Binding} */
    const bind = (kind) => (action) => ({ kind, action, keys: this.#setting(kind, action).get() });
    this.bindings = [
      ...actions.map(bind("game")),
      ...switches.map(bind("switch")),
      ...shell.map(bind("shell")),
    ];
  }

  /** @param {Binding["kind"]} kind @param {Action} action */
  #setting(kind, action) {
    return keysOf(kind === "shell" ? "shell" : this.#game, action);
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

  /** The name of an action's first key, if it has one. @param {string} name */
  nameOf(name) {
    const key = this.bindings.find((binding) => binding.action.name === name)?.keys[0];
    return key && keyName(key);
  }

  /** `null` restores the usual keys. @param {Binding} binding @param {string[] | null} keys */
  rebind(binding, keys) {
    this.#setting(binding.kind, binding.action).set(keys);
    binding.keys = keys ?? binding.action.keys;
  }
}
