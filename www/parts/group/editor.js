// The form in which the program is written. The core judges every edit before it is shown.

import { button, download, filePicker, fill, make, reasonFor, setText, tool } from "../../shell/api.js";
import { card } from "./card.js";
import { ask, change } from "./core.js";
import { readLimited } from "./files.js";
import { blankCard, extraPieces, unitsPrimer } from "./primer.js";
import { solutionIn } from "./proof.js";

/** @import { PlayPage } from "../../shell/api.js" */
/** @import { GroupModule } from "./core.js" */
/** @import { Program, Progress, Setting, Solution } from "../../types/group.js" */

/**
 * @typedef {object} Owner
 * @property {() => void} onShow The form shows another program, for whatever reason.
 * @property {(before: Solution, isWhole: boolean) => void} onEdit The player has changed the program, or replaced it whole.
 * @property {() => void} [showEarlier]
 */

const MAX_UNDOS = 200;
const COUNT = new Intl.NumberFormat();

export class ProgramEditor {
  #cards = make("div", { class: "triggers" });
  #pieces = make("span", { class: "small" });
  #problem = make("p", { class: "problem", role: "alert" });
  #size = make("select");
  #undo = tool("Undo", "undo", () => this.undo());
  #redo = tool("Redo", "redo", () => this.redo());
  #add = button("Add a trigger", () => this.#addTrigger(), "add-trigger");
  #controls = make("fieldset");
  /** @type {Solution[]} */
  #past = [];
  /** @type {Solution[]} */
  #future = [];
  /** @type {string | null} */
  #tray = null;
  /** Rebuilding the cards now would take a half-typed number from under the fingers. */
  #typing = false;
  #isPointing = false;
  #page;
  #core;
  #setting;
  #owner;

