// The rules in brief, and the keys, which can be changed here.

import { button, fill, make } from "../dom.js";
import { dialog } from "./dialogs.js";
import { keyName } from "./keymap.js";

/** @import { Binding, Keymap } from "./keymap.js" */
/** @import { Description, Listing } from "../types.js" */

/** The browser, or the way round the page, needs these. */
const RESERVED = /^(Tab|Escape|F5|F11|F12|(Shift|Control|Alt|Meta)(Left|Right))$/;

/** @param {Keymap} keymap @param {Binding} binding @param {HTMLElement} feedback */
function keyButton(keymap, binding, feedback) {
  const element = make("button", { class: "button keys" });
  const showKeys = () => {
    element.ariaPressed = "false";
    element.ariaLabel = `${binding.action.label}: ${binding.keys.map(keyName).join(" or ") || "no key"}. Change`;
    fill(
      element,
      ...binding.keys.map((key) => make("kbd", {}, keyName(key))),
      binding.keys.length === 0 && "–",
    );
  };
  element.addEventListener("click", () => {
    Object.assign(element, { ariaPressed: "true", textContent: "Press a key" });
    element.focus();
  });
  element.addEventListener("blur", showKeys);
  element.addEventListener("keydown", (event) => {
    if (element.ariaPressed !== "true" || (RESERVED.test(event.code) && event.code !== "Escape")) return;
    event.preventDefault();
    event.stopPropagation();
    const owner = keymap.find(event);
    const clash = event.code !== "Escape" && owner && owner !== binding;
    feedback.textContent = clash
      ? `${keyName(event.code)} is taken by “${owner.action.label}”. Change that first.`
      : "";
    if (!clash && event.code !== "Escape") keymap.rebind(binding, [event.code]);
    showKeys();
  });
  showKeys();
  return element;
}

/** @param {{description: Pick<Description, "help">, keymap: Keymap, listing: Listing}} page */
export function helpDialog({ description, keymap, listing }, title = "How to play") {
  const feedback = make("p", { class: "feedback", role: "status" });
  const list = make("ul");
  const listKeys = () =>
    fill(
      list,
      ...keymap.bindings.map((binding) =>
        make("li", {}, binding.action.label, keyButton(keymap, binding, feedback)),
      ),
    );
  const reset = () => {
    for (const binding of keymap.bindings) keymap.rebind(binding, null);
    listKeys();
  };
  listKeys();
  const topics = description.help.flatMap(({ title, text }) => [make("h3", {}, title), make("p", {}, text)]);
  const credit = make("p", { class: "small" }, `An independent remake of ${listing.credit}.`);
  const invitation = make("p", { class: "small" }, "Pick a key to change it.");
  const keys = make(
    "section",
    {},
    make("h3", {}, "Keys"),
    invitation,
    feedback,
    list,
    button("Reset keys", reset),
  );
  return dialog(
    "help",
    title,
    "Close",
    make("div", { class: "columns" }, make("section", {}, ...topics, credit), keys),
  );
}
