// Keeps an open editor and a level's stored programs in step. Only the player's own edit changes the current one.

import { notify, reasonFor } from "../../shell/api.js";
import { ask } from "./core.js";
import { nameOf } from "./programs.js";

/** @import { PlayPage } from "../../shell/api.js" */
/** @import { ProgramEditor } from "./editor.js" */
/** @import { Programs } from "./programs.js" */
/** @import { Setting, Solution } from "../../types/group.js" */

export class ProgramKeeper {
  /** @type {string | undefined} Names the stored program that the editor last wrote or was offered. */
  #seen;
  #hasEdited = false;
  #isShared;
  #page;
  #setting;

  /** @param {PlayPage} page @param {Setting} setting
   * @param {{programs: Programs, isShared: boolean}} keeping `isShared` if the editor shows the level's current program. */
  constructor(page, setting, { programs, isShared }) {
    this.programs = programs;
    this.#isShared = isShared;
    this.#page = page;
    this.#setting = setting;
  }

  /** @param {ProgramEditor} editor */
  begin(editor) {
    const saved = editor.solution;
    if (this.programs.list().every(({ solution }) => nameOf(solution) !== nameOf(saved)))
      this.programs.keep(saved);
    this.#take(editor, (stored) => editor.restore(stored));
  }

  /** Shows what another tab or a later stay has written. During a run, that waits. @param {ProgramEditor} editor */
  follow(editor) {
    this.#take(editor, (stored) => {
      editor.replace(stored);
      notify(
        "The editor now shows your latest program for this level. Undo brings back the one it replaced.",
        { signal: this.#page.signal },
      );
    });
  }

  /** @param {ProgramEditor} editor @param {(stored: Solution) => void} show */
  #take(editor, show) {
    const stored = this.programs.current(editor.solution.group_size);
    const { running } = ask(this.#page, "progress");
    if (!this.#isShared || !stored || running || nameOf(stored) === this.#seen) return;
    this.#seen = nameOf(stored);
    if (this.#seen === nameOf(editor.solution)) return;
    try {
      show(stored);
    } catch (error) {
      notify(`Your last program cannot be used here, and stays under Earlier programs: ${reasonFor(error)}`);
    }
  }

  /** @param {ProgramEditor} editor @param {Solution} before @param {boolean} isWhole */
  edited(editor, before, isWhole) {
    if (isWhole || !this.#hasEdited) this.programs.keep(before);
    this.#hasEdited = true;
    this.#seen = nameOf(editor.solution);
    this.programs.edit(editor.solution, this.#isShared);
  }

  /** @param {ProgramEditor} editor */
  async showEarlier(editor) {
    const { earlierDialog } = await import("./earlier.js");
    if (this.#page.signal.aborted) return;
    /** @param {Solution} solution */
    const load = (solution) => {
      this.#page.open(null);
      try {
        editor.load(solution);
      } catch (error) {
        notify(`That program cannot be used here: ${reasonFor(error)}`);
      }
    };
    this.#page.open(earlierDialog(this.#setting, this.programs, editor.solution, load));
  }
}
