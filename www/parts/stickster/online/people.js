// Who is in the room, with the host's Kick and settings.

import { button, fill, make } from "../../../shell/dom.js";

/** @import { Request, Roster, Settings } from "./types.js" */

const MAX_BOTS = 7;

export class People {
  #list = make("ul", { class: "paper people", "aria-label": "People" });
  #bots = Array.from({ length: MAX_BOTS + 1 }, (_, count) =>
    make("input", { type: "radio", name: "bots", value: count }),
  );
  #listed = make("input", { type: "checkbox" });
  #locked = make("input", { type: "checkbox" });
  #terms = make("p", { class: "small" });
  #settings = make(
    "div",
    { class: "terms" },
    make(
      "fieldset",
      {},
      make("legend", { class: "eyebrow" }, "Bots in the empty seats"),
      make(
        "div",
        { class: "choices" },
        ...this.#bots.map((input) => make("label", {}, input, make("span", {}, input.value))),
      ),
    ),
    make("label", { class: "setting" }, "List among the public rooms", this.#listed),
    make("label", { class: "setting" }, "Lock: let nobody new in", this.#locked),
  );
  element = make("section", { class: "company" }, this.#list, this.#settings, this.#terms);
  /** @type {number | undefined} The person whose Kick waits to be confirmed. Their seat may pass to another. */
  #kicking;
  #redraw = () => {};
  /** What was last asked for. Until the room repeats it, older echoes must not undo it in the form. */
  #awaited = "";
  #send;
  #pen;

  /** @param {(request: Request) => void} send @param {(seat: number) => string} pen */
  constructor(send, pen) {
    this.#send = send;
    this.#pen = pen;
    this.#settings.hidden = true;
    this.#settings.addEventListener("change", () => {
      const bots = this.#bots.findIndex((input) => input.checked);
      const settings = { bots, listed: this.#listed.checked, locked: this.#locked.checked };
      this.#awaited = JSON.stringify(settings);
      send({ settings });
    });
  }

  /** Makes the next roster set the form, whatever was last chosen in it. */
  distrustForm() {
    this.#awaited = "";
  }

  /** A room that has been opened again numbers its people afresh. */
  cancelKick() {
    this.#kicking = undefined;
  }

  /** @param {Roster} roster @param {number} me */
  show(roster, me) {
    if (roster.host !== me) this.cancelKick();
    this.#redraw = () => this.#showList(roster, me);
    this.#redraw();
    if (roster.host !== me) this.distrustForm();
    this.#settings.hidden = roster.host !== me;
    this.#terms.hidden = roster.host === me;
    this.element.classList.toggle("as-guest", roster.host !== me);
    this.#showSettings(roster.settings);
  }

  /** @param {Settings} settings */
  #showSettings(settings) {
    if (this.#awaited && this.#awaited !== JSON.stringify(settings)) return;
    this.#awaited = "";
    for (const input of this.#bots) input.checked = Number(input.value) === settings.bots;
    this.#listed.checked = settings.listed;
    this.#locked.checked = settings.locked;
    this.#terms.textContent = `This room is ${settings.listed ? "public" : "unlisted"}${settings.locked ? ", and locked" : ""}.`;
  }

  /** @param {Roster} roster @param {number} me */
  #showList({ players, spectators, people, host, started }, me) {
    const personIn = new Map(people);
    /** @param {number} seat @param {string} name @param {Record<string, boolean>} traits @param {number} [score] */
    const entry = (seat, name, traits, score) => {
      const tags = Object.entries({ you: seat === me, host: seat === host, ...traits }).filter(
        ([, is]) => is,
      );
      const item = make(
        "li",
        { "data-person": personIn.get(seat), class: traits.watching || traits.away ? "faint" : "" },
        make("bdi", {}, name),
        make("span", { class: "tags" }, tags.map(([tag]) => tag).join(", ")),
        ...(host === me && seat !== me ? this.#kickButtons(personIn.get(seat) ?? 0, name) : []),
        score !== undefined && make("span", { class: "score" }, `${score}`),
      );
      item.style.setProperty("--pen", this.#pen(seat));
      return item;
    };
    const focused = this.#list.querySelector(":focus");
    const person = focused?.closest("li")?.dataset.person;
    const label = focused?.textContent;
    fill(
      this.#list,
      ...players.map(({ seat, name, bot, away, score }) =>
        entry(seat, name, { bot, away }, started ? score : undefined),
      ),
      ...spectators.map(([seat, name]) => entry(seat, name, { watching: true })),
    );
    const buttons = [...this.#list.querySelectorAll(`[data-person="${person}"] button`)];
    const successor = buttons.find((it) => it.textContent === label) ?? buttons.at(-1);
    if (successor instanceof HTMLElement) successor.focus();
  }

  /** @param {number} person @param {string} name */
  #kickButtons(person, name) {
    /** @param {number} [asking] */
    const ask = (asking) => {
      this.#kicking = asking;
      this.#redraw();
    };
    if (this.#kicking !== person) {
      const kick = button("Kick", () => ask(person));
      kick.setAttribute("aria-label", `Kick ${name}`);
      return [kick];
    }
    const confirm = () => {
      this.#send({ kick: person });
      // Kicking a bot changes their number.
      this.distrustForm();
      ask();
    };
    return [button("Kick out", confirm, "danger"), button("Cancel", () => ask())];
  }
}
