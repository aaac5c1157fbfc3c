// Group Puzzle beyond its own pages: its stars among the records, its part of a backup, and its files.

import { make } from "../../shell/dom.js";
import { readLocal } from "../../shell/local.js";
import { loadGame, loadStyles } from "../../shell/modules.js";
import { digest } from "../../shell/records/digest.js";
import { goTo, playLink } from "../../shell/routes.js";
import { count } from "../../shell/scores.js";
import { bestOfBoth, isBlank, scoreOf } from "./achievements.js";
import { PROGRAM_DROPPED } from "./events.js";
import { star } from "./stars.js";

/** @import { Collection, Listing } from "../../shell/types.js" */
/** @import { Setting } from "./types.js" */
/** @import { Core } from "./workshop/types.js" */

/** @param {unknown} _results @param {Listing} listing @returns {Promise<Collection>} */
export async function showCollection(_results, { id, unit }) {
  const [module] = await Promise.all([loadGame(id), loadStyles(`parts/${id}/style.css`)]);
  const items = (module.describe().options[0]?.choices ?? []).map(({ value }) => {
    const game = module.start({ level: value });
    const { level } = /** @type {Setting} */ (game.request("setting"));
    game.free();
    const { stars, fewest } = scoreOf(level.id);
    const best = fewest !== null ? count(fewest, unit) : stars.includes(0) && "With help";
    const row = make(
      "span",
      { class: "small" },
      ...level.goals.map((_, goal) => star(goal, stars.includes(goal))),
      best,
    );
    return make(
      "li",
      {},
      make("a", { href: playLink(id, { level: value }) }, `${value} · ${level.name}`, row),
    );
  });
  const element = make("ol", { class: "tiles", "data-game": id }, ...items);
  const [earned, possible] = [".star.earned", ".star"].map((kind) => element.querySelectorAll(kind).length);
  return { title: "Stars", tally: `${earned} of ${possible}`, element };
}

/** A level file, dropped or picked anywhere on the site, becomes a draft; a program goes to the open editor.
 * Throws if it cannot.
 * @param {Record<string, unknown>} content @param {File} file */
export async function openOwnFile(content, file) {
  if ("triggers" in content) {
    if (!dispatchEvent(new CustomEvent(PROGRAM_DROPPED, { detail: file, cancelable: true }))) return true;
    throw new Error("it is a program. Open a level of Group Puzzle, and drop it there");
  }
  if (!("spawners" in content || "terrain" in content)) return false;
  const [core, { readLevel }, { Draft, draftRoute }] = await Promise.all([
    loadGame("workshop"),
    import("./workshop/files.js"),
    import("./workshop/drafts.js"),
  ]);
  const level = await readLevel(/** @type {Core} */ (/** @type {unknown} */ (core)), file);
  goTo(draftRoute(Draft.create(level).id));
  return true;
}

/** Scores add up. Of two drafts or programs both are kept, the backup's under a key that its content names.
 * @param {string} key @param {unknown} ours @param {unknown} theirs @returns {[string, unknown][]} */
export function mergeLocal(key, ours, theirs) {
  const name = digest(key + JSON.stringify(theirs));
  if (key.startsWith("group.score.")) return [[key, bestOfBoth(ours, theirs)]];
  if (key.startsWith("group.draft."))
    return readLocal(`group.draft.${name}`) ? [] : [[`group.draft.${name}`, theirs]];
  if (!key.startsWith("group.program.") || isBlank(theirs)) return [];
  return [[isBlank(ours) ? key : `${key}.merged-${name}`, theirs]];
}
