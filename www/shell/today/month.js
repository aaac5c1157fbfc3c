// The calendar: a month of days, each with a mark for every part that was played.

import { DAY_MS, utcDate } from "../calendar.js";
import { icon, make, refill, setAttributes } from "../dom.js";
import { gradeOf, isPlayed, tallyOf } from "./day.js";
import { todayLink } from "./parts.js";

/** @import { PartState } from "./day.js" */
/** @typedef {{statesOn: (date: string) => PartState[], streakDays: {has(date: string): boolean}}} DayHistory */

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

const MARKS = { par: "On par", short: "Won", lost: "Lost" };

/** The time at which a month begins, `later` months after that of a date. @param {string} date @param {number} later */
function monthStart(date, later) {
  const day = new Date(date);
  return Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + later);
}

export class Month {
  #date;
  /** Months after that of the page's own date. */
  #later = 0;
  /** @type {DayHistory | undefined} */
  #history;
  #name = make("h2", { "aria-live": "polite" });
  #days = make("ol", { class: "days" });
  #previous = this.#turner("Earlier month", "back", -1);
  #next = this.#turner("Later month", "forward", 1);

  /** @param {string} date The one that the page shows. */
  constructor(date) {
    this.#date = date;
    const initials = WEEKDAYS.map((name) => make("li", {}, name.slice(0, 2)));
    const key = Object.entries(MARKS).map(([grade, words]) =>
      make("span", { class: "day-marks" }, make("i", { class: grade }), words),
    );
    this.element = make(
      "section",
      { class: "month", "aria-label": "Calendar" },
      make("header", {}, this.#previous, this.#name, this.#next),
      make("ol", { class: "weekdays", "aria-hidden": "true" }, ...initials),
      this.#days,
      make("p", { class: "day-key small", "aria-hidden": "true" }, ...key),
    );
  }

  /** It is never disabled outright, which would drop the focus.
   * @param {string} label @param {"back" | "forward"} picture @param {number} way */
  #turner(label, picture, way) {
    const onclick = () => {
      if (!this.#canTurn(way)) return;
      this.#later += way;
      if (this.#history) this.show(this.#history);
    };
    return make("button", { class: "tool", "aria-label": label, onclick }, icon(picture));
  }

  /** @param {number} way */
  #canTurn(way) {
    const start = monthStart(this.#date, this.#later + way);
    return start >= 0 && start <= Date.now();
  }

  /** @param {DayHistory} history */
  show(history) {
    this.#history = history;
    const start = monthStart(this.#date, this.#later);
    const length = (monthStart(this.#date, this.#later + 1) - start) / DAY_MS;
    const name = new Date(start).toLocaleDateString("en-GB", {
      month: "long",
      year: "numeric",
      timeZone: "UTC",
    });
    const days = Array.from({ length }, (_, index) =>
      this.#day(utcDate(start + index * DAY_MS), name, history),
    );
    days[0]?.style.setProperty("grid-column", `${new Date(start).getUTCDay() || WEEKDAYS.length}`);
    refill(this.#name, name);
    refill(this.#days, ...days);
    setAttributes(this.#previous, { "aria-disabled": `${!this.#canTurn(-1)}` });
    setAttributes(this.#next, { "aria-disabled": `${!this.#canTurn(1)}` });
  }

  /** @param {string} date @param {string} month @param {DayHistory} history */
  #day(date, month, { statesOn, streakDays }) {
    const number = `${new Date(date).getUTCDate()}`;
    const today = utcDate(Date.now());
    if (date > today) return make("li", { class: "to-come" }, number);
    const states = statesOn(date);
    const marks = states.filter(isPlayed).map((played) => make("i", { class: gradeOf(played) }));
    const counted = streakDays.has(date);
    const about = [
      `${number} ${month}`,
      marks.length > 0 && tallyOf(states),
      counted && "counted for the streak",
    ];
    const attributes = {
      class: [counted && "counted", date === today && "is-today"].filter(Boolean).join(" "),
      href: todayLink(date),
      "aria-label": about.filter(Boolean).join(", "),
      "aria-current": date === this.#date && "page",
    };
    return make("li", {}, make("a", attributes, number, make("span", { class: "day-marks" }, ...marks)));
  }
}
