// One game on the menu: its picture in an arch, how far the player has come, and Play, which is the whole card.

import { icon, make, refill } from "../dom.js";
import { nextUp } from "../next-up.js";
import { posterOf } from "../poster.js";
import { count } from "../scores.js";
import { StageProgress } from "../stages/progress.js";

/** @import { Mode } from "../../types/core.js" */
/** @import { Past } from "../next-up.js" */
/** @import { Listing } from "../types.js" */

/** Stars where there are any to earn, and otherwise wins. @param {Mode[]} modes @param {Past} past */
function achievements(modes, { results, items }) {
  const tallies = modes.flatMap(({ stages, fewest }) =>
    stages ? new StageProgress(items, stages, fewest).starCount() : [],
  );
  const earned = tallies.reduce((sum, tally) => sum + tally.earned, 0);
  if (earned > 0) return `${earned} of ${tallies.reduce((sum, { all }) => sum + all, 0)} stars`;
  const wins = results.filter(({ won }) => won).length;
  if (wins > 0) return `${count(wins, "win")} in ${count(results.length, "game")}`;
  return results.length > 0 && `${count(results.length, "game")} played`;
}

export class Card {
  #listing;
  #modes;
  #standing = make("div", { class: "card-standing" });

  /** @param {Listing} listing @param {Mode[]} modes */
  constructor(listing, modes) {
    this.#listing = listing;
    this.#modes = modes;
    const poster = posterOf(listing);
    this.art = make("div", { class: "art", "aria-hidden": "true" }, poster);
    const title = make("h2", { id: `title-${listing.id}` }, listing.title);
    this.element = make(
      "article",
      { class: "card", "aria-label": listing.title },
      this.art,
      make("header", {}, title, make("p", { class: "eyebrow" }, listing.kind)),
      this.#standing,
    );
    this.element.style.setProperty("--accent", listing.colors.accent ?? "");
  }

  /** @param {Past} past */
  show(past) {
    const { id, pitch } = this.#listing;
    const next = nextUp({ id, modes: this.#modes }, past);
    const progress = achievements(this.#modes, past);
    const isNew = next.kind === "first" && !progress;
    const isResumed = next.kind === "resume";
    const words = isNew
      ? make("p", { class: "pitch" }, pitch)
      : make(
          "p",
          { class: "progress" },
          make("b", { class: "next" }, isResumed ? `Unfinished: ${next.words}` : `Next: ${next.words}`),
          make("span", {}, progress),
        );
    /** @param {string} style @param {string} href @param {(Node | string)[]} content */
    const way = (style, href, ...content) =>
      make("a", { class: style, href, "aria-describedby": `title-${id}` }, ...content);
    const [onlyMode] = this.#modes.length === 1 ? this.#modes : [];
    refill(
      this.#standing,
      words,
      make(
        "div",
        { class: "card-ways" },
        way("button primary", next.href, icon("play"), isResumed ? "Continue" : "Play"),
        way("button", `#/new/${id}`, onlyMode?.stages ? onlyMode.label : "Modes"),
      ),
    );
  }
}
