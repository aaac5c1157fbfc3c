import { itemsOn, lead, writeItem } from "./items.js";
import { moveInLocal } from "./migration.js";
import { read } from "./outbox.js";

/** @import { Entry, Item } from "./items.js" */

/** One game's items, read at once so that a page can use them without waiting. */
export class Items {
  /** @type {Map<string, Item>} */
  #entries = new Map();
  #writes = 0;

  /** @param {string} game */
  constructor(game) {
    this.game = game;
  }

  /** Throws if storage cannot be read. @returns {Promise<Items>} */
  async load() {
    await moveInLocal();
    const writes = this.#writes;
    const entries = await read(itemsOn);
    // A read that began before our latest write would hide it.
    if (writes !== this.#writes) return this.load();
    this.#entries = new Map(entries.filter(([key]) => key.startsWith(`${this.game}.`)));
    return this;
  }

  /** @param {string} key */
  get(key) {
    return this.#entries.get(key);
  }

  /** Those whose keys begin so, by the rest of their keys. @param {string} prefix @returns {Entry[]} */
  under(prefix) {
    const found = [...this.#entries].filter(([key]) => key.startsWith(prefix));
    return found.map(([key, item]) => [key.slice(prefix.length), item]);
  }

  /** Does nothing if a higher revision is stored. @param {string} key @param {unknown} value */
  put(key, value, revision = 0) {
    const item = { value, updated: Date.now(), revision };
    if (lead(item, this.get(key)) < 0) return;
    this.#writes += 1;
    this.#entries.set(key, item);
    writeItem(key, item);
  }
}
