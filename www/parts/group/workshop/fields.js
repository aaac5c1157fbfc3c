// Controls that are each tied to one field of the level. The core judges every value.

import { bareReasonFor, make, notify, setText } from "../../../shell/api.js";
import { numberField, readNumber } from "../typed-number.js";

/** @import { Child } from "../../../shell/api.js" */
/** @import { Level, Piece } from "../../../types/group.js" */
/** @import { Fault } from "../../../types/group.js" */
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
  /** @type {boolean[]} For each goal, whether a test has met it on the level as it now is. */
  won = [];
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

  /** @param {() => void} update Called whenever the level changes. */
  follow(update) {
    this.#followers.push(update);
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
      control.setAttribute("aria-invalid", `${!!reason}`);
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
    /** @type {unknown} What it held before this spell of typing. */
    let before;
    let objection = "";
    const restore = () => {
      const value = this.get(path) ?? "";
      const isBlank =
        "empty" in input.dataset && (typeof value !== "number" || `${value}` === input.dataset.empty);
      input.value = isBlank ? "" : `${value}`;
    };
    this.#followers.push(() => {
      if (input.matches(":focus")) return;
      before = this.get(path);
      restore();
    });
    input.addEventListener("input", () => {
      try {
        this.set(path, read(), true);
        objection = "";
      } catch (error) {
        // The 200 that was typed on the way to 2000 was never meant.
        this.set(path, before, true);
        objection = bareReasonFor(error);
        complain(objection);
      }
    });
    input.addEventListener("blur", () => {
      const typed = input.value;
      before = this.get(path);
      restore();
      if (!objection) return;
      notify(`${label} is unchanged: “${typed}” was not taken (${objection}).`);
      objection = "";
      this.#submit(this.level);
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
   * @param {string} label @param {Path} path @param {{signed?: boolean, blank?: string, empty?: number, extra?: Child}} [options] */
  number(label, path, { signed, blank, empty, extra } = {}) {
    const input = numberField({ placeholder: blank, "data-empty": empty ?? "" }, { step: 1, signed });
    const read = () => {
      if (input.value.trim() || blank === undefined) return readNumber(input.value);
      return empty;
    };
    return this.#typed(label, path, input, read, extra ? "paired" : "", extra);
  }

  /** A number of units, or all of them, or none. @param {string} label @param {Path} path */
  count(label, path) {
    const isAll = () => this.get(path) === "all";
    const all = this.#chip("All", isAll, () => this.set(path, isAll() ? undefined : "all"));
    all.setAttribute("aria-label", `${label}: all`);
    const element = this.number(label, path, { blank: "any", extra: all });
    this.#followers.push(() =>
      element.querySelector("input")?.setAttribute("placeholder", isAll() ? "all" : "any"),
    );
    return element;
  }

  /** @param {string} label @param {Path} path @param {[unknown, unknown]} [values] What it is when off, and when on.
   * A function gives the latter as the level is by then. */
  toggle(label, path, [off, on] = [false, true]) {
    const input = make("input", { type: "checkbox" });
    const whenOn = () => (typeof on === "function" ? on() : on);
    input.addEventListener("change", () => this.set(path, input.checked ? whenOn() : off));
    this.#followers.push(() => {
      const value = this.get(path) ?? off;
      input.checked = typeof on === "boolean" ? value === on : value !== off;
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

  /** @param {string} label @param {Path} path
   * @param {Record<string, string>} choices Values, with their words. An empty one leaves the field out. */
  choice(label, path, choices) {
    const chips = Object.entries(choices).map(([value, words]) =>
      this.#chip(
        words,
        () => (this.get(path) ?? "") === value,
        () => this.set(path, value || undefined),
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
