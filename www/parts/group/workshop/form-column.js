// The column of forms: which cards are on show, and the list of mistakes that leads to them.

import { fill, make, notify, reasonFor } from "../../../shell/api.js";
import { Fields } from "./fields.js";
import { selectionCard, shapeOf, TABS } from "./forms.js";

/** @import { Level } from "../../../types/group.js" */
/** @import { EditorRequest, Fault, EditorDescription, EditorStatus } from "../../../types/group.js" */

/**
 * @typedef {object} Owner
 * @property {(request: EditorRequest) => void} request Throws if the core refuses it.
 * @property {(action: string) => void} press
 * @property {HTMLElement} solver The card that heads the goals.
 */

/** @param {EditorStatus["faults"][number]} fault */
export const inWords = ([{ reason }, place]) => `${place}: ${reason}`;

export class FormColumn {
  #tabs = make("div", { class: "tabs", role: "group", "aria-label": "Forms" });
  #cards = make("div", { class: "cards-form" });
  element = make("aside", { class: "form-column", "aria-label": "Forms" }, this.#tabs, this.#cards);
  mistakes = make("ul", { class: "mistakes", "aria-label": "Mistakes", "aria-live": "polite" });
  /** @type {keyof typeof TABS} */
  #tab = "Level";
  /** @type {Fields | undefined} */
  #form;
  #built = "";
  #listed = "";
  #owner;
  #description;

  /** @param {Owner} owner @param {EditorDescription} description */
  constructor(owner, description) {
    this.#owner = owner;
    this.#description = description;
    for (const name of /** @type {(keyof typeof TABS)[]} */ (Object.keys(TABS)))
      this.#tabs.append(make("button", { type: "button", onclick: () => this.#turnTo(name) }, name));
  }

  /** @param {keyof typeof TABS} tab */
  #turnTo(tab) {
    this.#tab = tab;
    this.#owner.request({ reveal: "" });
    this.#cards.scrollTo(0, 0);
  }

  /** Selects the thing, or goes to the field, that a mistake is in. @param {Fault} fault */
  reveal({ field }) {
    const tab = Object.entries(TABS).find(([, { fields }]) => fields.test(field))?.[0];
    if (tab) this.#turnTo(/** @type {keyof typeof TABS} */ (tab));
    else this.#owner.request({ reveal: field });
    if (field.endsWith("spawners")) this.#owner.press("spawner");
    const controls = [...this.#cards.querySelectorAll("[data-field]")];
    const control = controls.find((it) => `${field}:`.startsWith(`${it.getAttribute("data-field")}:`));
    if (control instanceof HTMLElement) control.focus();
  }

  /** @param {Level} level @param {EditorStatus} status */
  show(level, status) {
    const { selected, faults, won, sheet, letters } = status;
    const shape = JSON.stringify(selected ?? [this.#tab, shapeOf(level), sheet, letters]);
    if (shape !== this.#built) this.#build(level, status, shape);
    if (this.#form) this.#form.won = won;
    this.#form?.show(
      level,
      faults.map(([fault]) => fault),
    );
    for (const tab of this.#tabs.children)
      tab.setAttribute("aria-pressed", `${!selected && tab.textContent === this.#tab}`);

    // A missing spawner is a step still to come, which the aim tells of.
    const listed = faults.filter(([{ field }]) => field !== "spawners");
    if (JSON.stringify(listed) === this.#listed) return;
    this.#listed = JSON.stringify(listed);
    const item = (/** @type {EditorStatus["faults"][number]} */ fault) =>
      make(
        "li",
        {},
        make("button", { type: "button", onclick: () => this.reveal(fault[0]) }, inWords(fault)),
      );
    fill(this.mistakes, ...listed.map(item));
  }

  /** @param {Level} level @param {EditorStatus} status @param {string} shape */
  #build(level, { selected, sheet, letters }, shape) {
    const controls = () => [...this.#cards.querySelectorAll("input, textarea, button")];
    const focused = controls().findIndex((control) => control.matches(":focus"));
    this.#built = shape;
    const form = new Fields(level, (edited, field) =>
      this.#owner.request({ edit: { level: edited, field: field ?? null } }),
    );
    this.#form = form;
    /** @param {EditorRequest} wish */
    const request = (wish) => {
      try {
        this.#owner.request(wish);
      } catch (error) {
        notify(`That cannot be done: ${reasonFor(error)}.`);
      }
    };
    const cards = selected
      ? [selectionCard(form, selected, this.#owner.press)]
      : TABS[this.#tab].cards(form, this.#description, { sheet, letters, request });
    fill(this.#cards, !selected && this.#tab === "Goals" && this.#owner.solver, ...cards);
    // Before any has the focus, since one that is being typed in is left alone.
    form.show(level, []);
    // The control that was used is gone, so the one now in its place takes the focus.
    const heir = focused < 0 ? undefined : (controls()[focused] ?? controls().at(-1));
    if (heir instanceof HTMLElement) heir.focus();
  }
}
