import { fill, make, setText } from "../dom.js";
import { inWords } from "../scores.js";
import { positionInWords } from "./timeline.js";

/** @import { Annotation, Game, Listing } from "../types.js" */
/** @import { ReplayPage } from "./replay-page.js" */

/** The words beside a replay: where it stands, how it came out, and its key events. */
export class Commentary {
  #heading = make("h2");
  #outcome = make("p", { class: "outcome", role: "status" });
  #fault = make("p", { class: "astray", role: "alert" });
  #caveat = make("p", { class: "caveat" });
  #status = make("p", { class: "unseen" });
  #eventsTitle = make("h3", { class: "eyebrow" }, "Key events");
  #events = make("ol", { class: "events", "aria-label": "Key events" });
  /** @type {Element | undefined} */
  #current;
  #page;
  #listing;
  #extra;

  /** @param {ReplayPage} page @param {Listing} listing @param {Annotation} [extra] */
  constructor(page, listing, extra) {
    this.#page = page;
    this.#listing = listing;
    this.#extra = extra;
    this.element = make(
      "section",
      { class: "commentary", "aria-label": "Commentary" },
      make("div", { class: "standpoint" }, this.#heading, this.#outcome),
      this.#fault,
      this.#caveat,
      this.#status,
      extra?.element,
      this.#eventsTitle,
      this.#events,
    );
  }

  /** @param {Game} replay */
  show(replay) {
    const { fault, caveat } = this.#page.reel;
    const [{ heading, status }, score] = [replay.panel(), replay.score()];
    const outcome = score && inWords(this.#listing, { won: replay.status() === "won", value: score.value });
    setText(this.#heading, heading);
    setText(this.#status, status);
    setText(this.#outcome, score ? `${score.verdict}. ${outcome}` : "");
    this.element.classList.toggle("settled", !!score);
    setText(this.#fault, fault ? `This record is at fault: ${fault}.` : "");
    setText(this.#caveat, caveat ?? "");
    this.#extra?.refresh();
    this.#showEvents();
  }

  #showEvents() {
    const { reel, pace } = this.#page;
    for (const [at, { kind, label }] of reel.moments.slice(this.#events.childElementCount)) {
      const jump = make("button", { type: "button", onclick: () => this.#page.seek(at) });
      const when = make("span", { class: "small" }, positionInWords(at, pace));
      fill(jump, make("i", { class: `mark ${kind}` }), make("span", {}, label), when);
      this.#events.append(make("li", {}, jump));
    }
    this.#eventsTitle.hidden = reel.moments.length === 0;
    const current = this.#events.children[reel.moments.findLastIndex(([at]) => at <= reel.position)];
    if (current === this.#current) return;
    this.#current?.removeAttribute("aria-current");
    this.#current = current;
    current?.setAttribute("aria-current", "step");
    current?.scrollIntoView({ block: "center", inline: "center" });
  }
}
