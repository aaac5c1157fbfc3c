// Tells which version of a save or a draft came from which, whatever the devices' clocks say.
// Each stay at it is a writer, and a version counts the writes of every writer that went into it: a version vector.

import { digest } from "./digest.js";

/** @typedef {Record<string, number>} Vector Writes, by writer. */
/** @typedef {Vector[]} Lineage Several, where different histories led to the very same content. */

/**
 * @typedef {object} Version
 * @property {string} id
 * @property {string} content Two versions of one thing with the same content are one.
 * @property {Lineage} lineage
 * @property {boolean} [isDeleted]
 */

export function newId() {
  return [...crypto.getRandomValues(new Uint8Array(10))].map((byte) => (byte % 32).toString(32)).join("");
}

/** Versions that parted ways have ids that begin alike. @param {string} id */
export const familyOf = (id) => id.split("-")[0] ?? id;

/** @param {unknown} vector */
const isVector = (vector) =>
  vector instanceof Object &&
  Object.keys(vector).length > 0 &&
  Object.entries(vector).every(
    ([writer, writes]) => /^([0-9a-v]{10}|[0-9a-v]{14})$/.test(writer) && Number.isSafeInteger(writes),
  );

/** @param {unknown} stored @returns {stored is Lineage} */
export const isLineage = (stored) => Array.isArray(stored) && stored.length > 0 && stored.every(isVector);

/** Two things that were begun apart stay two, however alike. @param {{id: string, content: string}} version */
const identityOf = ({ id, content }) => `${familyOf(id)} ${content}`;

/** What was stored with no lineage begins one, the same on every device.
 * @param {string} id @param {string} content @returns {Lineage} */
export const firstLineage = (id, content) => [{ [digest(identityOf({ id, content }))]: 1 }];

/** Whether all that went into `earlier` went into `later`. @param {Vector} later @param {Vector} earlier */
const covers = (later, earlier) =>
  Object.entries(earlier).every(([writer, writes]) => (later[writer] ?? 0) >= writes);

/** @param {Vector} later @param {Vector} earlier */
const follows = (later, earlier) => covers(later, earlier) && !covers(earlier, later);

/** @typedef {{writer: string, vector: Vector}} Stamp Marks one write. */

/** One stay at a save or a draft. */
export class Writer {
  id = newId();
  /** @type {Vector} */
  #vector = {};

  /** @param {Lineage} [opened] */
  constructor(opened = []) {
    for (const [writer, writes] of opened.flatMap(Object.entries))
      this.#vector[writer] = Math.max(writes, this.#vector[writer] ?? 0);
  }

