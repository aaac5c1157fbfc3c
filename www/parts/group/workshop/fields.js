// Controls that are each tied to one field of the level. The core judges every value.

import { make, setText } from "../../../shell/dom.js";
import { reasonFor } from "../../../shell/messages.js";

/** @import { Child } from "../../../shell/dom.js" */
/** @import { Level, Piece } from "../types.js" */
/** @import { Fault } from "./types.js" */
/** @typedef {(string | number)[]} Path */

/** As the core names it: `goals[0]: save`. @param {Path} path */
function fieldName(path) {
  return path
    .map((step, depth) => (typeof step === "number" ? `[${step}]` : `${depth ? ": " : ""}${step}`))
    .join("");
}

/** @param {unknown} owner @param {Path} path @returns {unknown} */
function valueAt(owner, path) {
  return path.reduce((inner, step) => Object(inner)[step], owner);
}

export class Fields {
  /** @type {((faults: Fault[]) => void)[]} */
  #followers = [];
  #count = 0;
  #submit;

  /** @param {Level} level @param {(level: Level, field?: string) => void} submit Throws if the core refuses it. */
  constructor(level, submit) {
    this.level = level;
    this.#submit = submit;
  }

  /** Brings every control up to date, except one that is being typed in. @param {Level} level @param {Fault[]} faults */
  show(level, faults) {
    this.level = level;
    for (const follow of this.#followers) follow(faults);
  }

  /** @param {Path} path */
  get(path) {
    return valueAt(this.level, path);
  }

  /** `undefined` leaves the field out. @param {Path} path @param {unknown} value */
  set(path, value, typed = false) {
    const copy = structuredClone(this.level);
    Object(valueAt(copy, path.slice(0, -1)))[path.at(-1) ?? ""] = value;
    this.#submit(copy, typed ? fieldName(path) : undefined);
  }

  /** Wraps a control with the place where its mistakes are shown.
   * @param {string} style @param {Path} path @param {HTMLElement} control @param {Child[]} content */
  #row(style, path, control, ...content) {
    const field = fieldName(path);
    const fault = make("p", { class: "fault", id: `fault-${this.#count++}`, "aria-live": "polite" });
    control.setAttribute("aria-describedby", fault.id);
    control.dataset.field = field;
    /** @param {string} reason */
    const complain = (reason) => {
      setText(fault, reason);
      control.ariaInvalid = reason ? "true" : null;
    };
    this.#followers.push((faults) =>
      complain(faults.find((it) => `${it.field}:`.startsWith(`${field}:`))?.reason ?? ""),
    );
    return { element: make("div", { class: `entry ${style}` }, ...content, fault), complain };
  }

  /** @param {string} label @param {Path} path @param {HTMLInputElement | HTMLTextAreaElement} input
   * @param {() => unknown} read Throws if what is typed is no value. @param {string} style @param {Child[]} extras */
  #typed(label, path, input, read, style, ...extras) {
    const { element, complain } = this.#row(
      style,
      path,
      input,
      make("label", {}, make("span", {}, label), input),
      ...extras,
    );
    let refused = false;
    const restore = () => {
      const value = this.get(path) ?? "";
      const isBlank =
        input.type === "number" && (typeof value !== "number" || `${value}` === input.dataset.empty);
      input.value = isBlank ? "" : `${value}`;
    };
    this.#followers.push(() => input.matches(":focus") || restore());
    input.addEventListener("input", () => {
      try {
        this.set(path, read(), true);
        refused = false;
      } catch (error) {
        refused = true;
        complain(reasonFor(error).replace(/^(\S+: )+/, ""));
      }
    });
    input.addEventListener("blur", () => {
      restore();
      if (refused) this.#submit(this.level);
    });
    return element;
  }

  /** @param {string} label @param {Path} path */
  text(label, path, { long = false, placeholder = "" } = {}) {
    const input = long
      ? make("textarea", { rows: 2, placeholder })
      : make("input", { autocomplete: "off", placeholder });
    return this.#typed(label, path, input, () => input.value, "wide");
  }

  /** With a `blank`, it may be left empty, and that is what empty means.
   * @param {string} label @param {Path} path @param {{fractional?: boolean, blank?: string, empty?: number, extra?: Child}} [options] */
  number(label, path, { fractional, blank, empty, extra } = {}) {
    const input = make("input", {
      type: "number",
      step: fractional ? "any" : 1,
      placeholder: blank,
      "data-empty": empty,
    });
    const read = () => {
      if (Number.isFinite(input.valueAsNumber)) return input.valueAsNumber;
      if (blank === undefined || input.validity.badInput) throw new Error("must be a number");
      return empty;
    };
    return this.#typed(label, path, input, read, extra ? "paired" : "", extra);
  }

  /** A number of units, or all of them, or none. @param {string} label @param {Path} path */
  count(label, path) {
    const isAll = () => this.get(path) === "all";
    const all = this.#chip("All", isAll, () => this.set(path, isAll() ? undefined : "all"));
    all.ariaLabel = `${label}: all`;
    const element = this.number(label, path, { blank: "any", extra: all });
    this.#followers.push(() =>
      element.querySelector("input")?.setAttribute("placeholder", isAll() ? "all" : "any"),
    );
    return element;
  }

  /** @param {string} label @param {Path} path @param {[unknown, unknown]} [values] What it is when off, and when on. */
  toggle(label, path, [off, on] = [false, true]) {
    const input = make("input", { type: "checkbox" });
    input.addEventListener("change", () => this.set(path, input.checked ? on : off));
    this.#followers.push(() => {
      const value = this.get(path) ?? off;
      input.checked = typeof on === "object" ? value !== off : value === on;
    });
    return this.#row("wide", path, input, make("label", { class: "setting" }, label, input)).element;
  }

  /** @param {string} label @param {() => boolean} isOn @param {() => void} onclick @param {string} [title] */
  #chip(label, isOn, onclick, title) {
    const chip = make("button", { type: "button", class: "chip", onclick, title }, label);
    this.#followers.push(() => chip.setAttribute("aria-pressed", `${isOn()}`));
    return chip;
  }

  /** @param {string} label @param {Path} path @param {HTMLElement[]} chips */
  #chips(label, path, chips) {
    const group = make("div", { class: "chips", role: "group", "aria-label": label, tabindex: -1 }, ...chips);
    return this.#row("wide", path, group, make("span", { "aria-hidden": "true" }, label), group).element;
  }

  /** @param {string} label @param {Path} path @param {Record<string, string>} choices Values, with their words. */
  choice(label, path, choices) {
    const chips = Object.entries(choices).map(([value, words]) =>
      this.#chip(
        words,
        () => this.get(path) === value,
        () => this.set(path, value),
      ),
    );
    return this.#chips(label, path, chips);
  }

  /** A list of pieces' names. Any name that is no piece's is dropped at the first change.
   * @param {string} label @param {Path} path @param {Piece[]} pieces @param {Piece[]} known */
  pieces(label, path, pieces, known = pieces) {
    const listed = () =>
      known.map(({ name }) => name).filter((name) => Object(this.get(path)).includes?.(name));
    const chips = pieces.map(({ name, title, about }) => {
      const flip = () =>
        this.set(path, listed().includes(name) ? listed().filter((it) => it !== name) : [...listed(), name]);
      return this.#chip(title, () => listed().includes(name), flip, about);
    });
    return this.#chips(label, path, chips);
  }
}
