// The host's choice of what the room plays next, and of who takes its special role.

import { radioChoice } from "../controls.js";
import { fill, make } from "../dom.js";

/** @import { HostedMode, PersonId, RoomSettings, Roster } from "../../types/rooms.js" */

const NOBODY = "Nobody";

/** @param {string} name @param {string | number} value @param {Node | string} label */
const choice = (name, value, label) => radioChoice(label, { name, value });

/** @param {HTMLElement} group @param {string} value */
function check(group, value) {
  for (const input of group.querySelectorAll("input")) input.checked = input.value === value;
}

/** @param {HTMLElement} group */
const checkedIn = (group) => [...group.querySelectorAll("input")].find((input) => input.checked)?.value ?? "";

export class ModeForm {
  #modeChoices = make("div", { class: "choices" });
  #detail = make("p", { class: "small" });
  #roleLegend = make("legend", { class: "eyebrow" });
  #roleChoices = make("div", { class: "choices role" });
  #role = make("fieldset", {}, this.#roleLegend, this.#roleChoices);
  /** Who is offered, so that the choices are rebuilt, and lose the focus, only when that changes. */
  #offered = "";
  #modes;

  /** @param {HostedMode[]} modes */
  constructor(modes) {
    this.#modes = modes;
    fill(this.#modeChoices, ...modes.map(({ label }, index) => choice("mode", index, label)));
    const legend = make("legend", { class: "eyebrow" }, "Mode");
    const mode = make(
      "fieldset",
      { class: "mode" },
      modes.length > 1 && legend,
      modes.length > 1 && this.#modeChoices,
      this.#detail,
    );
    this.element = make("div", { class: "room-settings" }, mode, this.#role);
  }

  /** @returns {Pick<RoomSettings, "mode" | "role">} */
  read() {
    const role = checkedIn(this.#roleChoices);
    return { mode: Number(checkedIn(this.#modeChoices)), role: role ? Number(role) : null };
  }

  /** @param {Roster} roster */
  show({ settings, players, started }) {
    const mode = this.#modes[settings.mode];
    const people = candidates(players);
    this.element.hidden = started;
    check(this.#modeChoices, `${settings.mode}`);
    this.#detail.textContent = mode?.detail ?? "";
    this.#role.hidden = !mode?.role;
    this.#roleLegend.textContent = mode?.role ?? "";
    if (this.#offered !== JSON.stringify(people)) {
      this.#offered = JSON.stringify(people);
      const choices = people.map(({ id, name }) => choice("role", id, make("bdi", {}, name)));
      fill(this.#roleChoices, choice("role", "", NOBODY), ...choices);
    }
    check(this.#roleChoices, `${holder(people, settings.role)?.id ?? ""}`);
  }

  /** What a guest is told in place of the form. @param {Roster} roster @returns {(Node | string)[]} */
  inWords({ settings, players, started }) {
    const mode = this.#modes[settings.mode];
    if (!mode || started) return [];
    const name = holder(candidates(players), settings.role)?.name ?? NOBODY;
    const role = mode.role ? [` ${mode.role}: `, make("bdi", {}, name), "."] : [];
    return [make("b", {}, `${mode.label}. `), mode.detail, ...role, " "];
  }
}

/** @param {Roster["players"]} players */
const candidates = (players) => players.filter(({ bot }) => !bot).map(({ person }) => person);

/** @param {ReturnType<typeof candidates>} people @param {PersonId | null} role */
const holder = (people, role) => people.find(({ id }) => id === role);
