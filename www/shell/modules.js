// Fetches the parts of this release. All lie in one folder named for its contents, so a page left
// open across an update gets its own release's files or none.

import { make } from "./dom.js";

/** @import { Mode } from "../types/core.js" */
/** @import { DailyBank } from "./today/parts.js" */
/** @import { CollectionModule, GameModule, Listing, PageModule, PartModule } from "./types.js" */

/** @param {string} path */
export function releaseUrl(path) {
  return new URL(`../${path}`, import.meta.url).href;
}

/** @param {string} path @param {RequestInit} [manner] */
export async function fetchPart(path, manner) {
  const response = await fetch(releaseUrl(path), manner);
  if (!response.ok) throw new Error(`${path}: error ${response.status}`);
  return response;
}

/** @type {Listing[] | undefined} */
let catalogue;

export async function loadCatalogue() {
  catalogue ??= /** @type {Listing[]} */ (await (await fetchPart("catalogue.json")).json());
  return catalogue;
}

/** @type {Record<string, Mode[]> | undefined} */
let modes;

/** Each game's modes, by its id. */
export async function loadModes() {
  modes ??= /** @type {Record<string, Mode[]>} */ (await (await fetchPart("modes.json")).json());
  return modes;
}

/** @type {Record<string, DailyBank> | undefined} */
let dailies;

/** Each game's dailies, by its id. */
export async function loadDailies() {
  dailies ??= /** @type {Record<string, DailyBank>} */ (await (await fetchPart("dailies.json")).json());
  return dailies;
}

/** @type {Map<string, Promise<GameModule>>} */
const loaded = new Map();
let discarded = 0;

/** @param {string} id */
async function instantiate(id) {
  const wasm = fetchPart(`${id}_bg.wasm`);
  // Its failure is reported through `default`, unless the script fails first.
  wasm.catch(() => {});
  // A browser keeps one copy of a module for each address, so a fresh copy needs a fresh address.
  /** @type {GameModule} */
  const module = await import(releaseUrl(`${id}.js${discarded ? `?copy=${discarded}` : ""}`));
  await module.default({ module_or_path: wasm });
  return module;
}

/** @param {string} id */
export function loadGame(id) {
  const module = loaded.get(id) ?? instantiate(id);
  loaded.set(id, module);
  module.catch(() => discardGame(id));
  return module;
}

/** After a panic a module's memory cannot be trusted. @param {string} id */
export function discardGame(id) {
  loaded.delete(id);
  discarded += 1;
}

/** @type {Set<string>} */
const styled = new Set();

/** Adds a style sheet for good, and waits until it is in force. @param {string} path */
export async function loadStyles(path) {
  if (styled.has(path)) return;
  await new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${path} did not arrive`));
    document.head.append(make("link", { rel: "stylesheet", href: releaseUrl(path), onload, onerror }));
  });
  styled.add(path);
}

/** A game's own page code, once its styles are in force. @param {Listing} listing @returns {Promise<PartModule>} */
export async function loadPart({ id, part }) {
  if (!part) return {};
  const [module] = await Promise.all([
    import(releaseUrl(`parts/${id}/index.js`)),
    loadStyles(`parts/${id}/style.css`),
  ]);
  return module;
}

/** One of the `pages` that a game adds to the site. @param {Listing} listing @param {string} page @returns {Promise<PageModule>} */
export function loadPage({ id }, page) {
  return import(releaseUrl(`parts/${id}/pages/${page}.js`));
}

/** What a game adds to the records page. @param {Listing} listing @returns {Promise<CollectionModule>} */
export function loadCollection({ id }) {
  return import(releaseUrl(`parts/${id}/collection.js`));
}
