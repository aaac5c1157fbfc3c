// What a game keeps apart from its saves, such as stars, programs and drafts. Each key begins with the game's id.
//
// A plain item merges by its `revision`: the higher stands, and of two equals this device's. So a fact, such as
// a star, is a key of its own. An item with a `lineage` is edited over time, and merges as a save does.

import { isLineage, isStamp, placeFor, reconcile } from "./lineage.js";
import { adoptSpares, post, read } from "./outbox.js";
import { askToPersist } from "./persistence.js";

/** @import { Lineage, Stamp } from "./lineage.js" */
/** @import { Write } from "./outbox.js" */
/** @import { Stores } from "./stores.js" */

/**
 * @typedef {object} Item
 * @property {unknown} value
 * @property {number} updated
 * @property {number} [revision]
 * @property {Lineage} [lineage] The last part of its key is then its id.
 * @property {boolean} [merged] It came in a backup, and has not been changed here.
 * @property {number} [deleted] When it went in the bin.
 */

/** @typedef {[key: string, item: Item]} Entry */

/** @param {unknown} entry @returns {entry is Entry} */
export function isEntry(entry) {
  if (!Array.isArray(entry)) return false;
  const [key, item] = entry;
  const { value, updated, revision = 0, lineage } = Object(item);
  const isDated = typeof updated === "number" && new Date(updated).getTime() >= 0;
  const isTraced = lineage === undefined || isLineage(lineage);
  return (
    /^[a-z]+\../.test(key) && value !== undefined && isDated && Number.isSafeInteger(revision) && isTraced
  );
}

/** @param {string} key @returns {[kind: string, id: string]} */
function split(key) {
  const end = key.lastIndexOf(".") + 1;
  return [key.slice(0, end), key.slice(end)];
}

/** @param {Stores} stores */
export const itemsOn = async ({ items }) => (await items.entries()).filter(isEntry);

/** When any item last changed, or 0 if there is none. */
export const itemsChanged = async () =>
  (await read(itemsOn)).reduce((latest, [, { updated }]) => Math.max(latest, updated), 0);

/** Above 0 if the item is of a higher revision than what is stored. @param {Item} item @param {unknown} stored */
export const lead = (item, stored) => (stored ? (item.revision ?? 0) - (Object(stored).revision ?? 0) : 1);

/** @param {string} key @param {Item} item @param {Stamp} [stamp] @returns {Write<string>} */
function writeOf(key, item, stamp) {
  const [kind, wanted] = split(key);
  /** @param {Stores} stores */
  const apply = async ({ items }) => {
    if (!stamp) {
      if (lead(item, await items.get(key)) >= 0) items.put(key, item);
      return wanted;
    }
    const lineageAt = async (/** @type {string} */ id) => Object(await items.get(kind + id)).lineage;
    const { id, isStale } = await placeFor(wanted, stamp, lineageAt);
    if (!isStale) items.put(kind + id, { ...item, lineage: [stamp.vector] });
    return id;
  };
  return {
    key: `item.${stamp?.writer ?? key}`,
    subject: "items",
    spare: { entry: [key, item], stamp },
    apply,
  };
}

/** @param {Parameters<typeof writeOf>} what */
export function writeItem(...what) {
  askToPersist();
  return post(writeOf(...what));
}

/** Stores the next version of something that is edited over time. If another tab has changed it too, both are kept.
 * @param {string} key @param {unknown} value @param {Stamp} stamp @returns {Promise<string | undefined>} Its id, once it is stored. */
export const writeVersion = async (key, value, stamp) =>
  (await writeItem(key, { value, updated: Date.now() }, stamp))?.value;

/** @param {Entry[]} entries @param {string} kind */
function versionsOf(entries, kind) {
  return entries.flatMap(([key, item]) => {
    const [itsKind, id] = split(key);
    if (itsKind !== kind || !item.lineage) return [];
    return {
      id,
      item,
      content: JSON.stringify(item.value),
      lineage: item.lineage,
      isDeleted: !!item.deleted,
    };
  });
}

/** Takes in items from elsewhere, and says how many were new. @param {Stores} stores @param {Entry[]} entries */
export async function mergeItems(stores, entries) {
  const ours = await itemsOn(stores);
  const stored = new Map(ours);
  let added = 0;
  for (const [key, item] of entries) {
    if (item.lineage || stored.get(key)?.lineage || lead(item, stored.get(key)) <= 0) continue;
    stored.set(key, item);
    stores.items.put(key, item);
    added += 1;
  }
  for (const kind of new Set(entries.flatMap(([key, { lineage }]) => (lineage ? split(key)[0] : [])))) {
    const used = (await stores.items.keys()).map((key) => split(key)[1]);
    const { writes, removals } = reconcile(
      versionsOf(ours, kind),
      versionsOf(entries, kind),
      () => false,
      used,
    );
    for (const id of removals) stores.items.delete(kind + id);
    for (const { id, version, lineage, isNew } of writes) {
      stores.items.put(kind + id, { ...version.item, lineage, deleted: undefined });
      added += Number(isNew);
    }
  }
  return added;
}

adoptSpares(/^item\./, (spare) => {
  const { entry, stamp } = Object(spare);
  return isEntry(entry) ? writeOf(entry[0], entry[1], isStamp(stamp) ? stamp : undefined) : undefined;
});
