// What a stored result must look like. docs/arcade.md describes each field.

import { isDate } from "../calendar.js";

/** @import { Result } from "../types.js" */

export const RESULT_VERSION = 2;

/** @param {unknown} value */
const isText = (value) => typeof value === "string" && value.length <= 200;
/** @param {unknown} value */
const isTexts = (value) => Array.isArray(value) && value.every(isText);
/** @param {unknown} value */
const isFlag = (value) => typeof value === "boolean";
/** @param {unknown} value */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
/** @param {unknown} value */
const isPlainValue = (value) => isText(value) || isFlag(value) || Number.isFinite(value);

/** @type {Record<keyof Result, (value: unknown) => boolean>} */
const FIELDS = {
  version: (value) => value === RESULT_VERSION,
  id: isText,
  game: isText,
  seed: isText,
  rules: isCount,
  options: (value) =>
    value instanceof Object && !Array.isArray(value) && Object.values(value).every(isPlainValue),
  won: isFlag,
  value: Number.isSafeInteger,
  verdict: isText,
  trophies: isTexts,
  assisted: isTexts,
  repeatable: isFlag,
  finished: (value) => isCount(value) && new Date(Number(value)).getTime() >= 0,
  daily: (value) => value === undefined || isDate(value),
  bytes: isCount,
  revised: (value) => value === undefined || isCount(value),
};

/** Version 1 held sentences. Its verdicts' ids are their words, and its `mode` and `fewest` follow from its options.
 * @param {unknown} stored */
function upgraded(stored) {
  const { mode, fewest, ...result } = Object(stored);
  if (result.version !== 1) return result;
  const verdict = isText(result.verdict) ? result.verdict.toLowerCase().replaceAll(" ", "_") : undefined;
  return { ...result, version: 2, verdict };
}

/** The first field of a stored result that makes no sense, if any. @param {unknown} stored */
export function faultyField(stored) {
  const result = upgraded(stored);
  return Object.entries(FIELDS).find(([name, isSound]) => !isSound(result[name]))?.[0];
}

/** Of any version that this release knows. @param {unknown} stored @returns {Result | undefined} */
export const readResult = (stored) => (faultyField(stored) ? undefined : upgraded(stored));