  /** @returns {Stamp} */
  next() {
    this.#vector = { ...this.#vector, [this.id]: (this.#vector[this.id] ?? 0) + 1 };
    return { writer: this.id, vector: this.#vector };
  }

  /** Whether nobody else has written since this one began. @param {Lineage} stored */
  hasSeen = (stored) => stored.every((vector) => covers(this.#vector, vector));
}

/** @param {unknown} stored @returns {stored is Stamp} */
export const isStamp = (stored) =>
  isVector(Object(stored).vector) && Object(stored).writer in Object(stored).vector;

/**
 * Where a write belongs: over the version that it came from, or else under an id of its own.
 * It `isStale` if what is stored there already comes from it.
 * @param {string} id @param {Stamp} stamp @param {(id: string) => Promise<Lineage | undefined>} lineageAt
 */
export async function placeFor(id, { writer, vector }, lineageAt) {
  for (let forks = 0; ; forks += 1) {
    const place = forks === 0 ? id : `${familyOf(id)}-${writer}${forks}`;
    const stored = (await lineageAt(place)) ?? [];
    const isStale = stored.some((other) => covers(other, vector));
    if (isStale || stored.every((other) => covers(vector, other))) return { id: place, isStale };
  }
}

/** @template Item @param {Item[]} items @param {(item: Item) => string[]} keysOf */
function indexBy(items, keysOf) {
  /** @type {Map<string, Item[]>} */
  const index = new Map();
  for (const item of items)
    for (const key of keysOf(item)) index.get(key)?.push(item) ?? index.set(key, [item]);
  return index;
}

/** The versions that no other came from, each content once, with what is left of its lineage.
 * @template {Version} Kind @param {Kind[]} all @param {(later: Kind, earlier: Kind) => boolean} continues */
function latestOf(all, continues) {
  const byWriter = indexBy(
    all.flatMap(({ lineage }) => lineage),
    Object.keys,
  );
  const families = indexBy(all, ({ id }) => [familyOf(id)]);
  /** @param {Vector} vector */
  const isLatest = (vector) => !byWriter.get(Object.keys(vector)[0] ?? "")?.some((it) => follows(it, vector));
  return [...indexBy(all, (version) => [identityOf(version)]).values()].flatMap((twins) => {
    const vectors = twins
      .filter((twin) => !families.get(familyOf(twin.id))?.some((other) => continues(other, twin)))
      .flatMap(({ lineage }) => lineage)
      .filter(isLatest);
    const lineage = vectors.filter((vector, at) => vectors.findIndex((it) => covers(it, vector)) === at);
    return twins[0] && lineage.length > 0 ? { version: twins[0], lineage } : [];
  });
}

/**
 * What to write and remove, so that this device holds the latest versions of both lists. The outcome does not depend
 * on the order in which lists arrive. A version that replaces one of ours takes its id, so its address still works.
 * @template {Version} Kind
 * @param {Kind[]} ours @param {Kind[]} theirs
 * @param {(later: Kind, earlier: Kind) => boolean} continues Shows descent by content, where lineage cannot.
 * @param {string[]} used Every id here, even of what cannot be read.
 */
export function reconcile(ours, theirs, continues, used) {
  const offered = new Set(theirs.map(identityOf));
  const present = new Set(ours.filter((version) => !version.isDeleted || offered.has(identityOf(version))));
  const latest = latestOf([...present, ...theirs], continues);
  const staying = new Set(latest.map(({ version }) => version));
  const going = new Set([...present].filter((version) => !staying.has(version)));
  const taken = new Set(used);

  /** @param {Kind} version @param {Lineage} lineage */
  const idFor = (version, lineage) => {
    const replaced = [...going].find(
      (old) =>
        old.lineage.some((vector) => lineage.some((it) => covers(it, vector))) ||
        (familyOf(old.id) === familyOf(version.id) && continues(version, old)),
    );
    if (replaced) going.delete(replaced);
    const id = replaced?.id ?? (taken.has(version.id) ? `${familyOf(version.id)}-${newId()}` : version.id);
    taken.add(id);
    return id;
  };
  const writes = latest.flatMap(({ version, lineage }) => {
    if (!present.has(version)) return { id: idFor(version, lineage), version, lineage, isNew: true };
    const isSame = !version.isDeleted && JSON.stringify(lineage) === JSON.stringify(version.lineage);
    return isSame ? [] : { id: version.id, version, lineage, isNew: !!version.isDeleted };
  });
  return { writes, removals: [...going].map(({ id }) => id) };
}

/** @typedef {{id: string, lineage?: Lineage, merged?: boolean}} Listed */

/** Names the stay in which a version left the others, which is the same on every device and as it is played on.
 * @param {Listed} version @param {Listed[]} family */
function partingOf(version, family) {
  const others = family.flatMap((other) => (other === version ? [] : (other.lineage ?? [])));
  const writes = (version.lineage ?? []).flatMap((vector) => Object.entries(vector));
  return (
    writes.find(([writer, count]) => others.every((other) => (other[writer] ?? 0) < count))?.[0] ?? version.id
  );
}

/** Tells apart the versions of one thing that parted ways; blank where there is only one.
 * @param {Listed} version @param {Listed[]} listed */
export function forkLabel(version, listed) {
  const family = listed.filter(({ id }) => familyOf(id) === familyOf(version.id));
  if (family.length < 2) return "";
  const number =
    family
      .map((it) => partingOf(it, family))
      .sort()
      .indexOf(partingOf(version, family)) + 1;
  return `Version ${number} of ${family.length}, ${version.merged ? "from a backup" : "made here"}`;
}
