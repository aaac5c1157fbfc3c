// A draft being built: joins the core to the sheet, the tools, the keys and the forms.

import { button, fill, icon, link, make, setAttributes, setText, tool } from "../../../shell/dom.js";
import { notify, reasonFor, showProblem } from "../../../shell/messages.js";
import { discardGame, loadGame } from "../../../shell/modules.js";
import { Sound } from "../../../shell/play/audio.js";
import { helpDialog } from "../../../shell/play/help.js";
import { Input } from "../../../shell/play/input.js";
import { Keymap } from "../../../shell/play/keymap.js";
import { Surface } from "../../../shell/play/surface.js";
import { muted } from "../../../shell/settings.js";
import { onChange } from "../../../shell/storage/changes.js";
import { isDenied } from "../../../shell/storage/database.js";
import { isBehind } from "../../../shell/storage/outbox.js";
import { shareLevel } from "../sharing.js";
import { bindUndoChords } from "../undo-chords.js";
import { Desk, inWords } from "./desk.js";
import { draftRoute } from "./drafts.js";
import { picture } from "./pictures.js";

/** @import { Listing, RouteContext } from "../../../shell/types.js" */
/** @import { Project } from "./types.js" */

/** How much a pixel of the wheel zooms. A pinch on a touchpad comes as a wheel too, in far smaller steps. */
const ZOOM_RATES = { wheel: 0.0015, pinch: 0.01 };
const WHEEL_LINE = 32;
/** Nothing on the sheet moves by itself. */
const STILL = { time: 0, blend: 1, touch: false, switches: [] };

export class Bench {
  #root = make("div", { class: "workshop full-screen" });
  #name = make("h1");
  #saved = make("span", { class: "badge" });
  #aim = make("p", { class: "aim", "aria-live": "polite" });
  #prompt = make("p", { class: "how", "aria-live": "polite" });
  #whereabouts = make("p", { class: "whereabouts" });
  #grid = make("span");
  /** @type {Map<string, HTMLButtonElement>} By action. */
  #buttons = new Map();
  #requested = false;
  #route;
  #project;
  #description;
  #keymap;
  #surface;
  #sound;
  #desk;
  #level;
  #status;

