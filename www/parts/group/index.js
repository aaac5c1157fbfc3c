// Group Puzzle's page: the goals, the editor, and keeping what the player has done.

import { button, make } from "../../shell/dom.js";
import { readLocal, writeLocal } from "../../shell/local.js";
import { notify, reasonFor } from "../../shell/messages.js";
import { award, isHinted, keepProgram, mergedPrograms, programKey, scoreOf } from "./achievements.js";
import { Editor } from "./editor.js";
import { PROGRAM_DROPPED } from "./events.js";
import { Goals } from "./goals.js";
import { Inspector } from "./inspector.js";
import { furnishEnding, furnishPause, hintDialog, nextLevel } from "./menus.js";
import { bindUndoChords } from "./undo-chords.js";

/** @import { Sitting } from "../../shell/play/sitting.js" */
/** @import { GameModule, Part } from "../../shell/types.js" */
/** @import { EditorExports, Progress, Setting } from "./types.js" */

export { showSetup } from "./levels.js";
export { annotateReplay } from "./replay.js";

/** The campaign's levels take turns. @param {GameModule} module @param {number} day */
export function dailyOptions(module, day) {
  const levels = module.describe().options[0]?.choices ?? [];
  return { level: `${levels[day % levels.length]?.value}` };
}

/** Programs that a backup held for this level, where the level had another already.
 * @param {Sitting} sitting @param {Editor} editor @param {string} id */
function mergedProgramButtons(sitting, editor, id) {
  return mergedPrograms(id).map((program, index) =>
    button(`Load merged program ${index + 1}`, () => {
      sitting.open(null);
      try {
        editor.replace(program);
      } catch (error) {
        notify(`That program cannot be read: ${reasonFor(error)}`);
      }
    }),
  );
}

/** @param {Sitting} sitting @param {GameModule} module @returns {Part} */
export function mount(sitting, module) {
  const setting = /** @type {Setting} */ (sitting.request("setting"));
  const { level, number } = setting;
  const key = programKey(level.id);
  // A daily, a challenge and a game taken over each have a program of their own, in their save.
  const sharesProgram =
    number && !sitting.ledger?.occasion && !sitting.game.summary().assisted.includes("taken_over");
  const read = () => /** @type {Progress} */ (sitting.request("progress"));
  let progress = read();
  /** @type {Set<number>} The goals of this run that have had their star. */
  const awarded = new Set();

  const goals = new Goals(level);
  const inspector = new Inspector();
  const zoom = make("button", {
    class: "zoom",
    "aria-label": "Close-up",
    onclick: () => sitting.change("zoom"),
  });
  const onward = nextLevel(sitting, number, "primary next-level");
  const editor = new Editor(
    sitting,
    /** @type {GameModule & EditorExports} */ (module),
    setting,
    (program) => {
      if (sharesProgram) keepProgram(level.id, program, sitting.game.summary().assisted.includes("hint"));
      show();
    },
  );

  function show() {
    goals.show(progress, editor.review);
    editor.show(progress);
    onward?.toggleAttribute("hidden", progress.goals[0]?.[0].state !== "met");
    inspector.show(progress.inspected);
    zoom.toggleAttribute("hidden", progress.closeUp === null);
    zoom.ariaPressed = `${!!progress.closeUp}`;
    sitting.root.dataset.coach = editor.review.coach ?? "";
  }

  /** The level keeps one program, whichever save or tab it was written in. @param {(program: unknown) => void} take */
  function takeStored(take) {
    const stored = readLocal(key);
    if (
      !sharesProgram ||
      !stored ||
      progress.running ||
      JSON.stringify(stored) === JSON.stringify(editor.program)
    )
      return;
    try {
      if (isHinted(level.id, stored)) sitting.game.mark("hint");
      take(stored);
    } catch (error) {
      writeLocal(`${key}.unreadable`, stored);
      notify(`This level’s stored program cannot be read, and has been set aside: ${reasonFor(error)}`);
    }
  }

  const title = sitting.root.querySelector("h1");
  title?.replaceChildren(
    make("a", { href: `#/new/${sitting.listing.id}` }, sitting.listing.title),
    ` ${sitting.game.panel().heading}`,
  );
  sitting.root.querySelector(".bar > a")?.setAttribute("href", `#/new/${sitting.listing.id}`);
  sitting.root.querySelector(".bar > a")?.setAttribute("aria-label", "All levels");
  sitting.root.querySelector("main")?.prepend(goals.element);
  sitting.root.querySelector("main")?.append(zoom, editor.element);
  sitting.root.classList.add("slim");
  // The top of the page holds the goals.
  document.body.classList.add("notices-below");
  sitting.signal.addEventListener("abort", () => document.body.classList.remove("notices-below"));
  editor.element.prepend(inspector.element);
  if (onward) editor.element.prepend(onward);
  goals.showStars(scoreOf(level.id).stars);
  bindUndoChords(sitting.root, sitting.signal, (action) => editor[action]());
  takeStored((program) => editor.restore(program));
  addEventListener("storage", () => takeStored((program) => editor.replace(program)), {
    signal: sitting.signal,
  });

  /** @param {Event} event */
  const takeProgram = (event) => {
    event.preventDefault();
    editor.import(/** @type {CustomEvent<File>} */ (event).detail);
  };
  addEventListener(PROGRAM_DROPPED, takeProgram, { signal: sitting.signal });

  return {
    refresh() {
      const before = progress;
      progress = read();
      if (progress.runs !== before.runs) {
        awarded.clear();
        editor.reload();
        editor.element.scrollTo(0, 0);
        sitting.root.querySelector("canvas")?.focus();
      } else if (progress.running !== before.running) {
        editor.review = /** @type {import("./types.js").Review} */ (sitting.request("review"));
      }
      for (const [goal, [{ state }]] of progress.goals.entries()) {
        if (state !== "met" || awarded.has(goal)) continue;
        awarded.add(goal);
        if (number)
          award(level.id, goal, sitting.game.summary().assisted.length > 0 ? null : editor.review.pieces);
        goals.showStars(number ? scoreOf(level.id).stars : [...awarded]);
      }
      show();
    },
    furnish(dialog) {
      if (dialog.matches(".pause")) furnishPause(dialog, sitting, setting, progress);
      if (dialog.matches(".pause") && sharesProgram && !progress.running)
        dialog.querySelector(".pairs")?.append(...mergedProgramButtons(sitting, editor, level.id));
      if (dialog.matches(".ending")) furnishEnding(dialog, sitting, setting, progress);
    },
    command(name) {
      if (name === "undo_edit") editor.undo();
      if (name === "redo_edit") editor.redo();
      const ended = !!sitting.root.querySelector("dialog.ending");
      if (name === "hint" && !ended)
        sitting.open(sitting.root.querySelector("dialog.hint") ? null : hintDialog(sitting, setting, editor));
      return name === "hint" || (ended && name === "pause");
    },
  };
}
