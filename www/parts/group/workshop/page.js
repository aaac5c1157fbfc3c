// A draft being built: joins the core to the sheet, the tools, the keys and the forms.

import {
  button,
  fill,
  GameView,
  helpDialog,
  icon,
  isAllStored,
  link,
  make,
  notify,
  onChange,
  setAttributes,
  setText,
  tool,
} from "../../../shell/api.js";
import { loadCore } from "../core.js";
import { shareLevel } from "../sharing.js";
import { bindUndoChords } from "../undo-chords.js";
import { MODULE_NAME } from "./core.js";
import { draftRoute } from "./drafts.js";
import { FormColumn, inWords } from "./form-column.js";
import { picture } from "./pictures.js";
import { SolverCard } from "./solver.js";

/** @import { Listing, RouteContext } from "../../../shell/api.js" */
/** @import { Panel, Press } from "../../../types/core.js" */
/** @import { EditorRequest } from "../../../types/group.js" */
/** @import { Project } from "./core.js" */

/** How much a pixel of the wheel zooms. A pinch on a touchpad comes as a wheel too, in far smaller steps. */
const ZOOM_RATES = { wheel: 0.0015, pinch: 0.01 };
const WHEEL_LINE = 32;

export class WorkshopPage extends GameView {
  #name = make("h1");
  #saved = make("span", { class: "badge" });
  #aim = make("p", { class: "aim", "aria-live": "polite" });
  #prompt = make("p", { class: "how", "aria-live": "polite" });
  #whereabouts = make("p", { class: "whereabouts" });
  #grid = make("span");
  #sheets = make("div", { class: "sheet-tabs", role: "group", "aria-label": "Sheets" });
  /** @type {Map<string, HTMLButtonElement>} By action. */
  #buttons = new Map();
  /** Unset while only frames are drawn, which must not wipe what a field says of a refused entry. */
  #mayHaveChanged = true;
  #project;
  #tools;
  #forms;
  #solver;
  #level;
  #status;

