// Levels as files, in the form that `curio check` reads.

import { download } from "../../../shell/dom.js";
import { loadGame } from "../../../shell/modules.js";

/** @import { Level } from "../types.js" */
/** @import { Core } from "./types.js" */

/** Throws if the core will not take it. @param {Core} core @param {unknown} level */
export function openLevel(core, level) {
  return new core.Workshop(new TextEncoder().encode(JSON.stringify(level)));
}

/** Throws if the core will not take it. Mistakes that the workshop can mend are let in. @param {Core} core @param {File} file */
export async function readLevel(core, file) {
  // One byte more than the limit is enough for the core to refuse it.
  const editor = new core.Workshop(new Uint8Array(await file.slice(0, core.fileLimit() + 1).arrayBuffer()));
  const level = editor.level();
  editor.free();
  return level;
}

/** @param {Level} draft */
export async function exportLevel(draft) {
  const core = /** @type {Core} */ (/** @type {unknown} */ (await loadGame("workshop")));
  const level = core.playable(draft);
  const name =
    level.name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "level";
  // A point or a rect reads better on one line.
  const text = JSON.stringify(level, null, 2).replace(
    /\[\n[-+\d\s.,e]+\]/g,
    (list) => `[${JSON.parse(list).join(", ")}]`,
  );
  download(`${name}.json`, `${text}\n`);
}
