// The levels being built. Each is an item with a lineage.

import { familyOf, newId, notify, Writer, writeVersion } from "../../../shell/api.js";

/** @import { Items, Lineage } from "../../../shell/api.js" */
/** @import { Level } from "../../../types/group.js" */

const VERSION = 1;

/** @param {string} id */
export const draftKey = (id) => `group.draft.${id}`;

/** What the programs that test a draft are kept under. Its versions share them. @param {string} id */
export const testsOf = (id) => `draft-${familyOf(id)}`;

/** @param {string} id Blank for the list of them all. */
export const draftRoute = (id, testing = false) => `#/workshop${id && `/${id}`}${testing ? "?test" : ""}`;

export class Draft {
  #writer;

  /** @param {string} id @param {Level} level @param {Lineage} [lineage] */
  constructor(id, level, lineage) {
    this.id = id;
    this.level = level;
    this.#writer = new Writer(lineage);
  }

  /** @param {Level} level */
  static create(level) {
    const draft = new Draft(newId(), level);
    draft.keep(level);
    return draft;
  }

  /** Throws if it is missing or unreadable, and leaves it as it is. @param {Items} items @param {string} id */
  static open(items, id) {
    const item = items.get(draftKey(id));
    if (!item) throw new Error("It is not on this device. To send a level, use Share in the workshop.");
    const { version, level } = Object(item.value);
    if (version > VERSION)
      throw new Error(`It was made by a newer release (version ${version}), and has been left as it is.`);
    if (version !== VERSION || !level) throw new Error("It is damaged, and has been left as it is.");
    return new Draft(id, level, item.lineage);
  }

  /** It is still stored, and no other tab has changed it. @param {Items} items */
  isCurrent(items) {
    const lineage = items.get(draftKey(this.id))?.lineage;
    return !!lineage && this.#writer.hasSeen(lineage);
  }

  /** If another tab has changed it, both are kept. @param {Level} level */
  async keep(level) {
    const wanted = this.id;
    this.level = level;
    const id = await writeVersion(draftKey(wanted), { version: VERSION, level }, this.#writer.next());
    if (!id || id === wanted || id === this.id) return;
    history.replaceState(null, "", location.hash.replace(this.id, id));
    this.id = id;
    notify("This level was changed in another tab. Both are kept: this one is now a draft of its own.");
  }
}
