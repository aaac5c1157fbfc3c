// Group Puzzle beyond its own pages: its stars among the records, what it once stored elsewhere, and its files.

import { make } from "../../shell/dom.js";
import { loadGame, loadStyles } from "../../shell/modules.js";
import { goTo, playLink } from "../../shell/routes.js";
import { count } from "../../shell/scores.js";
import { Items } from "../../shell/storage/items.js";
import { scoreOf } from "./achievements.js";
import { PROGRAM_DROPPED } from "./events.js";
import { star } from "./stars.js";
import { Draft, draftRoute } from "./workshop/drafts.js";

export { migrateLocal } from "./migration.js";

/** @import { Collection, Listing } from "../../shell/types.js" */
/** @import { Setting } from "./types.js" */
/** @import { Core } from "./workshop/types.js" */

/** @param {unknown} _results @param {Listing} listing @returns {Promise<Collection>} */
export async function showCollection(_results, { id, unit }) {
  const [module, items] = await Promise.all([
    loadGame(id),
    new Items(id).load(),
    loadStyles(`parts/${id}/style.css`),
  ]);
  const tiles = (module.describe().options[0]?.choices ?? []).map(({ value }) => {
    const game = module.start({ level: value });
    const { level } = /** @type {Setting} */ (game.request("setting"));
    game.free();
    const { stars, fewest } = scoreOf(items, level.id);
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
  const element = make("ol", { class: "tiles", "data-game": id }, ...tiles);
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
  const [core, { readLevel }] = await Promise.all([loadGame("workshop"), import("./workshop/files.js")]);
  const level = await readLevel(/** @type {Core} */ (/** @type {unknown} */ (core)), file);
  goTo(draftRoute(Draft.create(level).id));
  return true;
}
