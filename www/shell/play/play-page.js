// One stay at one game: joins the core to the canvas, the keys, the sound and the dialogs.

import { wakeSwitch } from "../awake.js";
import { display } from "../display.js";
import { button, downloadRecord, link, make } from "../dom.js";
import { settle } from "../input/presses.js";
import { notify, reasonFor } from "../messages.js";
import { gameLink, playLink } from "../routes.js";
import { inLink } from "../scores.js";
import { muted, switchesOf } from "../settings.js";
import { Sound } from "./audio.js";
import { Bar } from "./bar.js";
import { presentBoard } from "./board.js";
import { Captions } from "./captions.js";
import { endingDialog, pauseDialog, questionDialog } from "./dialogs.js";
import { expose } from "./expose.js";
import { Guard } from "./guard.js";
import { helpDialog } from "./help.js";
import { Input } from "./input.js";
import { Keymap } from "./keymap.js";
import { Loop } from "./loop.js";
import { PanelView } from "./panel.js";
import { lastingOptions } from "./result-tracker.js";
import { Surface } from "./surface.js";
import { prepareUndo } from "./undo.js";

/** @import { Description, Ending, Game, Listing, Part, RouteContext } from "../types.js" */
/** @import { Autosave } from "./autosave.js" */
/** @import { ResultTracker } from "./result-tracker.js" */

/** How often a real-time game is saved. A turn-based one is saved after every move. */
const SAVE_EVERY_MS = 3000;

