import { fill, make, setText } from "../dom.js";
import { modeNamed } from "../modes.js";
import { inWords } from "../scores.js";
import { positionInWords } from "./timeline.js";

/** @import { Description, Panel } from "../../types/core.js" */
/** @import { Annotation } from "../play/part.js" */
/** @import { Game } from "../types.js" */
/** @import { ReplayPage } from "./replay-page.js" */

/** The words beside a replay: where it stands, how it came out, and its key events. */
export class Commentary {
  #heading = make("h2");
  #outcome = make("p", { class: "outcome", role: "status" });
  #fault = make("p", { class: "astray", role: "alert" });
  #caveat = make("p", { class: "caveat" });
  #review = make("p", { class: "review", role: "status" });
  #status = make("p", { class: "unseen" });
  #eventsTitle = make("h3", { class: "eyebrow" }, "Key events");
  #events = make("ol", { class: "events", "aria-label": "Key events" });
  /** @type {Element | undefined} */
  #current;
  #page;
  #mode;
  #replay;
  #extra;

  /** @param {ReplayPage} page @param {Description} description @param {Game} replay @param {Annotation} [extra] */
  constructor(page, description, replay, extra) {
    this.#page = page;
    this.#mode = modeNamed(description, replay.setup().mode);
    this.#replay = replay;
    this.#extra = extra;
    this.element = make(
      "section",
      { class: "commentary", "aria-label": "Commentary" },
      make("div", { class: "standpoint" }, this.#heading, this.#outcome),
      this.#review,
      this.#fault,
      this.#caveat,
      this.#status,
      extra?.element,
      this.#eventsTitle,
      this.#events,
    );
  }

  /** @param {Panel} panel */
  show({ heading, status, note }) {
    const { fault, caveat } = this.#page.info;
    const score = this.#replay.score();
    const outcome =
      score && inWords(this.#mode, { won: this.#replay.status() === "won", value: score.value });
    setText(this.#heading, heading);
    setText(this.#status, status);
    setText(this.#outcome, score ? `${score.verdict}. ${outcome}` : "");
    this.element.classList.toggle("settled", !!score);
    setText(this.#review, this.#reviewWords(note?.text));
    setText(this.#fault, fault ? `This record has a fault: ${fault}.` : "");
    setText(this.#caveat, caveat ?? "");
    this.#extra?.refresh();
    this.#showEvents();
  }

  /** @param {string} [advice] */
  #reviewWords(advice = "") {
    const { reviewed, info, pace } = this.#page;
    if (reviewed === undefined) return "";
    if (reviewed === info.length) return "The pilot knows of no better move in this game.";
    return info.position === reviewed ? advice : `${positionInWords(reviewed, pace)} has the pilot’s advice.`;
  }

  #showEvents() {
    const { info, pace } = this.#page;
    for (const [at, { kind, label }] of info.moments.slice(this.#events.childElementCount)) {
      const jump = make("button", { type: "button", onclick: () => this.#page.seek(at) });
      const when = make("span", { class: "small" }, positionInWords(at, pace));
      fill(jump, make("i", { class: `mark ${kind}` }), make("span", {}, label), when);
      this.#events.append(make("li", {}, jump));
    }
    this.#eventsTitle.toggleAttribute("hidden", info.moments.length === 0);
    const current = this.#events.children[info.moments.findLastIndex(([at]) => at <= info.position)];
    if (current === this.#current) return;
    this.#current?.removeAttribute("aria-current");
    this.#current = current;
    current?.setAttribute("aria-current", "step");
    current?.scrollIntoView({ block: "center", inline: "center" });
  }
}
