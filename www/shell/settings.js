// Each setting is stored by itself, so two tabs never undo each other's changes.

import { notify } from "./notices.js";
import { localKeys, readLocal, writeLocal } from "./storage/local.js";

/** @param {string} key */
export const isSetting = (key) => /^(volume$|ambience$|muted$|(display|switches|keys|buttons)\.)/.test(key);

/** @param {string} key @param {unknown} value */
function store(key, value) {
  if (!writeLocal(key, value))
    notify("That setting could not be stored, so it lasts only until you close this page.", { once: true });
}

/** Every setting and key that has been changed, in order of name. */
export function storedSettings() {
  const values = localKeys("")
    .filter(isSetting)
    .sort()
    .map((key) => [key, readLocal(key)]);
  return Object.fromEntries(values.filter(([, value]) => value !== null));
}

/** @param {Record<string, unknown>} settings */
export function replaceSettings(settings) {
  for (const key of Object.keys({ ...storedSettings(), ...settings })) store(key, settings[key] ?? null);
}

/**
 * @template Value
 * @param {string} key @param {Value} usual @param {(stored: unknown) => boolean} isValid
 */
function setting(key, usual, isValid) {
  return {
    get() {
      const stored = readLocal(key);
      return isValid(stored) ? /** @type {Value} */ (stored) : usual;
    },
    /** `null` goes back to the usual value. @param {Value | null} value */
    set: (value) => store(key, value),
  };
}

/** @param {unknown} stored */
const isLevel = (stored) => typeof stored === "number" && stored >= 0 && stored <= 1;
/** @param {unknown} stored */
const isFlag = (stored) => typeof stored === "boolean";
/** @param {unknown} stored */
const isNames = (stored) => Array.isArray(stored) && stored.every((name) => typeof name === "string");

export const volume = setting("volume", 0.8, isLevel);
/** It is stored under the name of the background sound that music replaced, so whoever silenced that has no music. */
export const musicVolume = setting("ambience", 0.5, isLevel);
export const muted = setting("muted", false, isFlag);

/** In percent. */
export const TEXT_SIZES = [100, 115, 130, 150];
export const GAME_SPEEDS = [50, 75, 100];
/** Until one of these is set, the device's own preference stands. @param {string} key */
const preference = (key) => setting(key, /** @type {boolean | null} */ (null), isFlag);

export const reducedMotion = preference("display.reducedMotion");
export const highContrast = preference("display.highContrast");
export const captions = setting("display.captions", false, isFlag);
export const textSize = setting("display.textSize", 100, (stored) => TEXT_SIZES.some((it) => it === stored));
export const gameSpeed = setting("display.gameSpeed", 100, (stored) =>
  GAME_SPEEDS.some((it) => it === stored),
);

/** @param {string} game */
export const switchesOf = (game) => setting(`switches.${game}`, /** @type {string[]} */ ([]), isNames);

/** @param {"keys" | "buttons"} device @param {string} scope A game's id, or "shell". @param {import("./types.js").KeyedAction} action */
export const controlsOf = (device, scope, action) =>
  setting(`${device}.${scope}.${action.name}`, action[device] ?? [], isNames);