export class PlayPage {
  #guard = new Guard((error) => {
    this.#dialog?.close();
    this.#given.onCrash(error);
  });
  #touch = matchMedia("(pointer: coarse)").matches;
  root = make("div", { class: this.#touch ? "play touch" : "play" });
  /** @type {Part} */
  #part = {};
  /** @type {HTMLDialogElement | null} */
  #dialog = null;
  /** @type {Ending | null} */
  #ending = null;
  #stayAwake = wakeSwitch(this.#guard.signal);
  #savedAt = Number.NEGATIVE_INFINITY;
  #given;
  #loop;
  #surface;
  #bar;
  #panel;
  #captions;

  /** A game with no `autosave` is shared: it runs elsewhere, so it is never paused, slowed, saved or hinted.
   * @param {{route: RouteContext, listing: Listing, description: Description, game: Game, autosave?: Pick<Autosave, "keep" | "touch" | "settled">, tracker?: ResultTracker, onCrash: (error: unknown) => void}} given */
  constructor(given) {
    const { signal } = this.#guard;
    const { listing, description, game } = given;
    this.#given = given;
    this.listing = listing;
    this.description = description;
    this.game = game;
    this.tracker = given.tracker;
    this.switches = switchesOf(listing.id).get();
    this.keymap = new Keymap(listing.id, description, signal);
    this.sound = new Sound(description.ambience, signal);
    this.input = new Input({
      keymap: this.keymap,
      signal,
      // The close event comes late, and a key may come before it.
      isPlaying: () => !this.#dialog?.open,
      send: (control, screen) => {
        const taken = "press" in control && this.#part.command?.(control.press.action);
        if (!taken) this.#act(() => this.game.control(control, screen));
      },
      command: ({ kind, action }) => {
        if (kind === "shell") this.command(action.name);
        else if (kind === "switch") this.toggle(action.name);
        else this.open(questionDialog(this, action));
      },
    });
    this.#loop = new Loop({
      speed: () => (this.#guard.run(() => game.speed()) ?? 0) * this.#slowing,
      tick: () => this.#guard.run(() => this.#tick()),
      draw: (time, blend) => this.#guard.run(() => this.#draw(time, blend)) ?? false,
    });
    this.#surface = new Surface(
      signal,
      () => this.#loop.wake(),
      (pointer) => this.#act(() => this.game.control({ pointer })),
    );
    this.#bar = new Bar(listing.title, this.keymap, (name) => this.command(name), this.isShared);
    this.#captions = new Captions(this.#surface.canvas);
    this.#panel = new PanelView(description.actions, this.keymap, this.input);
  }

  get #isRealTime() {
    return this.description.pace === "ticks";
  }

  /** A puzzle asks for no reflexes, and has speeds of its own. */
  get #slowing() {
    return this.isShared || this.listing.puzzle ? 1 : display.gameSpeed / 100;
  }

  /** Fires when the page ends. */
  get signal() {
    return this.#guard.signal;
  }

  get isShared() {
    return !this.#given.autosave;
  }

  /** @param {() => Part} [mount] */
  begin(mount) {
    const { route } = this.#given;
    const { canvas } = this.#surface;
    presentBoard(canvas, this.listing.title, this.description, this.keymap);
    this.root.append(
      this.#bar.element,
      make("main", {}, canvas, this.#panel.element, this.#panel.announcements),
      this.#captions.element,
    );
    this.root.dataset.game = this.listing.id;
    this.#part = mount?.() ?? {};
    route.show(this.listing.title, this.root);
    canvas.focus();
    this.#followThePage();
    expose(this.game, this.#guard, () => this.#act(() => {}));
    this.#act(() => this.#draw(0, 1));
  }

  pauseIfRunning() {
    if (this.isShared) return;
    if (this.#isRealTime && !this.#dialog && this.#guard.run(() => this.game.speed())) this.command("pause");
  }

  #followThePage() {
    const { signal } = this.#guard;
    const setAside = () => {
      this.pauseIfRunning();
      this.#save();
    };
    addEventListener("blur", setAside, { signal });
    addEventListener("padgone", () => this.pauseIfRunning(), { signal });
    addEventListener("pagehide", setAside, { signal });
    addEventListener("settingschange", () => this.#followSettings(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && setAside(), { signal });

    /** @param {boolean} touch */
    const useTouch = (touch) => {
      this.#touch = touch;
      if (touch) this.root.classList.add("touch");
    };
    addEventListener("pointerdown", (event) => useTouch(event.pointerType !== "mouse"), {
      signal,
      capture: true,
    });
    // Typing in a field proves no keyboard, since a phone has one of glass.
    addEventListener("keydown", ({ target }) => target instanceof HTMLInputElement || useTouch(false), {
      signal,
      capture: true,
    });

    const leave = () => {
      this.#save();
      this.#guard.run(() => this.game.free());
      this.#guard.end();
    };
    this.#given.route.signal.addEventListener("abort", leave, { signal });
  }

  #followSettings() {
    this.switches = switchesOf(this.listing.id).get();
    this.#bar.showSound();
    this.#panel.reset();
    this.#loop.wake();
  }

  /** Makes a change, and lets the page catch up with it. @param {() => unknown} change */
  #act(change) {
    this.#guard.run(() => {
      change();
      this.tracker?.follow();
      this.#refresh();
      this.#loop.wake();
    });
  }

  /** As `#act`, for a call that the core may turn down. @param {() => unknown} request */
  #ask(request) {
    this.#act(() => {
      try {
        request();
      } catch (error) {
        if (error instanceof WebAssembly.RuntimeError) throw error;
        notify(reasonFor(error));
      }
    });
  }

  #tick() {
    if (this.#slowing < 1) this.game.mark("slowed");
    this.game.tick();
    this.tracker?.follow();
  }

  #save() {
    this.#savedAt = performance.now();
    this.#guard.run(() => this.#given.autosave?.keep(this.game));
  }

  /** @param {number} time @param {number} blend */
  #draw(time, blend) {
    const frame = this.#surface.frame({ time, blend, touch: this.#touch, switches: this.switches });
    const moving = this.game.render(this.#surface.context, frame);
    this.#refresh();
    return moving;
  }

  #refresh() {
    const panel = this.game.panel();
    const justEnded = panel.ending && !this.#ending;
    this.#ending = panel.ending;
    const cues = this.game.cues();
    this.sound.play(cues);
    this.#captions.show(cues);
    this.#bar.show(this.game.summary(), this.tracker?.badge);
    this.#panel.show(panel, this.#ownButtons());
    this.#part.refresh?.(panel);
    if (!this.#isRealTime || justEnded || performance.now() - this.#savedAt > SAVE_EVERY_MS) this.#save();
    this.#stayAwake(!this.#dialog && this.game.speed() > 0);
    if (!justEnded) return;
    this.showEnding();
    if (this.#dialog) settle(this.#dialog);
  }

  #ownButtons() {
    if (!this.#ending) return [];
    const result = button("Result", () => this.showEnding());
    return this.#ending.buttons.length > 0
      ? [result]
      : [link("Again", this.againLink(""), "primary"), result];
  }

  showEnding() {
    if (this.#ending) this.open(endingDialog(this, this.#ending));
  }

  /** Shows a dialog in place of any other, or none. Play stands still behind it. @param {HTMLDialogElement | null} dialog */
  open(dialog) {
    if (this.#guard.signal.aborted) return;
    const old = this.#dialog;
    this.#dialog = dialog;
    old?.remove();
    this.#loop.setPaused(!!dialog && !this.isShared);
    this.#panel.reset();
    this.root.classList.toggle("shows-ending", !!dialog?.matches(".ending"));
    if (!dialog) return this.#surface.canvas.focus();
    this.#stayAwake(false);
    this.input.releaseAll();
    this.#save();
    dialog.addEventListener("close", () => this.#dialog === dialog && this.open(null));
    this.#part.furnish?.(dialog);
    this.root.append(dialog);
    dialog.showModal();
  }

  /** Runs one of the shell's own actions. @param {string} name */
  command(name) {
    // Its buttons stay on the page for a moment after it has ended, until the next page is ready.
    if (this.signal.aborted || this.#part.command?.(name)) return;
    const showing = this.#dialog?.classList[0];
    if (name === "pause" || name === "help") {
      this.#guard.run(() =>
        this.open(showing === name ? null : (name === "help" ? helpDialog : pauseDialog)(this)),
      );
    } else if (name === "settings") {
      this.#openSettings().catch((error) => notify(reasonFor(error)));
    } else if (name === "mute") {
      muted.set(!muted.get());
      this.sound.applyVolumes();
      this.#bar.showSound();
    } else if (name === "fullscreen") {
      const change = document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen();
      change.catch(() => notify("The browser would not go full screen."));
    } else if (!this.isShared && (!showing || (showing === "ending" && name === "undo"))) {
      const { canUndo, canRedo } = this.game.summary();
      if ((name === "undo" && !canUndo) || (name === "redo" && !canRedo)) return;
      this.open(null);
      const act = () => this.#ask(() => this.game[/** @type {"undo" | "redo" | "hint"} */ (name)]());
      if (name === "undo") prepareUndo(this, this.#guard).then((wanted) => wanted && act());
      else act();
    }
  }

  /** Closing it leads back to the pause, so that a real-time game does not run on unannounced. */
  async #openSettings() {
    const settings = (await import("../settings-dialog.js")).settingsDialog(this);
    settings.addEventListener("close", () => settings.isConnected && this.command("pause"));
    this.open(settings);
  }

  /** Asks the game's screen something, for its page part. @param {unknown} request */
  request(request) {
    return this.#guard.lend(() => this.game.request(request));
  }

  /** As `request`, for one that changes something. @param {unknown} request */
  change(request) {
    return this.commit(() => this.game.request(request));
  }

  /** Makes any call that changes the game, which is then saved and drawn. @template Result @param {() => Result} call */
  commit(call) {
    const result = this.#guard.lend(call);
    this.#given.autosave?.touch();
    this.#savedAt = Number.NEGATIVE_INFINITY;
    this.#act(() => {});
    return result;
  }

  /** Flips a display switch. @param {string} name */
  toggle(name) {
    const others = this.switches.filter((on) => on !== name);
    this.switches = this.switches.includes(name) ? others : [...others, name];
    switchesOf(this.listing.id).set(this.switches);
    this.#loop.wake();
  }

  async watch() {
    this.#save();
    const save = await this.#given.autosave?.settled();
    if (save && this.#given.route.isCurrent()) location.hash = gameLink("watch", this.listing.id, { save });
  }

  download() {
    this.#guard.run(() => downloadRecord(this.listing.id, this.game.summary().seed, this.game.save()));
  }

  /** A new game with the same options. @param {string} seed Blank for a fresh one; otherwise a challenge stays one. */
  againLink(seed) {
    const challenge = this.tracker?.occasion?.challenge;
    const beat = seed && challenge ? inLink(challenge) : "";
    return playLink(this.listing.id, {
      seed,
      ...lastingOptions(this.description, this.game.options()),
      beat,
    });
  }
}
