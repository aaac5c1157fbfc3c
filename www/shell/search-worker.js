// Runs a module's `Search` away from the page, and tells the page what it has found as it goes.

import { loadModule } from "./modules.js";

/** @typedef {{Search: new (subject: unknown) => {advance(): boolean, news(): unknown}}} SearchModule */
/** @typedef {{news: unknown, isLast: boolean} | {fault: string}} SearchMessage */

const NEWS_EVERY_MS = 200;

/** @param {SearchMessage} message */
const send = (message) => postMessage(message);

addEventListener("message", async ({ data: { moduleName, subject } }) => {
  try {
    const module = /** @type {SearchModule} */ (await loadModule(moduleName));
    const search = new module.Search(subject);
    for (let toldAt = Number.NEGATIVE_INFINITY; search.advance(); ) {
      if (performance.now() - toldAt < NEWS_EVERY_MS) continue;
      toldAt = performance.now();
      send({ news: search.news(), isLast: false });
    }
    send({ news: search.news(), isLast: true });
  } catch (error) {
    send({ fault: Object(error).message });
  }
});
