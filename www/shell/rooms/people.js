// Who is in the room, with the host's Kick and settings.

import { radioChoice } from "../controls.js";
import { button, fill, make } from "../dom.js";
import { ModeForm } from "./mode-form.js";

/** @import { Person, PersonId, Roster, ToServer } from "../../types/rooms.js" */
/** @import { RoomContext } from "./types.js" */

export class People {
  #list = make("ul", { class: "paper people", "aria-label": "People" });
  #listed = make("input", { type: "checkbox" });
  #locked = make("input", { type: "checkbox" });
  #settingsForm = make("div", { class: "room-settings", hidden: true });
  /** What a guest sees in place of the form. */
  #settingsText = make("p", { class: "small" });
  element = make("section", { class: "roster" }, this.#list, this.#settingsForm, this.#settingsText);
  /** @type {PersonId | undefined} The one whose Kick waits to be confirmed. Their seat may pass to another. */
  #kicking;
  #redraw = () => {};
  /** What was last asked for. Until the room repeats it, older echoes must not undo it in the form. */
  #pendingSettings = "";
  #isInBrowser;
  #bots;
  #modeForm;
  #send;
  #seatColor;

  /** @param {RoomContext} context @param {(request: ToServer) => void} send */
  constructor({ module, description, place }, send) {
    this.#send = send;
    this.#isInBrowser = place.isInBrowser;
    this.#seatColor = module.seatColor;
    const choices = Array.from({ length: description.maxBots + 1 }, (_, count) =>
      radioChoice(`${count}`, { name: "bots", value: count }),
    );
    this.#bots = choices.flatMap((choice) => [...choice.querySelectorAll("input")]);
    const legend = make("legend", { class: "eyebrow" }, "Bots in the empty seats");
    this.#modeForm = new ModeForm(description.modes);
    this.#settingsForm.append(
      this.#modeForm.element,
      make(
        "fieldset",
        { hidden: description.maxBots === 0 },
        legend,
        make("div", { class: "choices" }, ...choices),
      ),
      make(
        "label",
        { class: "setting", hidden: place.isInBrowser },
        "List among the public rooms",
        this.#listed,
      ),
      make("label", { class: "setting" }, "Lock: let nobody new in", this.#locked),
    );
    this.#settingsForm.addEventListener("change", () => this.#sendSettings());
  }

  /** Makes the next roster set the form, whatever was last chosen in it. */
  forgetPendingSettings() {
    this.#pendingSettings = "";
  }

  /** A room that has been opened again numbers its people afresh. */
  cancelKick() {
    this.#kicking = undefined;
    this.#redraw();
  }

  /** @param {Roster} roster @param {number | undefined} ownSeat */
  show(roster, ownSeat) {
    const isHost = roster.host === ownSeat;
    if (!isHost) {
      this.cancelKick();
      this.forgetPendingSettings();
    }
    this.#redraw = () => this.#showList(roster, ownSeat);
    this.#redraw();
    this.#settingsForm.hidden = !isHost;
    this.#settingsText.hidden = isHost;
    this.element.classList.toggle("as-guest", !isHost);
    this.#showSettings(roster);
  }

  #sendSettings() {
    const bots = this.#bots.findIndex((input) => input.checked);
    const settings = {
      bots,
      listed: this.#listed.checked,
      locked: this.#locked.checked,
      ...this.#modeForm.read(),
    };
    this.#pendingSettings = JSON.stringify(settings);
    this.#send({ settings });
  }

  /** @param {Roster} roster */
  #showSettings(roster) {
    const { settings } = roster;
    if (this.#pendingSettings && this.#pendingSettings !== JSON.stringify(settings)) return;
    this.forgetPendingSettings();
    for (const input of this.#bots) input.checked = Number(input.value) === settings.bots;
    this.#listed.checked = settings.listed;
    this.#locked.checked = settings.locked;
    this.#modeForm.show(roster);
    fill(this.#settingsText, ...this.#modeForm.inWords(roster), this.#access(settings));
  }

  /** @param {Roster["settings"]} settings */
  #access({ listed, locked }) {
    if (this.#isInBrowser) return locked && "This room is locked.";
    return `This room is ${listed ? "public" : "unlisted"}${locked ? ", and locked" : ""}.`;
  }

  /** @param {Roster} roster @param {number | undefined} ownSeat */
  #showList({ players, spectators, host, started }, ownSeat) {
    /** @param {Person} person @param {Record<string, boolean>} traits @param {number} [score] */
    const item = (person, traits, score) => {
      const isOwn = person.seat === ownSeat;
      const tags = Object.entries({ you: isOwn, host: person.seat === host, ...traits })
        .filter(([, applies]) => applies)
        .map(([tag]) => tag);
      const element = make(
        "li",
        { "data-person": person.id, class: traits.watching || traits.away ? "faint" : "" },
        make("bdi", {}, person.name),
        make("span", { class: "tags" }, tags.join(", ")),
        ...(host === ownSeat && !isOwn ? this.#kickButtons(person) : []),
        score !== undefined && make("span", { class: "score" }, `${score}`),
      );
      element.style.setProperty("--seat-color", this.#seatColor(person.seat));
      return element;
    };
    this.#replaceItems([
      ...players.map(({ person, bot, away, score }) =>
        item(person, { bot, away }, started ? score : undefined),
      ),
      ...spectators.map((person) => item(person, { watching: true })),
    ]);
  }

  /** The focus stays with the same person's buttons. @param {HTMLElement[]} items */
  #replaceItems(items) {
    const focused = this.#list.querySelector(":focus");
    const person = focused?.closest("li")?.dataset.person;
    fill(this.#list, ...items);
    const buttons = [...this.#list.querySelectorAll(`[data-person="${person}"] button`)];
    const successor = buttons.find((it) => it.textContent === focused?.textContent) ?? buttons.at(-1);
    if (successor instanceof HTMLElement) successor.focus();
  }

  /** @param {Person} person */
  #kickButtons({ id, name }) {
    /** @param {PersonId | undefined} person */
    const askAbout = (person) => {
      this.#kicking = person;
      this.#redraw();
    };
    if (this.#kicking !== id) {
      const kick = button("Kick", () => askAbout(id));
      kick.setAttribute("aria-label", `Kick ${name}`);
      return [kick];
    }
    const confirm = () => {
      this.#send({ kick: id });
      // Kicking a bot changes their number.
      this.forgetPendingSettings();
      askAbout(undefined);
    };
    return [button("Kick out", confirm, "danger"), button("Cancel", () => askAbout(undefined))];
  }
}
