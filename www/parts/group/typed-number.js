// A field for a number. The browser's own drops any key that it does not like, and so reads 1,5 as 15.

import { make } from "../../shell/api.js";

const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
const THOUSANDS_OR_DECIMALS = /^[+-]?[1-9]\d{0,2},\d{3}$/;
const FULL_WIDTH = /[＋-９]/g;
/** Enough to hide the error of adding 0.1 to 0.2. */
const DIGITS_KEPT = 12;

/** A comma or a point may mark the decimals. Throws the reason if it is no number. @param {string} typed */
export function readNumber(typed) {
  const text = typed
    .trim()
    .replace(FULL_WIDTH, (letter) => letter.normalize("NFKC"))
    .replace("−", "-");
  if (THOUSANDS_OR_DECIMALS.test(text))
    throw new Error(`could be ${text.replace(",", "")} or ${text.replace(",", ".")}; type one of those`);
  const number = Number(text.replace(",", "."));
  if (!NUMBER.test(text) || !Number.isFinite(number)) throw new Error("must be a number");
  return number;
}

/** The up and down arrows change it by `step`, as if that had been typed.
 * @param {Record<string, string | number | undefined>} attributes @param {{step: number, signed?: boolean}} manner */
export function numberField(attributes, { step, signed = false }) {
  // A phone's pad of digits has no minus sign.
  const inputmode = signed ? undefined : "decimal";
  const input = make("input", { ...attributes, role: "spinbutton", inputmode, autocomplete: "off" });
  input.addEventListener("keydown", (event) => {
    const change = { ArrowUp: step, ArrowDown: -step }[event.key];
    const stepped = Number(input.value.replace(",", ".")) + Number(change);
    if (Number.isNaN(stepped)) return;
    event.preventDefault();
    input.value = `${Number(stepped.toPrecision(DIGITS_KEPT))}`;
    for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
  });
  return input;
}
