// A mode's numbered stages as pictures to pick from, each with its stars, its best and its par.

import { link, make, refill, setAttributes, setText } from "../dom.js";
import { inSlices } from "../long-work.js";
import { reasonFor } from "../messages.js";
import { blankPortrait, drawPortrait, THUMBNAIL } from "../portrait.js";
import { playLink } from "../routes.js";
import { amountOf } from "../scores.js";
import { keepFresh } from "../storage/changes.js";
import { Items } from "../storage/game-items.js";
import { StageProgress } from "./progress.js";
import { medalRow, starsOf } from "./stars.js";

/** @import { Mode, Stage, Stages } from "../../types/core.js" */
/** @import { GameModule, Listing, Options } from "../types.js" */

export class StageList {
  tally = make("p", { class: "eyebrow" });
  #bank = link("", "", "from-bank");
  #listing;
  #mode;
  #stages;
  #chosenOptions;
  #items;
  #progress;
  #tiles;
  #chapters;

  /** @param {Listing} listing @param {Mode} mode @param {Stages} stages
   * @param {() => Options} chosenOptions Those of the mode's other options. */
  constructor(listing, mode, stages, chosenOptions) {
    this.#listing = listing;
    this.#mode = mode;
    this.#stages = stages;
    this.#chosenOptions = chosenOptions;
    this.#items = new Items(listing.id);
    this.#progress = new StageProgress(this.#items, stages, mode.fewest);
    this.#tiles = stages.list.map((stage) => {
      const canvas = blankPortrait(THUMBNAIL);
      const words = make("p", { class: "small" });
      const title = make(stage.chapter ? "h3" : "h2", {}, `${stage.number} · ${stage.name}`);
      return { stage, canvas, words, link: make("a", {}, canvas, title, words) };
    });
    this.#bank.textContent = `A ${stages.label.toLowerCase()} at random`;
    this.#chapters = this.#progress
      .chapters()
      .map(([name, list]) => ({ name, list, tally: make("p", { class: "small" }) }));
    const chapters = this.#chapters.flatMap(({ name, list, tally }) => {
      const tiles = this.#tiles.filter(({ stage }) => list.includes(stage));
      return [
        name && make("div", { class: "chapter" }, make("h2", {}, name), tally),
        make("ol", {}, ...tiles.map(({ link }) => make("li", {}, link))),
      ];
    });
    this.content = [mode.bankSize > 0 && !stages.bankChoice && this.#bank, ...chapters];
    this.showLinks();
  }

  /** @param {number} number */
  #optionsOf(number) {
    return { ...this.#chosenOptions(), [this.#stages.option]: number };
  }

  /** Call it when another option has been chosen. */
  showLinks() {
    this.#bank.href = playLink(this.#listing.id, this.#optionsOf(0));
    for (const { stage, link } of this.#tiles) {
      const isLocked = link.classList.contains("locked");
      const href = !isLocked && playLink(this.#listing.id, this.#optionsOf(stage.number));
      setAttributes(link, { href, role: isLocked && "link", "aria-disabled": isLocked && "true" });
    }
  }

  /** Shows the player's progress, and keeps it fresh. @param {AbortSignal} signal */
  async follow(signal) {
    const refresh = () =>
      this.#items.load().then(
        () => this.#showProgress(),
        (error) => setText(this.tally, `Your stars cannot be read just now: ${reasonFor(error)}`),
      );
    await refresh();
    keepFresh(signal, refresh);
  }

  #showProgress() {
    const progress = this.#progress;
    const { list, label } = this.#stages;
    const next = list.find((stage) => progress.isOpen(stage) && !progress.isWon(stage));
    for (const { stage, words, link } of this.#tiles) {
      const stars = make("span", { class: "stars" }, ...starsOf(stage, progress.stars(stage)));
      const par = stage.par !== null && `Par: ${amountOf(this.#mode, { value: stage.par })}`;
      const standing = this.#standing(stage, stage === next);
      const figures = [standing, standing && par && " · ", par && make("span", {}, par)];
      refill(words, stars, medalRow(progress.medals(stage)), make("span", { class: "figures" }, ...figures));
      link.classList.toggle("next", stage === next);
      link.classList.toggle("locked", !progress.isOpen(stage));
    }
    for (const { list, tally } of this.#chapters)
      setText(
        tally,
        [`${progress.tally(list)} stars`, progress.medalTally(list)].filter(Boolean).join(" · "),
      );
    const allOpen = list.every((stage) => progress.isOpen(stage))
      ? ` · every ${label.toLowerCase()} is open`
      : "";
    setText(this.tally, `${progress.tally()} stars${allOpen}`);
    this.showLinks();
  }

  /** @param {Stage} stage @param {boolean} isNext */
  #standing(stage, isNext) {
    const best = this.#progress.best(stage);
    if (!this.#progress.isOpen(stage))
      return `Win ${this.#stages.label.toLowerCase()} ${stage.openedBy} first`;
    if (!this.#progress.isWon(stage)) return isNext && "Next up";
    if (best !== undefined) return `Best: ${amountOf(this.#mode, { value: best })}`;
    // A win with another option changed sets no best either.
    return this.#mode.options.length > 1 ? "Won" : "Won with help";
  }

  focusNext() {
    this.#tiles.find(({ link }) => link.matches(".next"))?.link.focus({ preventScroll: true });
  }

  /** Has the game draw each stage as it begins, a few at a time. @param {GameModule} module @param {AbortSignal} signal */
  drawPictures(module, signal) {
    return inSlices(this.#tiles, ({ stage, canvas }) => {
      if (signal.aborted) return;
      // Stages that the seed lays out would otherwise all look alike.
      const game = module.start({ seed: `${stage.number}`, ...this.#optionsOf(stage.number) });
      drawPortrait(canvas, THUMBNAIL, (context, frame) => game.render(context, frame));
      game.free();
    });
  }
}
