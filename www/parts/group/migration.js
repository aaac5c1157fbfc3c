// Turns the values that the first release kept in localStorage, and in its backups, into items.

import { figureKey, firstLineage, hintedKey, starKey } from "../../shell/api.js";
import { currentKey, isBlank, nameOf, programKey } from "./programs.js";
import { draftKey, testsOf } from "./workshop/drafts.js";

/** @import { Entry } from "../../shell/api.js" */
/** @import { Program } from "../../types/group.js" */

/** Stands for the time of a value that had none. */
export const UNDATED = 1;

/** @param {string} key @param {unknown} [value] @returns {Entry} */
const undated = (key, value = true) => [key, { value, updated: UNDATED }];

/** @param {string} level @param {unknown} stored */
function score(level, stored) {
  const { stars, fewest } = Object(stored);
  if (!Array.isArray(stars)) return undefined;
  const facts = stars.filter(Number.isInteger).map((goal) => undated(starKey("group", level, goal)));
  return Number.isInteger(fewest) ? [...facts, undated(figureKey("group", "pieces", level, fewest))] : facts;
}

/** @param {string} level @param {unknown} stored @param {boolean} isCurrent */
function program(level, stored, isCurrent) {
  if (isBlank(stored)) return [];
  const solution = { program: /** @type {Program} */ (stored) };
  const kept = undated(programKey(level, nameOf(solution)), { solution, isSizeUnknown: true });
  return isCurrent ? [kept, undated(currentKey(level), nameOf(solution))] : [kept];
}

/** One that cannot be read moves as it is, so that it can still be downloaded. @param {string} id @param {unknown} stored @returns {Entry[]} */
function draft(id, stored) {
  const { version, updated, level, program: tested } = Object(stored);
  const isReadable = version === 1 && !!level;
  const value = isReadable ? { version, level } : stored;
  const time = new Date(updated).getTime();
  const item = {
    value,
    updated: time > 0 ? time : UNDATED,
    lineage: firstLineage(id, JSON.stringify(value)),
  };
  return [[draftKey(id), item], ...(isReadable && tested ? program(testsOf(id), tested, true) : [])];
}

/** @param {string} key @param {unknown} value @returns {Entry[] | undefined} */
export function migrateLocal(key, value) {
  const [, kind, id, aside] = key.split(".");
  if (!id || value === null) return undefined;
  if (kind === "score") return score(id, value);
  if (kind === "program") return program(id, value, !aside);
  if (kind === "hinted") return [undated(hintedKey("group", id)), ...program(id, value, false)];
  return kind === "draft" ? draft(id, value) : undefined;
}
