// Group Puzzle's page: the goals, the editor, and keeping what the player has done.

import { make } from "../../shell/dom.js";
import { notify, reasonFor } from "../../shell/messages.js";
import { onChange } from "../../shell/storage/changes.js";
import { award, hintedKey, noteFact, scoreOf } from "./achievements.js";
import { Editor } from "./editor.js";
import { PROGRAM_DROPPED } from "./events.js";
import { Goals } from "./goals.js";
import { Inspector } from "./inspector.js";
import { furnishEnding, furnishPause, hintDialog, nextLevel } from "./menus.js";
import { ProgramKeeper } from "./program-keeper.js";
import { Programs } from "./programs.js";
import { bindUndoChords } from "./undo-chords.js";

/** @import { PlayPage } from "../../shell/play/play-page.js" */
/** @import { Items } from "../../shell/storage/items.js" */
/** @import { GameModule, Part, PartModule } from "../../shell/types.js" */
/** @import { EditorExports, Progress, Setting } from "./types.js" */

export { annotateReplay } from "./replay.js";

/** Loaded apart, since a link straight to a level has no use for it. @type {NonNullable<PartModule["showSetup"]>} */
export const showSetup = async (...given) => (await import("./levels.js")).showSetup(...given);

/** The campaign's levels take turns. @param {GameModule} module @param {number} day */
export function dailyOptions(module, day) {
  const levels = module.describe().options[0]?.choices ?? [];
  return { level: `${levels[day % levels.length]?.value}` };
}

/** A daily, a challenge and a game taken over each have a program of their own, in their save.
 * @param {PlayPage} page @param {Items} items @param {string} level */
function campaignPrograms(page, items, level) {
  const occasion = page.tracker?.occasion;
  const programs = new Programs(items, occasion?.daily ? `${level}-${occasion.daily}` : level);
  return { programs, isShared: !occasion && !page.game.summary().assisted.includes("taken_over") };
}

/** @param {PlayPage} page @param {GameModule} module @param {Items} items
 * @param {Programs} [trialPrograms] For a level that is not the campaign's. @returns {Part} */
export function mount(page, module, items, trialPrograms) {
  const setting = /** @type {Setting} */ (page.request("setting"));
  const { level, number } = setting;
  const keeping = number
    ? campaignPrograms(page, items, level.id)
    : trialPrograms && { programs: trialPrograms, isShared: true };
  const keeper = keeping && new ProgramKeeper(page, setting, keeping);
  const read = () => /** @type {Progress} */ (page.request("progress"));
  let progress = read();
  /** @type {Set<number>} The goals of this run that have had their star. */
  const awarded = new Set();

  const goals = new Goals(level);
  const inspector = new Inspector();
  const zoom = make("button", {
    class: "zoom",
    "aria-label": "Close-up",
    onclick: () => page.change("zoom"),
  });
  const onward = nextLevel(page, number, "primary next-level");
  const editor = new Editor(page, /** @type {GameModule & EditorExports} */ (module), setting, {
    onShow: show,
    onEdit: (before, isWhole) => keeper?.edited(editor, before, isWhole),
    showEarlier: keeper && (() => keeper.showEarlier(editor).catch((error) => notify(reasonFor(error)))),
  });

  function show() {
    goals.show(progress, editor.review);
    editor.show(progress);
    onward?.toggleAttribute("hidden", progress.goals[0]?.[0].state !== "met");
    inspector.show(progress.inspected);
    zoom.toggleAttribute("hidden", progress.closeUp === null);
    zoom.setAttribute("aria-pressed", `${!!progress.closeUp}`);
    page.root.dataset.coach = editor.review.coach ?? "";
  }

  /** Hints are not forgotten by leaving, so whatever follows them in this level is assisted. */
  function followHints() {
    if (!number) return;
    const isMarked = page.game.summary().assisted.includes("hint");
    if (isMarked) noteFact(items, hintedKey(level.id));
    else if (items.get(hintedKey(level.id)) && !progress.running) page.game.mark("hint");
  }

  const title = page.root.querySelector("h1");
  title?.replaceChildren(
    make("a", { href: `#/new/${page.listing.id}` }, page.listing.title),
    ` ${page.game.panel().heading}`,
  );
  page.root.querySelector(".bar > a")?.setAttribute("href", `#/new/${page.listing.id}`);
  page.root.querySelector(".bar > a")?.setAttribute("aria-label", "All levels");
  page.root.querySelector("main")?.prepend(goals.element);
  page.root.querySelector("main")?.append(zoom, editor.element);
  page.root.classList.add("slim");
  // The top of the page holds the goals.
  document.body.classList.add("notices-below");
  page.signal.addEventListener("abort", () => document.body.classList.remove("notices-below"));
  editor.element.prepend(inspector.element);
  if (onward) editor.element.prepend(onward);
  const showStars = () => goals.showStars(number ? scoreOf(items, level.id).stars : [...awarded]);
  showStars();
  bindUndoChords(page.root, page.signal, (action) => editor[action]());
  followHints();
  keeper?.begin(editor);
  onChange(page.signal, "items", async () => {
    // If storage cannot be read, the page stays as it is until it can.
    if (!(await items.load().catch(() => false)) || page.signal.aborted) return;
    followHints();
    showStars();
    keeper?.follow(editor);
  });

  /** @param {Event} event */
  const takeProgram = (event) => {
    event.preventDefault();
    editor.import(/** @type {CustomEvent<File>} */ (event).detail);
  };
  addEventListener(PROGRAM_DROPPED, takeProgram, { signal: page.signal });

  return {
    refresh() {
      const before = progress;
      progress = read();
      if (progress.runs !== before.runs) {
        awarded.clear();
        editor.reload();
        keeper?.programs.keep(editor.solution);
        editor.element.scrollTo(0, 0);
        page.root.querySelector("canvas")?.focus();
      } else if (progress.running !== before.running) {
        editor.review = /** @type {import("./types.js").Review} */ (page.request("review"));
        // Not from within this refresh, since taking a program causes another.
        queueMicrotask(() => page.signal.aborted || keeper?.follow(editor));
      }
      followHints();
      for (const [goal, [{ state }]] of progress.goals.entries()) {
        if (state !== "met" || awarded.has(goal)) continue;
        awarded.add(goal);
        const isAssisted = page.game.summary().assisted.length > 0;
        if (number) award(items, level.id, goal, isAssisted ? null : editor.review.pieces);
        if (goal === 0) keeper?.programs.keep(editor.solution, true);
        showStars();
      }
      show();
    },
    furnish(dialog) {
      if (dialog.matches(".pause")) furnishPause(dialog, page, setting, progress);
      if (dialog.matches(".ending")) furnishEnding(dialog, page, setting, progress);
    },
    command(name) {
      if (name === "run") return editor.showBadNumber();
      if (name === "undo_edit") editor.undo();
      if (name === "redo_edit") editor.redo();
      const ended = !!page.root.querySelector("dialog.ending");
      if (name === "hint" && !ended)
        page.open(page.root.querySelector("dialog.hint") ? null : hintDialog(page, setting, editor));
      return name === "hint" || (ended && name === "pause");
    },
  };
}
