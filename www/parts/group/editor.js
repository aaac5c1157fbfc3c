// The form in which the program is written. The core judges every edit before it is shown.

import { button, download, fill, make, setText, tool } from "../../shell/dom.js";
import { reasonFor } from "../../shell/messages.js";
import { card } from "./card.js";
import { blankCard, extraPieces } from "./primer.js";

/** @import { Sitting } from "../../shell/play/sitting.js" */
/** @import { EditorExports, Program, Progress, Review, Setting } from "./types.js" */

const MAX_UNDOS = 200;
const COUNT = new Intl.NumberFormat();

export class Editor {
  #cards = make("div", { class: "triggers" });
  #pieces = make("span", { class: "small" });
  #problem = make("p", { class: "problem", role: "alert" });
  #size = make("select");
  #undo = tool("Undo", "undo", () => this.undo());
  #redo = tool("Redo", "redo", () => this.redo());
  #add = button("Add a trigger", () => this.#addTrigger(), "add-trigger");
  #controls = make("fieldset");
  /** @type {Program[]} */
  #past = [];
  /** @type {Program[]} */
  #future = [];
  /** @type {string | null} */
  #tray = null;
  /** Rebuilding the cards now would take a half-typed number from under the fingers. */
  #typing = false;
  #sitting;
  #core;
  #setting;
  #onEdit;

  /** @param {Sitting} sitting @param {EditorExports} core @param {Setting} setting @param {(program: Program) => void} onEdit */
  constructor(sitting, core, setting, onEdit) {
    this.#sitting = sitting;
    this.#core = core;
    this.#setting = setting;
    this.#onEdit = onEdit;
    this.program = /** @type {Program} */ (sitting.request("draft"));
    this.review = /** @type {Review} */ (sitting.request("review"));
    this.#add.dataset.key = "add";
    const header = make(
      "div",
      { class: "header" },
      make("h2", {}, "Behaviour"),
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
      this.#files(),
    );
    this.element = make("form", { class: "editor", "aria-label": "Behaviour", tabindex: 0 }, this.#controls);
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.#tray) return;
      event.stopPropagation();
      this.#openTray(null);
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
    this.#size.addEventListener("change", () => this.setGroupSize(Number(this.#size.value)));
    return least < most && make("label", { class: "size" }, "Units in the group", this.#size);
  }

  /** @param {File} file */
  async import(file) {
    // One byte more than the limit is enough for the core to refuse it.
    const bytes = await file.slice(0, this.#core.fileLimit() + 1).arrayBuffer();
    this.#attempt(`${file.name}: `, () => this.replace(this.#core.readProgram(new Uint8Array(bytes))));
  }

  #files() {
    const picker = make("input", { type: "file", accept: ".json,application/json", hidden: true });
    picker.addEventListener("change", async () => {
      const [file] = picker.files ?? [];
      if (file) await this.import(file);
      picker.value = "";
    });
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
      picker,
    );
  }

  /** Shows why a change was refused, and leaves the program as it was. @param {string} subject @param {() => void} change */
  #attempt(subject, change) {
    try {
      this.#problem.textContent = "";
      change();
    } catch (error) {
      // A file counts its triggers from 0, and the cards from 1.
      const reason = reasonFor(error);
      const asCard = reason.replace(/^triggers\[(\d+)\]/, (_, index) => `Trigger ${Number(index) + 1}`);
      this.#problem.textContent = subject ? `${subject}${reason}` : asCard;
      this.#problem.scrollIntoView({ block: "nearest" });
      this.#render();
    }
  }

  /** Throws if the core refuses it. @param {unknown} program */
  #put(program) {
    this.#sitting.commit(() => this.#core.edit(this.#sitting.game, program));
    this.#tray = null;
    this.reload();
  }

  /** Shows the core's draft, which a run that a program started may have replaced. */
  reload() {
    this.program = /** @type {Program} */ (this.#sitting.request("draft"));
    this.review = /** @type {Review} */ (this.#sitting.request("review"));
    this.#render();
    this.#onEdit(this.program);
  }

  /** Takes a whole program, as one step that can be undone. Throws if the core refuses it. @param {unknown} program */
  replace(program) {
    const before = this.program;
    this.#past = [...this.#past.slice(-MAX_UNDOS), before];
    const future = this.#future.splice(0);
    try {
      this.#put(program);
    } catch (error) {
      this.#past.pop();
      this.#future = future;
      throw error;
    }
  }

  /** Takes the program that was stored for this level, with nothing to undo. @param {unknown} program */
  restore(program) {
    this.#put(program);
  }

  /** @param {number} size */
  setGroupSize(size) {
    this.#sitting.change({ group_size: size });
    this.reload();
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** @param {Program[]} from @param {Program[]} to */
  #travel(from, to) {
    if (this.#controls.disabled || from.length === 0) return;
    to.push(this.program);
    this.#attempt("", () => this.#put(from.pop()));
  }

  /** @type {import("./card.js").Context["change"]} */
  #change(edit, focus) {
    const copy = structuredClone(this.program);
    edit(copy);
    this.#typing = !!this.#cards.querySelector(`input[data-key="${focus}"]`);
    this.#attempt("", () => this.replace(copy));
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
    /** @type {HTMLElement | null} */ (this.element.querySelector(`[data-key="${key}"]`))?.focus();
  }

  /** @param {string | null} key */
  #openTray(key) {
    const opener = key ?? this.#tray;
    this.#tray = key;
    this.#render();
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
    const label = running ? "Locked for the run" : `${pieces} ${pieces === 1 ? "piece" : "pieces"}`;
    setText(this.#pieces, label);
    if (this.#controls.disabled !== running) this.#controls.disabled = running;
    if (this.#size.value !== `${groupSize}`) this.#size.value = `${groupSize}`;
    for (const [index, counter] of this.#cards.querySelectorAll(".firings").entries()) {
      const count = firings[index];
      const text = count === undefined ? counter.textContent : `ran ${COUNT.format(count)}×`;
      counter.parentElement?.classList.toggle("firing", !!count && text !== counter.textContent);
      setText(counter, text);
    }
  }
}
