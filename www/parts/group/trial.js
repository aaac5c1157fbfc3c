// Plays a level that is not the campaign's. It makes no save and sets no star: only its program is kept.

import { button, link, make, setText } from "../../shell/dom.js";
import { openRecord } from "../../shell/files.js";
import { isShortcut } from "../../shell/input/typing.js";
import { notify, reasonFor, showProblem } from "../../shell/messages.js";
import { discardGame, loadGame, loadPart } from "../../shell/modules.js";
import { PlayPage } from "../../shell/play/play-page.js";
import { Items } from "../../shell/storage/items.js";
import { hintedKey, noteFact } from "./achievements.js";
import { mount } from "./index.js";
import { Programs } from "./programs.js";

/** @import { Action, GameModule, Listing, Part, RouteContext } from "../../shell/types.js" */
/** @import { EditorExports, Level, Solution } from "./types.js" */

/**
 * @typedef {object} Trial
 * @property {Level} level
 * @property {string} [keptUnder] What its programs are kept under, if they are.
 * @property {Solution} [solution] To begin with, where they are not.
 * @property {{label: string, href: string, action?: Action}} exit The way back, and the action that takes it.
 * @property {(page: PlayPage) => Part} [addition] Hooks that run after the game's own.
 */

/** Stands where a save would. */
const NO_SAVE = { keep() {}, touch() {}, settled: async () => "" };

/** @param {PlayPage} page @param {GameModule} module @param {Items} items @param {Trial} trial @returns {Part} */
function mountTrial(page, module, items, { level, exit, addition, keptUnder }) {
  const own = mount(page, module, items, keptUnder ? new Programs(items, keptUnder) : undefined);
  const added = addition?.(page);
  const leave = () => location.replace(exit.href);
  const back = page.root.querySelector(".bar > a");
  back?.setAttribute("href", exit.href);
  back?.setAttribute("aria-label", exit.label);
  page.root.querySelector(".bar > h1 > a")?.remove();
  const key = make("kbd", { "aria-hidden": "true" });
  const toggle = make("button", { class: "button primary switch-mode", onclick: leave }, "Build", key);
  page.root.classList.add("trial");
  if (exit.action) page.root.querySelector(".bar")?.append(toggle);
  return {
    ...own,
    refresh(panel) {
      if (exit.action) setText(key, page.keymap.nameOf(exit.action.name) ?? "");
      // A copy of a campaign level has that level's hints and solutions.
      if (level.id && page.game.summary().assisted.includes("hint")) noteFact(items, hintedKey(level.id));
      own.refresh?.(panel);
      added?.refresh?.(panel);
    },
    furnish(dialog) {
      own.furnish?.(dialog);
      dialog.querySelector('.pairs > [href^="#/new/"]')?.replaceWith(link(exit.label, exit.href));
      const watch = () =>
        openRecord(page.game.save(), page.listing.id, location.hash).catch((error) =>
          notify(reasonFor(error)),
        );
      dialog.querySelector(".extras")?.append(button("Watch", watch));
      if (dialog.matches(".ending") && exit.action)
        dialog.addEventListener(
          "keydown",
          (event) => !isShortcut(event) && page.keymap.find(event)?.action === exit.action && leave(),
        );
      added?.furnish?.(dialog);
    },
    command(name) {
      if (name !== exit.action?.name) return own.command?.(name) ?? false;
      leave();
      return true;
    },
  };
}

/** @param {RouteContext} route @param {Listing} listing @param {Trial} trial */
export async function showTrial(route, listing, trial) {
  const [loaded, items] = await Promise.all([
    loadGame(listing.id),
    new Items(listing.id).loadOrTell(),
    loadPart(listing),
  ]);
  if (route.signal.aborted) return;
  const module = /** @type {GameModule & EditorExports} */ (loaded);
  // Stars are kept under an id, and a copy of a campaign level has its original's.
  const game = module.start({ level: { ...trial.level, id: "" } });
  if (trial.solution) module.edit(game, trial.solution.program);
  /** @param {unknown} error */
  const onCrash = (error) => {
    discardGame(listing.id);
    const text = `That is our fault, not yours. The level and your program are safe. (${reasonFor(error)})`;
    showProblem(route, "Sorry, the game broke", text, link(trial.exit.label, trial.exit.href, "primary"));
  };
  const description = module.describe();
  if (trial.exit.action) description.actions.push(trial.exit.action);
  const page = new PlayPage({ route, listing, description, game, autosave: NO_SAVE, onCrash });
  page.begin(() => mountTrial(page, module, items, trial));
  return page;
}
