// What follows when a wasm module panics. Its memory cannot be trusted afterwards, so it is loaded afresh.

import { reasonFor, showProblem } from "./messages.js";
import { discardModule } from "./modules.js";

/** @import { RouteContext } from "./types.js" */

/** Any other error from the core is a refusal, which changes nothing. @param {unknown} error */
export const isPanic = (error) => error instanceof WebAssembly.RuntimeError;

/** @param {string} module @param {unknown} error */
export function discardAfterPanic(module, error) {
  if (isPanic(error)) discardModule(module);
}

/**
 * @typedef {object} Recovery
 * @property {string} [assurance] What is safe, such as "Your draft is safe."
 * @property {(HTMLElement | false)[]} ways Buttons and links that lead onward.
 */

/** The one page for a core that broke while it was on show.
 * @param {RouteContext} route @param {string} module @param {unknown} error
 * @param {() => Recovery | Promise<Recovery>} recover */
export async function showCrash(route, module, error, recover) {
  console.error(error);
  discardModule(module);
  const { assurance, ways } = await recover();
  const sentences = ["That is our fault, not yours.", assurance, `(${reasonFor(error)})`];
  showProblem(route, "Sorry, the game broke", sentences.filter(Boolean).join(" "), ...ways);
}