  /** @param {RouteContext} route @param {Listing} listing @param {Project} project */
  constructor(route, listing, project) {
    const description = project.core.describe();
    super({
      route,
      listing,
      core: project.editor,
      moduleName: MODULE_NAME,
      description: {
        ...description,
        actions: [...description.tools, ...description.actions],
        switches: [],
        pace: "turns",
      },
      can: { pause: false, save: false, hint: false },
      keys: { without: ["pause", "hint"] },
      recover: () => ({
        assurance: "Your draft is safe.",
        ways: [link("My levels", draftRoute(""), "primary")],
      }),
    });
    this.#project = project;
    this.#tools = description.tools;
    this.#level = project.editor.level();
    this.#status = project.editor.status();
    this.#solver = new SolverCard(project, description, this.signal, () => this.#isReadyToBe("searched"));
    this.#forms = new FormColumn(
      {
        request: (request) => this.#request(request),
        press: (action) => this.input.tap(action),
        solver: this.#solver.element,
      },
      description,
    );
    bindUndoChords(this, (action) => this.input.tap(action));
  }

  begin() {
    const { canvas } = this;
    setAttributes(canvas, { role: "application", "aria-label": "The sheet", tabindex: 0 });
    const tools = this.#tools.map(({ name, label }) =>
      this.#wire(name, make("button", { type: "button" }, picture(name), make("span", {}, label))),
    );
    const lens = make(
      "div",
      { class: "lens" },
      this.#wire("snap", make("button", { type: "button", class: "tool" }, picture("snap"), this.#grid)),
      this.#tool("zoom_out", "Zoom out", "minus"),
      this.#tool("zoom_in", "Zoom in", "plus"),
      this.#tool("fit", "Fit the frame", "expand"),
    );
    const done = this.#wire(
      "done",
      button("Done", () => {}, "primary"),
    );
    this.root.classList.add("workshop", "full-screen");
    this.root.append(
      this.#bar(),
      make(
        "main",
        {},
        make("div", { class: "kit", role: "group", "aria-label": "Tools" }, ...tools),
        make("div", { class: "sheet" }, canvas, this.#forms.mistakes, this.#sheets, this.#whereabouts),
        make("div", { class: "advice" }, make("div", {}, this.#aim, this.#prompt), done, lens),
        this.#forms.element,
      ),
    );
    this.#followPointers(canvas);
    this.#forms.element.addEventListener("keydown", ({ key }) => key === "Escape" && canvas.focus());
    this.show(`${this.#level.name} · Workshop`);
    this.relabel();
    this.#showSaved();
    onChange(this.signal, "items", () => this.#showSaved());
    addEventListener("displaychange", () => this.relabel(), { signal: this.signal });
    // Fetched now, so that the first test starts at once. A failure is reported when it is needed.
    loadCore().catch(() => {});
  }

  async #showSaved() {
    const isKept = await isAllStored();
    setText(this.#saved, isKept ? "Saved" : "Not saved");
    this.#saved.classList.toggle("unkept", !isKept);
  }

  #bar() {
    return make(
      "header",
      { class: "bar" },
      make("a", { class: "tool", href: draftRoute(""), "aria-label": "My levels" }, icon("back")),
      this.#name,
      this.#saved,
      make("span", { class: "gap" }),
      this.#tool("undo", "Undo", "undo"),
      this.#tool("redo", "Redo", "redo"),
      this.commandButton("help", "Help", "help"),
      this.muteButton,
      this.#wire(
        "share",
        button("Share", () => {}),
      ),
      this.#wire(
        "build",
        button("Test", () => {}, "primary switch-mode"),
      ),
    );
  }

  /** @param {string} action @param {string} label @param {Parameters<typeof icon>[0]} image */
  #tool(action, label, image) {
    return this.#wire(
      action,
      tool(label, image, () => {}),
    );
  }

  /** @param {string} action @param {HTMLButtonElement} element */
  #wire(action, element) {
    this.#buttons.set(action, element);
    element.dataset.action = action;
    element.addEventListener("click", () => {
      // A tool is picked in order to be used, so the keys go back to the sheet.
      if (element.closest(".kit") || action === "done") this.focusBoard();
      this.input.tap(action);
    });
    return element;
  }

  /** @protected @override Shows the keys now in force, on the buttons and in the prompt. */
  relabel() {
    for (const [action, element] of this.#buttons) {
      const key = this.keymap.nameOf(action);
      element.querySelector("kbd")?.remove();
      if (key && element.matches(".kit > *, .switch-mode"))
        element.append(make("kbd", { "aria-hidden": "true" }, key));
      else if (key) element.title = `${element.getAttribute("aria-label") ?? element.textContent}: ${key}`;
    }
    this.update();
  }

  /** @param {HTMLCanvasElement} canvas */
  #followPointers(canvas) {
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#whereabouts.removeAttribute("aria-live");
    });
    // A mouse crosses too many points for each to be read out.
    canvas.addEventListener("keydown", () => this.#whereabouts.setAttribute("aria-live", "polite"));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
      if (buttons > 1) this.#request({ pan: [movementX, movementY] });
    });
    /** @param {WheelEvent} event */
    const wheel = (event) => {
      event.preventDefault();
      const pixels = event.deltaMode ? WHEEL_LINE : 1;
      const rate = event.ctrlKey && Math.abs(event.deltaY) < 50 ? ZOOM_RATES.pinch : ZOOM_RATES.wheel;
      const factor = Math.min(2, Math.max(0.5, Math.exp(-event.deltaY * pixels * rate)));
      if (event.deltaX) this.#request({ pan: [-event.deltaX * pixels, 0] });
      this.#request({ zoom: { factor, x: event.offsetX, y: event.offsetY } });
    };
    canvas.addEventListener("wheel", wheel, { passive: false });
  }

  /** @protected @override @param {Press} press */
  intercept({ action, repeat }) {
    if (action !== "build" && action !== "share") return false;
    if (!repeat) this.#leaveFor(action);
    return true;
  }

  /** @protected @override @param {string} name */
  perform(name) {
    if (name !== "undo" && name !== "redo") super.perform(name);
    else if (!this.isCovered) this.input.tap(name);
  }

  /** @protected @override */
  helpDialog() {
    return helpDialog(this, { title: "The workshop" });
  }

  /** Leads to the first mistake, if there is one. @param {"tested" | "shared" | "searched"} use */
  #isReadyToBe(use) {
    if (this.#status.sketching) this.input.tap("done");
    const [fault] = this.#status.faults;
    if (!fault) return true;
    notify(`It cannot be ${use} yet. ${inWords(fault)}.`);
    this.#forms.reveal(fault[0]);
    return false;
  }

  /** @param {"build" | "share"} purpose */
  #leaveFor(purpose) {
    if (!this.#isReadyToBe(purpose === "share" ? "shared" : "tested")) return;
    if (purpose === "share") shareLevel(this, this.#level);
    else location.replace(draftRoute(this.#project.draft.id, true));
  }

  /** Throws if the core refuses it. @param {EditorRequest} request */
  #request(request) {
    if (!this.signal.aborted) this.change(request);
  }

  #showSheets() {
    const { sheet, letters } = this.#status;
    const offered = letters.length > 1 ? letters : [];
    /** @param {string} letter @param {number} index */
    const tab = (letter, index) => {
      const onclick = () => this.#request({ sheet: index });
      return make("button", { type: "button", "aria-label": `Sheet ${letter}`, onclick }, letter);
    };
    if (this.#sheets.childElementCount !== offered.length) fill(this.#sheets, ...offered.map(tab));
    for (const [index, tab] of [...this.#sheets.children].entries())
      tab.setAttribute("aria-pressed", `${index === sheet}`);
  }

  #keepDraft() {
    const { editor, draft } = this.#project;
    const { revision, sketched } = this.#status;
    this.#status = editor.status();
    const isEdited = this.#status.revision !== revision;
    if (isEdited) this.#level = editor.level();
    if (isEdited || this.#status.sketched !== sketched) draft.keep(editor.levelToKeep());
  }

  /** @override @param {() => unknown} [change] */
  update(change) {
    this.#mayHaveChanged = true;
    super.update(change);
  }

  /** @protected @override @param {Panel} panel */
  refresh({ heading, aim, prompt, note, status: whereabouts }) {
    if (!this.#mayHaveChanged) return;
    this.#mayHaveChanged = false;
    this.#keepDraft();
    const status = this.#status;
    setText(this.#name, heading.trim() || "No name");
    setText(this.#aim, aim);
    setText(this.#prompt, note?.text ?? this.keymap.spellPlainly(prompt));
    this.#prompt.classList.toggle("refused", !!note);
    setText(this.#whereabouts, whereabouts);
    setText(this.#grid, status.grid ? `Grid ${status.grid}` : "No grid");
    for (const { name } of this.#tools)
      this.#buttons.get(name)?.setAttribute("aria-pressed", `${name === status.tool}`);
    this.#buttons.get("undo")?.toggleAttribute("disabled", !status.canUndo);
    this.#buttons.get("redo")?.toggleAttribute("disabled", !status.canRedo);
    this.#buttons.get("done")?.toggleAttribute("hidden", !status.sketching);
    this.#showSheets();
    this.root.dataset.tool = status.tool;
    this.#solver.show(this.#level, status.rules);
    this.#forms.show(this.#level, status);
  }
}
