// Fetches the files of this release. All lie in one folder named for its contents, so a page left
// open across an update gets its own release's files or none.

/** @import { Mode } from "../types/core.js" */
/** @import { DailyBank } from "./today/parts.js" */
/** @import { GameModule, Listing } from "./types.js" */

/** @param {string} path */
export function releaseUrl(path) {
  return new URL(`../${path}`, import.meta.url).href;
}

/** @param {string} path @param {RequestInit} [manner] */
export async function fetchFile(path, manner) {
  const response = await fetch(releaseUrl(path), manner);
  if (!response.ok) throw new Error(`${path}: error ${response.status}`);
  return response;
}

/** @type {Listing[] | undefined} */
let catalogue;

export async function loadCatalogue() {
  catalogue ??= /** @type {Listing[]} */ (await (await fetchFile("catalogue.json")).json());
  return catalogue;
}

/** @type {Record<string, Mode[]> | undefined} */
let modes;

/** Each game's modes, by its id. */
export async function loadModes() {
  modes ??= /** @type {Record<string, Mode[]>} */ (await (await fetchFile("modes.json")).json());
  return modes;
}

/** @type {Record<string, DailyBank> | undefined} */
let dailies;

/** Each game's dailies, by its id. */
export async function loadDailies() {
  dailies ??= /** @type {Record<string, DailyBank>} */ (await (await fetchFile("dailies.json")).json());
  return dailies;
}

/** @type {Map<string, Promise<unknown>>} */
const loaded = new Map();
let discarded = 0;

/** @param {string} name */
async function instantiate(name) {
  const wasm = fetchFile(`${name}_bg.wasm`);
  // Its failure is reported through `default`, unless the script fails first.
  wasm.catch(() => {});
  // A browser keeps one copy of a module for each address, so a fresh copy needs a fresh address.
  const module = await import(releaseUrl(`${name}.js${discarded ? `?copy=${discarded}` : ""}`));
  await module.default({ module_or_path: wasm });
  return module;
}

/** Any wasm module, started once. @param {string} name */
export function loadModule(name) {
  const module = loaded.get(name) ?? instantiate(name);
  loaded.set(name, module);
  module.catch(() => discardModule(name));
  return module;
}

/** @param {string} id */
export const loadGame = (id) => /** @type {Promise<GameModule>} */ (loadModule(id));

/** After a panic a module's memory cannot be trusted. @param {string} name */
export function discardModule(name) {
  loaded.delete(name);
  discarded += 1;
}
