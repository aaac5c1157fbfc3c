// The workshop's own wasm module.

import { loadGame } from "../../../shell/api.js";

/** @typedef {typeof import("../../../types/workshop-module.js")} WorkshopModule */
/** @typedef {import("../../../types/workshop-module.js").Workshop} LevelEditor */
/** @typedef {{core: WorkshopModule, draft: import("./drafts.js").Draft, editor: LevelEditor}} Project */

export const MODULE_NAME = "workshop";

export const loadWorkshop = async () =>
  /** @type {WorkshopModule} */ (/** @type {unknown} */ (await loadGame(MODULE_NAME)));
