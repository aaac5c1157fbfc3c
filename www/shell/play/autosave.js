import { notify } from "../messages.js";
import { resumeLink } from "../routes.js";
import { newId, stash, writeSave } from "../saves.js";

/** @import { Draft } from "../saves.js" */
/** @import { Game, Occasion, Save, Visit } from "../types.js" */

/** Keeps one game's save up to date, and the address naming it. */
export class Autosave {
  #writer = newId();
  /** @type {Draft | null} The newest draft that is not yet safely stored. */
  #unsaved = null;
  /** @type {Promise<void> | null} */
  #writing = null;
  /** @type {string | null} Tells whether the game has changed since the last draft. */
  #stamp = null;
  #game;
  #id;
  #revision;
  #visit;
  #occasion;

  /** @param {string} game @param {Save | undefined} opened @param {Visit} visit @param {Occasion} [occasion] */
  constructor(game, opened, visit, occasion) {
    this.#occasion = occasion;
    this.#game = game;
    this.#id = opened?.id ?? newId();
    this.#revision = opened?.revision ?? 0;
    this.#visit = visit;
  }

  /** Makes the next `keep` write, after an edit that no step or hash shows. */
  touch() {
    this.#stamp &&= "edited";
  }

  /** Saves the game if it has changed. @param {Game} game */
  keep(game) {
    const { seed, steps, status, assisted } = game.summary();
    const stamp = `${steps} ${game.hash()} ${assisted}`;
    const first = this.#stamp === null;
    if (stamp === this.#stamp) return;
    this.#stamp = stamp;
    const options = game.options();
    const known = { id: this.#id, game: this.#game, revision: this.#revision, writer: this.#writer };
    const save = {
      ...known,
      seed,
      options,
      steps,
      status,
      heading: game.panel().heading,
      updated: Date.now(),
      occasion: this.#occasion,
    };
    if (first) this.#visit.rename(resumeLink(save));
    // Merely opening a save must not count as moving it on, or it would displace another tab.
    if (first && this.#revision > 0) return;
    this.#unsaved = { save, record: game.save() };
    this.#writing ??= this.#write();
  }

  /** For a page that may be closing. */
  stash() {
    if (this.#unsaved) stash(this.#writer, this.#unsaved);
  }

  /** Waits for any write under way, and gives the save's id. */
  async settled() {
    await this.#writing;
    return this.#id;
  }

  async #write() {
    while (this.#unsaved) {
      const draft = this.#unsaved;
      const id = await writeSave({ ...draft, save: { ...draft.save, id: this.#id } });
      if (id !== this.#id) {
        this.#id = id;
        this.#visit.rename(resumeLink({ ...draft.save, id }));
        notify("This game moved on in another tab. Both are kept: this one now has a save of its own.");
      }
      if (this.#unsaved === draft) this.#unsaved = null;
    }
    stash(this.#writer, null);
    this.#writing = null;
  }
}
