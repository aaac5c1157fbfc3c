// A numbered stage while it is played: keeps its stars and best, and leads to its list and to the next.

import { make } from "../dom.js";
import { modeOption } from "../modes.js";
import { gameLink, playLink } from "../routes.js";
import { StageProgress } from "./progress.js";

/** @import { Description, Stage, Stages } from "../../types/core.js" */
/** @import { Part } from "../play/part.js" */
/** @import { PlayPage } from "../play/play-page.js" */

export class StageTracker {
  #page;
  #stage;
  #progress;
  #noun;

  /** Nothing, unless the page's game is one of a mode's stages. @param {PlayPage} page @param {Description} description */
  static of(page, description) {
    const { stages } = page.mode;
    const stage = stages?.list.find(({ number }) => number === page.setup.stage);
    return stages && stage ? new StageTracker(page, description, stages, stage) : undefined;
  }

  /** @param {PlayPage} page @param {Description} description @param {Stages} stages @param {Stage} stage */
  constructor(page, description, stages, stage) {
    const { listing, mode, items, setup } = page;
    this.#page = page;
    this.#stage = stage;
    this.#progress = new StageProgress(items, stages, mode.fewest);
    this.#noun = stages.label.toLowerCase();
    this.listLink = gameLink("new", listing.id, modeOption(description, mode));
    const next = stages.list[stages.list.indexOf(stage) + 1];
    /** The way onward, unless this is the last stage. */
    this.next = next && {
      label: `Next ${this.#noun}`,
      href: playLink(listing.id, { ...setup.options, [stages.option]: next.number }),
    };
  }

  /** The indexes of the goals that have ever been met. */
  get stars() {
    return this.#progress.stars(this.#stage);
  }

  /** Makes the page's bar name the stage and lead back to the list. @param {Part} part @returns {Part} */
  frame(part) {
    const { listing, game, mode } = this.#page;
    // A rank is a whole game, whose heading changes as it goes.
    const name = mode.stages?.variesBySeed
      ? `${mode.stages.label} ${this.#stage.number}`
      : game.panel().heading;
    const title = [make("a", { href: this.listLink }, listing.title), ` ${name}`];
    return {
      back: { label: `All ${this.#noun}s`, href: this.listLink },
      ...part,
      slots: { title, ...part.slots },
    };
  }

  follow() {
    const { game, mode, setup } = this.#page;
    // A puzzle's hints are not forgotten by leaving, so whatever follows them in the same stage is assisted.
    if (this.#progress.isHinted(this.#stage)) game.recallHints();
    const { isHinted, ...earned } = game.stageReport();
    const report = { ...earned, isHinted: isHinted && mode.puzzle };
    this.#progress.keep(this.#stage, setup.isAsUsual ? report : { ...report, figure: null, trophies: [] });
  }
}
