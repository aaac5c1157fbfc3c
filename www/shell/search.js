// A search that is too slow for the page, run in a worker.

import { releaseUrl } from "./modules.js";

/** @import { SearchMessage } from "./search-worker.js" */

/** Ends when the search does, or at once when `signal` fires. Throws if it could not be run.
 * @template News
 * @param {string} moduleName A wasm module that exports `Search`. @param {unknown} subject What that is made from.
 * @param {AbortSignal} signal @param {(news: News) => void} onNews */
export async function runSearch(moduleName, subject, signal, onNews) {
  if (signal.aborted) return;
  const worker = new Worker(releaseUrl("shell/search-worker.js"), { type: "module" });
  await new Promise((resolve, reject) => {
    signal.addEventListener("abort", resolve);
    worker.onerror = () => reject(new Error("the part of the arcade that searches did not load"));
    worker.onmessage = (/** @type {MessageEvent<SearchMessage>} */ { data }) => {
      if ("fault" in data) return reject(new Error(data.fault));
      onNews(/** @type {News} */ (data.news));
      if (data.isLast) resolve(undefined);
    };
    worker.postMessage({ moduleName, subject });
  }).finally(() => worker.terminate());
}
