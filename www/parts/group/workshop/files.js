// Levels as files, in the form that `curio check` reads.

import { download } from "../../../shell/api.js";
import { readLimited } from "../files.js";
import { loadWorkshop } from "./core.js";

/** @import { Level } from "../../../types/group.js" */
/** @import { WorkshopModule } from "./core.js" */

/** Throws if the core will not take it. @param {WorkshopModule} core @param {unknown} level */
export function openLevel(core, level) {
  return new core.Workshop(JSON.stringify(level));
}

/** Throws if the core will not take it. Mistakes that the workshop can mend are let in. @param {WorkshopModule} core @param {File} file */
export async function readLevel(core, file) {
  const editor = new core.Workshop(await readLimited(file, core));
  const level = editor.level();
  editor.free();
  return level;
}

/** @param {Level} draft */
export async function exportLevel(draft) {
  const core = await loadWorkshop();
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
