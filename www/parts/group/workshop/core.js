// The workshop's own wasm module.

import { loadModule } from "../../../shell/api.js";

/** @typedef {typeof import("../../../types/workshop-module.js")} WorkshopModule */
/** @typedef {import("../../../types/workshop-module.js").Workshop} LevelEditor */

/**
 * @typedef {object} Project
 * @property {WorkshopModule} core
 * @property {import("./drafts.js").Draft} draft
 * @property {LevelEditor} editor
 * @property {{rules: string, news?: import("../../../types/group.js").SearchNews}} [search] The latest search for
 * cheap solutions, and the rules that it was made on.
 */

export const MODULE_NAME = "workshop";

export const loadWorkshop = async () => /** @type {WorkshopModule} */ (await loadModule(MODULE_NAME));
