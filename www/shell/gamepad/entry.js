// Stand-ins for what a gamepad cannot work: the browser's list of options, and the keyboard.

import { dialog } from "../dialog.js";
import { button, fill, make, setAttributes } from "../dom.js";

/** @import { Child } from "../dom.js" */
/** @typedef {HTMLInputElement | HTMLSelectElement} Field */

const DIGITS = "123456789-0.";
const LETTERS = "1234567890qwertyuiopasdfghjkl'zxcvbnm,.-";
const CAPITALS = '!?#&()+=/:QWERTYUIOPASDFGHJKL"ZXCVBNM;@_';

/** @param {Field} field */
function nameOf(field) {
  const label = field.labels?.[0];
  return field.getAttribute("aria-label") ?? label?.firstChild?.textContent ?? "Choose";
}

/** Gives the function that closes it and enters a value. @param {Field} field @param {string} kind @param {Child[]} content */
function openFor(field, kind, ...content) {
  const element = dialog(`stand-in ${kind}`, nameOf(field), "Cancel", ...content);
  // The game behind it must not hear its buttons.
  element.addEventListener("padpress", (event) => event.stopPropagation());
  element.addEventListener("close", () => element.remove());
  addEventListener("hashchange", () => element.close(), { once: true });
  document.body.append(element);
  element.showModal();
  /** @param {string} value */
  const enter = (value) => {
    element.close();
    field.value = value;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  };
  return { element, enter };
}

/** @param {HTMLSelectElement} select */
export function chooseOption(select) {
  const choices = [...select.options].map((option) => {
    const choice = button(option.text, () => enter(option.value));
    setAttributes(choice, { disabled: option.disabled, "aria-pressed": `${option.selected}` });
    return choice;
  });
  const { enter } = openFor(select, "options", ...choices);
  choices[select.selectedIndex]?.focus();
}

/** @param {HTMLInputElement} field */
export function typeInto(field) {
  const numeric = field.matches("[type=number], [role=spinbutton]");
  const text = make("output", {}, field.value);
  // A number is usually replaced, and words added to.
  let replacing = numeric;
  /** @param {string} more */
  const type = (more) => {
    const longer = `${replacing ? "" : text.value}${more}`;
    if (field.maxLength < 0 || longer.length <= field.maxLength) text.value = longer;
    replacing = false;
  };
  const erase = () => {
    text.value = [...text.value].slice(0, -1).join("");
    replacing = false;
  };
  const keys = make("div", { class: "keys" });
  /** @param {string} characters */
  const lay = (characters) =>
    fill(keys, ...[...characters].map((character) => button(character, () => type(character))));
  const shift = button("Shift", () => {
    shift.setAttribute("aria-pressed", `${shift.getAttribute("aria-pressed") !== "true"}`);
    lay(shift.getAttribute("aria-pressed") === "true" ? CAPITALS : LETTERS);
  });
  const done = () => {
    enter(text.value);
    if (field.enterKeyHint === "send") field.form?.requestSubmit();
  };
  /** @param {string} label @param {() => void} run @param {string} pad @param {string} [style] */
  const shortcut = (label, run, pad, style) => {
    const control = button(label, run, style);
    control.append(make("kbd", { "aria-hidden": "true" }, pad));
    return control;
  };
  const actions = make(
    "div",
    { class: "row" },
    !numeric && shift,
    !numeric && shortcut("Space", () => type(" "), "Y"),
    shortcut("Erase", erase, "X"),
    shortcut("Done", done, "Menu", "primary"),
  );
  lay(numeric ? DIGITS : LETTERS);
  const { element, enter } = openFor(field, numeric ? "keypad" : "keyboard", text, keys, actions);
  element.addEventListener("padpress", ({ detail }) => {
    if (detail.button === "x") erase();
    else if (detail.button === "y" && !numeric) type(" ");
    else if (detail.button === "menu") done();
  });
  /** @type {HTMLElement | undefined} */ (keys.children[numeric ? 4 : 24])?.focus();
}
