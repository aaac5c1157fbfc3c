// Group Puzzle beyond its own pages: its medals, what it once stored elsewhere, and its files.

import { goTo } from "../../shell/api.js";
import { PROGRAM_DROPPED } from "./events.js";
import { loadWorkshop } from "./workshop/core.js";
import { Draft, draftRoute } from "./workshop/drafts.js";

export { showCollection } from "./medals.js";
export { migrateLocal } from "./migration.js";

/** A level file, dropped or picked anywhere on the site, becomes a draft; a program goes to the open editor.
 * Throws if it cannot.
 * @param {Record<string, unknown>} content @param {File} file */
export async function openOwnFile(content, file) {
  if ("triggers" in content) {
    if (!dispatchEvent(new CustomEvent(PROGRAM_DROPPED, { detail: file, cancelable: true }))) return true;
    throw new Error("it is a program. Open a level of Group Puzzle, and drop it there");
  }
  if (!("spawners" in content || "terrain" in content)) return false;
  const [core, { readLevel }] = await Promise.all([loadWorkshop(), import("./workshop/files.js")]);
  const level = await readLevel(core, file);
  goTo(draftRoute(Draft.create(level).id));
  return true;
}
