// The name that a player goes by, in rooms and in challenges.

import { make } from "./dom.js";
import { readLocal, writeLocal } from "./storage/local.js";

export const playerName = {
  get: () => [readLocal("room.name")].find((name) => typeof name === "string") ?? "",
  /** @param {string} name */
  set: (name) => writeLocal("room.name", name),
};

/** It keeps whatever is typed. @param {string} label */
export function nameField(label) {
  const input = make("input", {
    name: "name",
    value: playerName.get(),
    maxlength: 16,
    autocomplete: "nickname",
  });
  input.addEventListener("input", () => playerName.set(input.value.trim()));
  return {
    input,
    element: make("label", { class: "field" }, make("span", { class: "eyebrow" }, label), input),
  };
}