  /** @param {PlayPage} page @param {Setting} setting @param {Owner} owner */
  constructor(page, setting, owner) {
    this.#page = page;
    this.#core = /** @type {GroupModule} */ (page.module);
    this.#setting = setting;
    this.#owner = owner;
    this.program = ask(page, "draft");
    this.review = ask(page, "review");
    this.#add.dataset.key = "add";
    const header = make(
      "div",
      { class: "header" },
      make("h2", {}, "Program"),
      this.#pieces,
      this.#undo,
      this.#redo,
    );
    fill(
      this.#controls,
      header,
      this.#problem,
      this.#groupSize(),
      this.#cards,
      blankCard(),
      this.#add,
      extraPieces(setting),
      unitsPrimer(setting),
      this.#files(),
    );
    this.element = make(
      "form",
      { class: "editor", novalidate: true, "aria-label": "Program", tabindex: 0 },
      this.#controls,
    );
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.#tray) return;
      event.stopPropagation();
      this.#openTray(null);
    });
    for (const type of ["pointerdown", "keydown", "padpress"])
      this.element.addEventListener(type, () => {
        this.#isPointing = type === "pointerdown";
      });
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.#render();
  }

  #groupSize() {
    const [least, most] = this.#setting.level.engine.group_range ?? [1, 0];
    fill(
      this.#size,
      ...Array.from({ length: most - least + 1 }, (_, index) => make("option", {}, `${least + index}`)),
    );
    this.#size.dataset.key = "size";
    this.#size.addEventListener("change", () => {
      this.#edit({ program: this.program, group_size: Number(this.#size.value) });
      this.#focus("size");
    });
    return least < most && make("label", { class: "size" }, "Units in the group", this.#size);
  }

  /** @param {File} file */
  async importFile(file) {
    try {
      const program = this.#core.readProgram(await readLimited(file, this.#core));
      this.#attempt(`${file.name}: `, () => this.load({ ...this.solution, program }));
    } catch (error) {
      this.#complain(`${file.name}: ${reasonFor(error)}`);
    }
  }

  #files() {
    const picker = filePicker((file) => this.importFile(file));
    const save = () =>
      download(
        `${this.#setting.level.id || "level"}-program.json`,
        `${JSON.stringify(this.program, null, 2)}\n`,
      );
    return make(
      "div",
      { class: "files" },
      button("Import", () => picker.click()),
      button("Export", save),
      this.#owner.showEarlier && button("Earlier programs", this.#owner.showEarlier),
      picker,
    );
  }

  /** @param {string} text */
  #complain(text) {
    this.#problem.textContent = text;
    if (text) this.#problem.scrollIntoView({ block: "nearest" });
  }

  /** Leads to a number that is typed but cannot be taken, and says whether there is one. */
  showBadNumber() {
    const field = this.#cards.querySelector("input:invalid");
    if (!(field instanceof HTMLInputElement)) return false;
    field.focus();
    this.#complain(field.validationMessage);
    return true;
  }

  /** Shows why a change was refused, and leaves the program as it was. @param {string} subject @param {() => void} edit */
  #attempt(subject, edit) {
    try {
      this.#problem.textContent = "";
      edit();
    } catch (error) {
      this.#complain(`${subject}${reasonFor(error)}`);
      this.#render();
    }
  }

  /** The program, with the group's size. */
  get solution() {
    return solutionIn(this.#page, this.#setting.level);
  }

  /** Shows a program, with nothing to undo. Throws if the core refuses it. @param {Solution} solution */
  restore({ program, group_size }) {
    const { engine } = this.#setting.level;
    const [least, most] = engine.group_range ?? [1, 0];
    // A level in the workshop may no longer allow the size that its program was kept with.
    const size = group_size && group_size >= least && group_size <= most ? group_size : engine.group_size;
    this.#page.commit(() => this.#core.edit(this.#page.game, program));
    if (size !== (this.solution.group_size ?? engine.group_size)) change(this.#page, { group_size: size });
    this.#tray = null;
    this.reload();
  }

  /** Shows the core's draft, which a run that a program started may have replaced. */
  reload() {
    this.program = ask(this.#page, "draft");
    this.review = ask(this.#page, "review");
    this.#render();
    this.#owner.onShow();
  }

  /** As `restore`, as one step that can be undone. @param {Solution} solution */
  replace(solution) {
    const past = this.#past;
    const future = this.#future;
    this.#past = [...past.slice(-MAX_UNDOS), this.solution];
    this.#future = [];
    try {
      this.restore(solution);
    } catch (error) {
      this.#past = past;
      this.#future = future;
      throw error;
    }
  }

  /** As `replace`, at the player's wish. @param {Solution} solution */
  #edit(solution, isWhole = false) {
    const before = this.solution;
    this.replace(solution);
    this.#owner.onEdit(before, isWhole);
  }

  /** Takes another program in place of the player's. Throws if the core refuses it. @param {Solution} solution */
  load(solution) {
    this.#edit(solution, true);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** @param {Solution[]} from @param {Solution[]} to */
  #travel(from, to) {
    const wanted = !this.#controls.disabled && from.pop();
    if (!wanted) return;
    const before = this.solution;
    to.push(before);
    this.#attempt("", () => this.restore(wanted));
    this.#owner.onEdit(before, false);
  }

  /** @type {import("./card.js").Context["change"]} */
  #change(edit, focus) {
    const copy = structuredClone(this.program);
    edit(copy);
    this.#typing = !!this.#cards.querySelector(`input[data-key="${focus}"]`);
    this.#attempt("", () => this.#edit({ ...this.solution, program: copy }));
    this.#typing = false;
    this.#focus(focus);
  }

  #addTrigger() {
    const index = this.program.triggers.length;
    this.#change(
      ({ triggers }) => triggers.push({ event: "loop", conditions: [], actions: [] }),
      `trigger.${index}.event`,
    );
  }

  /** @param {string} key */
  #focus(key) {
    const control = this.element.querySelector(`[data-key="${key}"]`);
    if (!(control instanceof HTMLElement)) return;
    control.focus();
    // A dropdown takes every letter, and whoever points at things expects R to run the program next.
    if (this.#isPointing && control instanceof HTMLSelectElement) this.element.focus({ preventScroll: true });
  }

  /** @param {string | null} key */
  #openTray(key) {
    const opener = key ?? this.#tray;
    this.#tray = key;
    this.#render();
    // Any number that was refused has just gone back to what it was.
    this.#complain("");
    this.#focus(`${opener}`);
    this.#cards.querySelector(".tray")?.scrollIntoView({ block: "nearest" });
  }

  #render() {
    const { triggers } = this.program;
    /** @type {import("./card.js").Context} */
    const context = {
      setting: this.#setting,
      tray: this.#tray,
      change: (edit, focus) => this.#change(edit, focus),
      complain: (text) => this.#complain(text),
      openTray: (key) => this.#openTray(key),
    };
    if (!this.#typing || this.#problem.textContent)
      fill(this.#cards, ...triggers.map((_, index) => card(context, triggers, index)));
    for (const [index, warning] of this.#cards.querySelectorAll(".warning").entries()) {
      warning.textContent = this.review.triggers[index] ?? "";
    }
    this.#undo.disabled = this.#past.length === 0;
    this.#redo.disabled = this.#future.length === 0;
    this.#add.disabled = triggers.length >= this.#setting.maxTriggers;
  }

  /** Locks the form during a run, and lights each card that has just been obeyed. @param {Progress} progress */
  show({ running, firings, groupSize }) {
    const { pieces } = this.review;
    // The campaign's pars are in its list.
    const par = this.#setting.isGenerated ? ` · par\u00a0${this.#setting.par}` : "";
    const label = running ? "Locked for the run" : `${pieces} ${pieces === 1 ? "piece" : "pieces"}${par}`;
    setText(this.#pieces, label);
    if (this.#controls.disabled !== running) {
      this.#controls.disabled = running;
      this.#complain("");
    }
    if (this.#size.value !== `${groupSize}`) this.#size.value = `${groupSize}`;
    for (const [index, counter] of this.#cards.querySelectorAll(".firings").entries()) {
      const count = firings[index];
      const text = count === undefined ? counter.textContent : `ran ${COUNT.format(count)}×`;
      counter.parentElement?.classList.toggle("firing", !!count && text !== counter.textContent);
      setText(counter, text);
    }
  }
}