  /** @param {RouteContext} route @param {Listing} listing @param {Project} project */
  constructor(route, listing, project) {
    const { signal } = route;
    const description = project.core.describe();
    this.listing = listing;
    this.#route = route;
    this.#project = project;
    this.#description = description;
    this.#level = project.editor.level();
    this.#status = project.editor.status();
    const actions = [...description.tools, ...description.actions];
    this.#keymap = new Keymap(listing.id, { actions, switches: [], pace: "turns" }, signal, [
      "pause",
      "hint",
    ]);
    this.#sound = new Sound(description.ambience, signal);
    this.#surface = new Surface(
      signal,
      () => this.#redraw(),
      (pointer) => this.#act((editor) => editor.control({ pointer })),
    );
    this.#desk = new Desk(
      { request: (request) => this.#request(request), press: (action) => this.#press(action) },
      description,
    );
    new Input({
      keymap: this.#keymap,
      signal,
      isPlaying: () => !this.#root.querySelector("dialog"),
      send: (control) => "press" in control && this.#press(control.press.action, control.press),
      command: ({ action }) => this.#press(action.name),
    });
    bindUndoChords(this.#root, signal, (action) => this.#press(action));
  }

  begin() {
    const { canvas } = this.#surface;
    setAttributes(canvas, { role: "application", "aria-label": "The sheet", tabindex: 0 });
    const tools = this.#description.tools.map(({ name, label }) =>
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
    this.#root.dataset.game = this.listing.id;
    this.#root.append(
      this.#bar(),
      make(
        "main",
        {},
        make("div", { class: "kit", role: "group", "aria-label": "Tools" }, ...tools),
        make("div", { class: "sheet" }, canvas, this.#desk.mistakes, this.#whereabouts),
        make("div", { class: "advice" }, make("div", {}, this.#aim, this.#prompt), done, lens),
        this.#desk.element,
      ),
    );
    this.#followPointers(canvas);
    this.#desk.element.addEventListener("keydown", ({ key }) => key === "Escape" && canvas.focus());
    this.#route.show(`${this.#level.name} · Workshop`, this.#root);
    canvas.focus();
    this.#labelKeys();
    this.#showSaved();
    onChange(this.#route.signal, "items", () => this.#showSaved());
    addEventListener("displaychange", () => this.#labelKeys(), { signal: this.#route.signal });
    // Fetched now, so that the first test starts at once. A failure is reported when it is needed.
    loadGame(this.listing.id).catch(() => {});
  }

  async #showSaved() {
    const isKept = !isBehind() && !(await isDenied());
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
      this.#tool("help", "Help", "help"),
      this.#tool("mute", "Mute", "sound"),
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
      if (element.closest(".kit") || action === "done") this.#surface.canvas.focus();
      this.#press(action);
    });
    return element;
  }

  /** Shows the keys now in force, on the buttons and in the prompt. */
  #labelKeys() {
    for (const [action, element] of this.#buttons) {
      const key = this.#keymap.nameOf(action);
      element.querySelector("kbd")?.remove();
      if (key && element.matches(".kit > *, .switch-mode"))
        element.append(make("kbd", { "aria-hidden": "true" }, key));
      else if (key) element.title = `${element.getAttribute("aria-label") ?? element.textContent}: ${key}`;
    }
    this.#act(() => {});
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

  /** @param {string} action @param {{repeat?: boolean, shift?: boolean}} [manner] */
  #press(action, manner = {}) {
    const dialog = this.#root.querySelector("dialog");
    if (action === "mute") {
      muted.set(!muted.get());
      this.#sound.applyVolumes();
      this.#act(() => {});
    } else if (dialog) {
      if (action === "help") dialog.close();
    } else if (action === "help") this.#help();
    else if (action === "build" || action === "share") this.#leaveFor(action, manner.repeat);
    else this.#act((editor) => editor.control({ press: { ...manner, action } }));
  }

  #help() {
    const dialog = helpDialog(
      { description: this.#description, keymap: this.#keymap, listing: this.listing },
      "The workshop",
    );
    dialog.addEventListener("close", () => {
      dialog.remove();
      this.#labelKeys();
    });
    this.#root.append(dialog);
    dialog.showModal();
  }

  /** @param {"build" | "share"} purpose @param {boolean} [repeated] */
  #leaveFor(purpose, repeated) {
    if (repeated) return;
    if (this.#status.sketching) this.#press("done");
    const [fault] = this.#status.faults;
    if (fault) {
      notify(`It cannot be ${purpose === "share" ? "shared" : "tested"} yet. ${inWords(fault)}.`);
      this.#desk.reveal(fault[0]);
    } else if (purpose === "share") shareLevel(this.#root, this.#level);
    else location.replace(draftRoute(this.#project.draft.id, true));
  }

  /** Throws if the core refuses it. @param {unknown} request */
  #request(request) {
    this.#act((editor) => editor.request(JSON.stringify(request)));
  }

  /** Makes a change, keeps it, and lets the page catch up. @param {(editor: Project["editor"]) => void} change */
  #act(change) {
    const { editor, draft } = this.#project;
    if (this.#route.signal.aborted) return;
    const { revision, sketched } = this.#status;
    try {
      change(editor);
      this.#status = editor.status();
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      discardGame("workshop");
      const text = `That is our fault, not yours. Your draft is safe. (${reasonFor(error)})`;
      return showProblem(
        this.#route,
        "Sorry, the workshop broke",
        text,
        link("My levels", draftRoute(""), "primary"),
      );
    }
    const isEdited = this.#status.revision !== revision;
    if (isEdited) this.#level = editor.level();
    if (isEdited || this.#status.sketched !== sketched) draft.keep(editor.levelToKeep());
    this.#show();
    this.#redraw();
  }

  #show() {
    const status = this.#status;
    setText(this.#name, this.#level.name.trim() || "No name");
    setText(this.#aim, status.aim);
    const prompt = status.prompt.replace(/\{(\w+)\}/g, (_, action) => this.#keymap.nameOf(action) ?? "–");
    setText(this.#prompt, status.refusal ?? prompt);
    this.#prompt.classList.toggle("refused", !!status.refusal);
    setText(this.#whereabouts, status.whereabouts);
    setText(this.#grid, status.grid ? `Grid ${status.grid}` : "No grid");
    for (const { name } of this.#description.tools)
      this.#buttons.get(name)?.setAttribute("aria-pressed", `${name === status.tool}`);
    this.#buttons.get("undo")?.toggleAttribute("disabled", !status.canUndo);
    this.#buttons.get("redo")?.toggleAttribute("disabled", !status.canRedo);
    this.#buttons.get("done")?.toggleAttribute("hidden", !status.sketching);
    const mute = /** @type {HTMLElement} */ (this.#buttons.get("mute"));
    if (mute.getAttribute("aria-pressed") !== `${muted.get()}`)
      fill(mute, icon(muted.get() ? "muted" : "sound"));
    mute.setAttribute("aria-pressed", `${muted.get()}`);
    this.#root.dataset.tool = status.tool;
    this.#desk.show(this.#level, status);
    this.#sound.play(status.cues);
  }

  #redraw() {
    if (this.#requested) return;
    this.#requested = true;
    requestAnimationFrame(() => {
      this.#requested = false;
      if (this.#root.isConnected)
        this.#project.editor.render(this.#surface.context, this.#surface.frame(STILL));
    });
  }
}
