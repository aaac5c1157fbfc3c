// A mode's options as fields of a form.

import { make } from "../dom.js";

/** @import { StartOption } from "../../types/core.js" */
/** @import { Save } from "../types.js" */

/** @param {StartOption} option @param {Save | undefined} last The game played most recently. */
export function optionField(option, last) {
  const wanted = last ? !option.once && last.options[option.name] : option.first;
  const chosen = option.choices.some((choice) => choice.value === wanted) ? wanted : option.default;
  const detail = make("p", { class: "small", id: `${option.name}-detail` });
  const choices = option.choices.map((choice) => {
    const onchange = () => detail.replaceChildren(choice.detail);
    const checked = choice.value === chosen;
    if (checked) onchange();
    const input = make("input", {
      type: "radio",
      name: option.name,
      value: `${choice.value}`,
      checked,
      onchange,
    });
    return make("label", {}, input, make("span", {}, choice.label));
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
  return make("label", { class: "field" }, make("span", { class: "eyebrow" }, "Seed"), seed);
}
