// The list of actions in the help, where each one's key and gamepad button can be changed.

import { radioChoice } from "../controls.js";
import { changeSettings } from "../display.js";
import { button, fill, make, setAttributes } from "../dom.js";
import { deviceInUse, NAMING } from "./keymap.js";

/** @import { BoundAction, Device, Keymap } from "./keymap.js" */

/** The browser, or the way round the page, needs these. */
const RESERVED = /^(Tab|F5|F11|F12|(Shift|Control|Alt|Meta)(Left|Right))$/;
/** These give up a change. */
const CANCELS = { keys: "Escape", buttons: "view" };
const NOUNS = { keys: "key", buttons: "button" };

export class Remapper {
  /** @type {(() => void)[]} */
  #rows = [];
  #list = make("ul");
  #advice = make("p", { class: "small" });
  /** @type {Device} */
  #device = deviceInUse();
  #keymap;

  /** @param {Keymap} keymap @param {boolean} [keysOnly] For a page whose own buttons a gamepad presses. */
  constructor(keymap, keysOnly = false) {
    if (keysOnly) this.#device = "keys";
    this.#keymap = keymap;
    const tabs = /** @type {const} */ ([
      ["keys", "Keyboard"],
      ["buttons", "Gamepad"],
    ]).map(([device, label]) => {
      const onchange = () => this.#showDevice(device);
      return radioChoice(label, { name: "device", checked: device === this.#device, onchange });
    });
    const clear = () => {
      for (const binding of keymap.bindings) keymap.rebind(binding, this.#device, null);
    };
    const reset = () =>
      changeSettings("The controls are reset.", clear, () => this.#showDevice(this.#device));
    this.element = make(
      "section",
      {},
      make("h3", {}, "Controls"),
      !keysOnly && make("div", { class: "choices", role: "radiogroup", "aria-label": "Device" }, ...tabs),
      this.#advice,
      this.#list,
      button("Reset to defaults", reset),
    );
    this.#showDevice(this.#device);
  }

  /** @param {Device} device */
  #showDevice(device) {
    this.#device = device;
    this.#rows = [];
    this.#advice.textContent =
      device === "keys"
        ? "Pick a key to change it. Esc leaves it as it is."
        : "Pick a button to change it. View leaves it as it is. The arrows are the pad and the left stick, and R the right stick.";
    fill(this.#list, ...this.#keymap.bindings.map((binding) => this.#row(binding, device)));
    this.#refresh();
  }

  #refresh() {
    for (const show of this.#rows) show();
    this.element?.dispatchEvent(new Event("change", { bubbles: true }));
  }

  /** @param {BoundAction} binding @param {Device} device */
  #row(binding, device) {
    const keymap = this.#keymap;
    const nameOf = NAMING[device];
    const changer = make("button", { class: "button keys" });
    const clash = make("div", { class: "feedback", "aria-live": "polite" });
    const showControls = () => {
      const names = binding[device].map(nameOf);
      changer.setAttribute("aria-pressed", "false");
      changer.setAttribute(
        "aria-label",
        `${binding.action.label}: ${names.join(" or ") || `no ${NOUNS[device]}`}. Change`,
      );
      fill(changer, ...names.map((name) => make("kbd", {}, name)), names.length === 0 && "–");
    };
    // The shell's keys are shared, so one that was free in another game may be taken in this one.
    this.#rows.push(() => {
      showControls();
      const shared = binding[device].flatMap((control) =>
        keymap
          .rivals(binding, device, control)
          .map(({ action }) => `${nameOf(control)} clashes with “${action.label}”.`),
      );
      fill(clash, shared.join(" "));
    });

    /** @param {typeof binding} rival @param {string} control */
    const stepsAside = (rival, control) =>
      device === "keys" && binding.kind !== "shell" && keymap.stepsAside(rival, control);
    /** @param {string} control */
    const take = (control) => {
      for (const rival of keymap.rivals(binding, device, control)) {
        if (stepsAside(rival, control)) continue;
        const left = rival[device].filter((it) => nameOf(it) !== nameOf(control));
        keymap.rebind(
          rival,
          device,
          left.length > 0 ? left : binding[device].filter((it) => nameOf(it) !== nameOf(control)).slice(0, 1),
        );
      }
      keymap.rebind(binding, device, [control]);
      this.#refresh();
      changer.focus();
    };
    /** @param {Event} event @param {Device} from @param {string} control */
    const hear = (event, from, control) => {
      if (changer.getAttribute("aria-pressed") !== "true" || RESERVED.test(control)) return;
      event.preventDefault();
      event.stopPropagation();
      this.#refresh();
      if (from !== device || control === CANCELS[device]) return;
      const [rival] = keymap.rivals(binding, device, control);
      if (!rival) return take(control);
      const isSwap = rival[device].length === 1 && binding[device].length > 0 && !stepsAside(rival, control);
      fill(
        clash,
        `${nameOf(control)} is taken by “${rival.action.label}”.`,
        button(isSwap ? "Swap them" : "Take it", () => take(control)),
      );
    };
    changer.addEventListener("click", () => {
      setAttributes(changer, { "aria-pressed": "true", "aria-label": undefined });
      changer.textContent = `Press a ${NOUNS[device]}`;
      changer.focus();
    });
    changer.addEventListener("blur", showControls);
    changer.addEventListener("keydown", (event) => event.repeat || hear(event, "keys", event.code));
    changer.addEventListener("padpress", (event) => hear(event, "buttons", event.detail.button));
    return make("li", {}, make("span", {}, binding.action.label), changer, clash);
  }
}
