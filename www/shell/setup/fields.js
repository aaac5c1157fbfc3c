// A mode's options as fields of a form.

import { radioChoice } from "../controls.js";
import { make } from "../dom.js";

/** @import { Mode, StartOption } from "../../types/core.js" */

/** @param {Mode} mode @param {StartOption} option @param {unknown} wanted Its value in the game played most recently. */
export function optionField(mode, option, wanted) {
  const chosen = option.choices.some((choice) => choice.value === wanted) ? wanted : option.default;
  const detail = make("p", { class: "small", id: `${mode.name}-${option.name}-detail` });
  const choices = option.choices.map((choice) => {
    const onchange = () => detail.replaceChildren(choice.detail);
    const checked = choice.value === chosen;
    if (checked) onchange();
    return radioChoice(choice.label, { name: option.name, value: `${choice.value}`, checked, onchange });
  });
  const legend = make("legend", { class: "eyebrow" }, option.label);
  return make(
    "fieldset",
    { "aria-describedby": detail.id },
    legend,
    make("div", { class: "choices" }, ...choices),
    detail,
  );
}

export function seedField() {
  const seed = make("input", {
    name: "seed",
    placeholder: "Random",
    autocomplete: "off",
    autocapitalize: "off",
  });
  const field = make("label", { class: "field" }, make("span", { class: "eyebrow" }, "Seed"), seed);
  return make(
    "div",
    {},
    field,
    make("p", { class: "small" }, "The same word or number gives the same game."),
  );
}
