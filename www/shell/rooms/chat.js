// All that has been said in a room, and the field to say more in.

import { make } from "../dom.js";

const MAX_LINES = 200;
const COMPLAINT_MS = 8000;
/** Someone who has scrolled back farther than this is reading, and the log stays where it is. */
const NEAR_THE_END_PX = 40;

export class Chat {
  #log = make("div", { class: "paper log", role: "log", "aria-label": "Chat", tabindex: 0 });
  #field = make("input", {
    "aria-label": "Message",
    maxlength: 200,
    autocomplete: "off",
    enterkeyhint: "send",
  });
  #say = make("button", { class: "button" }, "Say");
  #problem = make("p", { class: "caution", role: "alert" });
  #form = make("form", { class: "field inline" }, this.#field, this.#say);
  #clearing = 0;
  /** Someone has spoken since the log was last on show. */
  hasUnread = false;
  element = make("section", { class: "chat" }, this.#log, this.#form, this.#problem);

  /** @param {(text: string) => boolean} send Says whether it went. */
  constructor(send) {
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#field.value.trim()) return;
      const sent = send(this.#field.value);
      this.complain(sent ? "" : "That was not sent: there is no connection.");
      if (sent) this.#field.value = "";
    });
  }

  /** What has been typed and not yet said. */
  get unsaid() {
    return this.#field.value.trim();
  }

  focus() {
    this.#field.focus();
  }

  /** @param {boolean} watching */
  setWatching(watching) {
    this.#field.disabled = this.#say.disabled = watching;
    this.#field.placeholder = watching ? "Spectators cannot chat" : "Say something";
  }

  /** @param {string} text */
  complain(text) {
    this.#problem.textContent = text;
    clearTimeout(this.#clearing);
    this.#clearing = setTimeout(() => this.#problem.replaceChildren(), COMPLAINT_MS);
  }

  /** A line that did not reach the room goes back in the field, or else stays in the log to be copied.
   * @param {string} line @param {string} reason */
  giveBack(line, reason) {
    this.complain(reason);
    if (this.#field.value) this.add(`Not sent: ${line}`);
    else this.#field.value = line;
  }

  /** Adds those of the room's last lines that this page has missed. @param {{text: string, color: string}[]} lines */
  catchUp(lines) {
    let heard = 0;
    for (const shown of this.#log.children) if (shown.textContent === lines[heard]?.text) heard += 1;
    for (const { text, color } of lines.slice(heard)) this.add(text, color);
  }

  /** With no colour, it is the room that speaks. @param {string} text @param {string} [color] */
  add(text, color) {
    const log = this.#log;
    const atTheEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END_PX;
    const line = make("p", { class: color ? "" : "faint" }, text);
    if (color) line.style.setProperty("--seat-color", color);
    log.append(line);
    if (log.childElementCount > MAX_LINES) log.firstElementChild?.remove();
    if (atTheEnd) this.showNewest();
    if (color && !log.isConnected) this.hasUnread = true;
  }

  showNewest() {
    this.#log.scrollTop = this.#log.scrollHeight;
    if (this.#log.isConnected) this.hasUnread = false;
  }
}
