// One level's programs, each with its group's size: the current one, and the earlier ones.
// No edit writes over anything but the same stay's last edit.

import { digest, newestFirst, newId } from "../../shell/api.js";

/** @import { Items } from "../../shell/api.js" */
/** @import { Solution } from "../../types/group.js" */
/** @typedef {{solution: Solution, won?: boolean}} Kept */

/** @param {string} level @param {string} name */
export const programKey = (level, name) => `group.program.${level}.${name}`;
/** Its value names one of the level's programs. @param {string} level */
export const currentKey = (level) => `group.current.${level}`;

/** The same on every device. @param {Solution} solution */
export const nameOf = ({ group_size, program }) => digest(JSON.stringify([group_size, program]));

/** @param {unknown} program */
export const isBlank = (program) =>
  Object(program).version === 1 && JSON.stringify(Object(program).triggers) === "[]";

export class Programs {
  /** The name under which this stay's edits are written. */
  #name = newId();
  #edits = 0;
  #items;
  #level;

  /** @param {Items} items @param {string} level */
  constructor(items, level) {
    this.#items = items;
    this.#level = level;
  }

  /** @param {number | undefined} size Stands where the program was stored with none. @returns {Solution | undefined} */
  current(size) {
    const name = this.#items.get(currentKey(this.#level))?.value;
    const { solution, isSizeUnknown } = Object(this.#items.get(programKey(this.#level, `${name}`))?.value);
    return isSizeUnknown ? { ...solution, group_size: size } : solution;
  }

  /** @param {Solution} solution @param {boolean} isCurrent */
  edit(solution, isCurrent) {
    this.#edits += 1;
    this.#items.put(programKey(this.#level, this.#name), { solution }, this.#edits);
    if (isCurrent && this.#items.get(currentKey(this.#level))?.value !== this.#name)
      this.#items.put(currentKey(this.#level), this.#name);
  }

  /** Keeps it among the earlier programs for good. @param {Solution} solution */
  keep(solution, won = false) {
    const key = programKey(this.#level, nameOf(solution));
    if (!isBlank(solution.program) && (won || !this.#items.get(key)))
      this.#items.put(key, { solution, won }, Number(won));
  }

  /** Newest first, and each once. @returns {(Kept & {updated: number})[]} */
  list() {
    const all = this.#items
      .under(programKey(this.#level, ""))
      .map(([, { value, updated }]) => ({ ...Object(value), updated }));
    /** @type {Map<string, Kept & {updated: number}>} */
    const distinct = new Map();
    for (const kept of newestFirst(all, ({ updated }) => updated)) {
      if (!kept.solution || isBlank(kept.solution.program)) continue;
      const first = distinct.get(nameOf(kept.solution)) ?? kept;
      distinct.set(nameOf(kept.solution), { ...first, won: first.won || kept.won });
    }
    return [...distinct.values()];
  }
}
