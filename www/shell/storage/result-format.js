// What a stored result must look like. docs/arcade.md describes each field.

import { isDate } from "../scores.js";

/** @import { Result } from "../types.js" */

export const RESULT_VERSION = 1;

/** @param {unknown} value */
const isText = (value) => typeof value === "string" && value.length <= 200;
/** @param {unknown} value */
const isTexts = (value) => Array.isArray(value) && value.every(isText);
/** @param {unknown} value */
const isFlag = (value) => typeof value === "boolean";
/** @param {unknown} value */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @type {Record<keyof Result, (value: unknown) => boolean>} */
const FIELDS = {
  version: (value) => value === RESULT_VERSION,
  id: isText,
  game: isText,
  seed: isText,
  rules: isCount,
  options: (value) => value instanceof Object && Object.values(value).every((it) => typeof it !== "object"),
  mode: isText,
  won: isFlag,
  value: Number.isSafeInteger,
  fewest: isFlag,
  verdict: isText,
  trophies: isTexts,
  assisted: isTexts,
  repeatable: isFlag,
  finished: (value) => isCount(value) && new Date(Number(value)).getTime() >= 0,
  daily: (value) => value === undefined || isDate(value),
  bytes: isCount,
  revised: (value) => value === undefined || isCount(value),
};

/** The first field of a stored result that makes no sense, if any. @param {unknown} stored */
export const faultyField = (stored) =>
  Object.entries(FIELDS).find(([name, isSound]) => !isSound(Object(stored)[name]))?.[0];

/** @param {unknown} stored @returns {stored is Result} */
export const isResult = (stored) => !faultyField(stored);
