import { notify } from "../notices.js";
import { resumeLink } from "../routes.js";
import { newId, Writer } from "../storage/lineage.js";
import { settled } from "../storage/outbox.js";
import { writeSave } from "../storage/saves.js";

/** @import { Lineage } from "../storage/lineage.js" */
/** @import { Game, DailyOrChallenge, Save, RouteContext } from "../types.js" */

/** @typedef {{id: string, lineage: Lineage}} Opened The save that a game was resumed from. */

/** What the lists show of a game as it stands. @param {Game} game @param {Pick<Save, "id" | "game" | "occasion">} known @returns {Save} */
export function describeSave(game, known) {
  const { seed, steps, status, assisted } = game.summary();
  const { heading, status: standing } = game.panel();
  const hinted = assisted.includes("hint");
  return {
    ...known,
    seed,
    steps,
    status,
    heading,
    standing,
    hinted,
    options: game.options(),
    rules: game.setup().earlierRules ?? undefined,
    updated: Date.now(),
  };
}

/** Keeps one game's save up to date, and the address naming it. */
export class Autosave {
  /** @type {string | null} Tells whether the game has changed since it was last saved. */
  #stamp = null;
  #isStored;
  #writer;
  #known;
  #route;

  /** @param {string} game @param {Opened | undefined} opened @param {RouteContext} route @param {DailyOrChallenge} [occasion] */
  constructor(game, opened, route, occasion) {
    this.#known = { id: opened?.id ?? newId(), game, occasion };
    this.#isStored = !!opened;
    this.#writer = new Writer(opened?.lineage);
    this.#route = route;
  }

  get id() {
    return this.#known.id;
  }

  /** Makes the next `keep` write, after an edit that no step or hash shows. */
  touch() {
    this.#stamp &&= "edited";
  }

  /** Saves the game if it has changed. @param {Game} game */
  keep(game) {
    const { steps, assisted } = game.summary();
    const stamp = `${steps} ${game.hash()} ${assisted}`;
    const isFirst = this.#stamp === null;
    if (stamp === this.#stamp) return;
    this.#stamp = stamp;
    const save = describeSave(game, this.#known);
    if (isFirst) this.#route.rename(resumeLink(save));
    // Merely opening a save must not count as moving it on, or it would displace another tab.
    if (!isFirst || !this.#isStored) this.#write(save, game.save());
  }

  /** Waits for any write under way, and gives the save's id. */
  async settled() {
    await settled();
    return this.#known.id;
  }

  /** @param {Save} save @param {string} record */
  async #write(save, record) {
    const id = await writeSave({ save, record }, this.#writer.next());
    if (!id || id === save.id || id === this.#known.id) return;
    this.#known = { ...this.#known, id };
    this.#route.rename(resumeLink({ ...save, id }));
    notify("This game moved on in another tab. Both are kept: this one now has a save of its own.");
  }
}
