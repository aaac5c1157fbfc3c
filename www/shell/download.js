// Gives the player a file.

import { make } from "./dom.js";

/** @param {string} name @param {string | Blob} content */
export function download(name, content) {
  const type = name.endsWith(".json") ? "application/json" : "text/plain";
  const href = URL.createObjectURL(content instanceof File ? content : new Blob([content], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} game @param {string} seed @param {string} record */
export function downloadRecord(game, seed, record) {
  download(`${game}-${seed}.json`, record);
}
