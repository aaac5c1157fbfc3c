// Drafts in localStorage, one value each.

import { localKeys, readLocal, writeLocal } from "../../../shell/local.js";
import { notify } from "../../../shell/messages.js";
import { newId } from "../../../shell/saves.js";

/** @import { Level } from "../types.js" */
/** @typedef {{version: number, updated: number, level: Level, program?: unknown}} Stored `program` is the one last tested. */

const VERSION = 1;
const PREFIX = "group.draft.";

/** @type {Set<string>} The drafts that storage has turned down, which last only as long as the page. */
const unkept = new Set();

/** @param {string} id Blank for the list of them all. */
export const draftRoute = (id, testing = false) => `#/workshop${id && `/${id}`}${testing ? "?test" : ""}`;

export const draftIds = () => localKeys(PREFIX).map((key) => key.slice(PREFIX.length));

/** As it is stored, even if that is not JSON. @param {string} id */
export function draftText(id) {
  const value = readLocal(PREFIX + id);
  return value === null ? (localStorage.getItem(`curio.${PREFIX}${id}`) ?? "") : JSON.stringify(value);
}

/** @param {string} id */
export const deleteDraft = (id) => writeLocal(PREFIX + id, null);

export class Draft {
  #stored;

  /** @param {string} id @param {Stored} stored */
  constructor(id, stored) {
    this.id = id;
    this.#stored = stored;
  }

  /** @param {Level} level */
  static create(level) {
    const draft = new Draft(newId(), { version: VERSION, updated: Date.now(), level });
    draft.#write();
    return draft;
  }

  /** Throws if it is missing or unreadable, and leaves it as it is. @param {string} id */
  static open(id) {
    if (!draftIds().includes(id))
      throw new Error("It is not on this device. To send a level, use Share in the workshop.");
    const stored = /** @type {Partial<Stored> | null} */ (readLocal(PREFIX + id));
    if (Number(stored?.version) > VERSION)
      throw new Error(
        `It was made by a newer release (version ${stored?.version}), and has been left as it is.`,
      );
    if (stored?.version !== VERSION || !stored.level)
      throw new Error("It is damaged, and has been left as it is.");
    return new Draft(id, /** @type {Stored} */ (stored));
  }

  get isKept() {
    return !unkept.has(this.id);
  }

  get level() {
    return this.#stored.level;
  }

  get program() {
    return this.#stored.program;
  }

  get updated() {
    return new Date(this.#stored.updated).getTime() || 0;
  }

  /** No other tab has changed it. */
  isCurrent() {
    return JSON.stringify(readLocal(PREFIX + this.id)) === JSON.stringify(this.#stored);
  }

  /** If another tab has changed it, both are kept. @param {{level?: Level, program?: unknown}} changes */
  keep(changes) {
    if (!this.isCurrent() && draftIds().includes(this.id)) {
      const fresh = newId();
      history.replaceState(null, "", location.hash.replace(this.id, fresh));
      this.id = fresh;
      notify("This level was changed in another tab. Both are kept: this one is now a draft of its own.");
    }
    this.#stored = { ...this.#stored, ...changes, updated: Date.now() };
    this.#write();
  }

  #write() {
    const wasKept = !unkept.delete(this.id);
    if (writeLocal(PREFIX + this.id, this.#stored)) return;
    unkept.add(this.id);
    if (wasKept)
      notify(
        "Storage is full or denied, so this level will not be kept after you leave. Export it or share it first.",
      );
  }
}
