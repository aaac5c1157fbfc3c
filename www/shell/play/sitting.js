// One stay at one game: joins the core to the canvas, the keys, the sound and the dialogs.

import { button, download, link, make } from "../dom.js";
import { notify, reasonFor } from "../messages.js";
import { playLink } from "../routes.js";
import { muted, switchesOf } from "../settings.js";
import { Sound } from "./audio.js";
import { Bar } from "./bar.js";
import { endingDialog, pauseDialog, questionDialog } from "./dialogs.js";
import { helpDialog } from "./help.js";
import { Input } from "./input.js";
import { Keymap } from "./keymap.js";
import { Loop } from "./loop.js";
import { PanelView } from "./panel.js";
import { Surface } from "./surface.js";

/** @import { Description, Ending, Game, Listing, Part, Visit } from "../types.js" */
/** @import { Autosave } from "./autosave.js" */

/** How often a real-time game is saved. A turn-based one is saved after every move. */
const SAVE_EVERY_MS = 3000;
const FASTEST_REPLAY = 16;
/** After a program has called one of these on `window.curio.game`, the page has nothing to redo. */
const READING_CALLS = /^(view|status|suggest|hash|save|summary|options|panel|speed|verify)$/;

export class Sitting {
  #ended = new AbortController();
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #touch = matchMedia("(pointer: coarse)").matches;
  root = make("div", { class: this.#touch ? "play touch" : "play" });
  /** @type {Part} */
  #part = {};
  /** @type {HTMLDialogElement | null} */
  #dialog = null;
  /** @type {Game | null} Shown instead of the game while it is being watched. */
  #replay = null;
  #replaySpeed = 1;
  /** @type {Ending | null} */
  #ending = null;
  #savedAt = Number.NEGATIVE_INFINITY;
  #given;
  #loop;
  #surface;
  #bar;
  #panel;

  /** A game with no `autosave` is shared: it runs elsewhere, so it is never paused, saved or hinted.
   * @param {{visit: Visit, listing: Listing, description: Description, game: Game, autosave?: Pick<Autosave, "keep" | "touch" | "stash" | "settled">, onCrash: (error: unknown) => void}} given */
  constructor(given) {
    const { signal } = this.#ended;
    const { listing, description, game } = given;
    this.#given = given;
    this.listing = listing;
    this.description = description;
    this.game = game;
    this.switches = switchesOf(listing.id).get();
    this.keymap = new Keymap(listing.id, description);
    this.sound = new Sound(description.ambience, signal);
    this.input = new Input({
      keymap: this.keymap,
      signal,
      isPlaying: () => !this.#dialog,
      send: (control, screen) => {
        const taken = "press" in control && this.#part.command?.(control.press.action);
        if (!taken) this.#act(() => this.#shown.control(control, screen));
      },
      command: ({ kind, action }) => {
        if (kind === "shell") this.command(action.name);
        else if (kind === "switch") this.toggle(action.name);
        else this.open(questionDialog(this, action));
      },
    });
    this.#loop = new Loop({
      speed: () => (this.#guard(() => this.#shown.speed()) ?? 0) * (this.#replay ? this.#replaySpeed : 1),
      tick: () => this.#guard(() => this.#shown.tick()),
      draw: (time, blend) => this.#guard(() => this.#draw(time, blend)) ?? false,
    });
    this.#surface = new Surface(
      signal,
      () => this.#loop.wake(),
      (pointer) => this.#act(() => this.#shown.control({ pointer })),
    );
    this.#bar = new Bar(listing.title, this.keymap, (name) => this.command(name), this.isShared);
    this.#panel = new PanelView(description.actions, this.keymap, this.input);
  }

  get #shown() {
    return this.#replay ?? this.game;
  }

  get #isRealTime() {
    return this.description.pace === "ticks";
  }

  /** Fires when the sitting ends. */
  get signal() {
    return this.#ended.signal;
  }

  get isShared() {
    return !this.#given.autosave;
  }

  get isWatching() {
    return !!this.#replay;
  }

  /** @param {() => Part} [mount] */
  begin(mount) {
    const { visit } = this.#given;
    const { canvas } = this.#surface;
    canvas.ariaLabel = `${this.listing.title}: the board`;
    this.root.append(this.#bar.element, make("main", {}, canvas, this.#panel.element));
    this.root.dataset.game = this.listing.id;
    this.#part = mount?.() ?? {};
    visit.show(this.listing.title, this.root);
    canvas.focus();
    this.#followThePage();
    this.#expose();
    this.#act(() => this.#draw(0, 1));
  }

  pauseIfRunning() {
    if (this.isShared) return;
    if (this.#isRealTime && !this.#dialog && this.#guard(() => this.#shown.speed())) this.command("pause");
  }

  #followThePage() {
    const { signal } = this.#ended;
    const setAside = () => {
      this.pauseIfRunning();
      this.#save();
      this.#given.autosave?.stash();
    };
    addEventListener("blur", setAside, { signal });
    addEventListener("pagehide", setAside, { signal });
    document.addEventListener("visibilitychange", () => document.hidden && setAside(), { signal });
    this.#reducedMotion.addEventListener("change", () => this.#loop.wake(), { signal });

    /** @param {boolean} touch */
    const useTouch = (touch) => {
      this.#touch = touch;
      if (touch) this.root.classList.add("touch");
    };
    addEventListener("pointerdown", (event) => useTouch(event.pointerType !== "mouse"), {
      signal,
      capture: true,
    });
    addEventListener("keydown", () => useTouch(false), { signal, capture: true });

    const leave = () => {
      this.#save();
      this.#guard(() => [this.#replay?.free(), this.game.free()]);
      this.#ended.abort();
    };
    this.#given.visit.signal.addEventListener("abort", leave, { signal });
  }

  /** Moves that a program makes through `window.curio.game` are drawn and saved like any other. */
  #expose() {
    const game = new Proxy(this.game, {
      get: (target, name) => {
        const member = Reflect.get(target, name);
        if (typeof member !== "function") return member;
        return (/** @type {unknown[]} */ ...args) => {
          try {
            return this.#lend(() => member.apply(target, args));
          } finally {
            if (!READING_CALLS.test(String(name))) this.#act(() => {});
          }
        };
      },
    });
    Object.assign(window, { curio: { game } });
    this.#ended.signal.addEventListener("abort", () => Object.assign(window, { curio: { game: null } }));
  }

  /** @param {unknown} error */
  #crash(error) {
    if (this.#ended.signal.aborted) return;
    this.#ended.abort();
    this.#dialog?.close();
    this.#given.onCrash(error);
  }

  /** Every call into the core goes through here. @template Result @param {() => Result} call */
  #guard(call) {
    try {
      return this.#ended.signal.aborted ? undefined : call();
    } catch (error) {
      this.#crash(error);
      return undefined;
    }
  }

  /** Makes a change, and lets the page catch up with it. @param {() => unknown} change */
  #act(change) {
    this.#guard(() => {
      change();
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

  #save() {
    this.#savedAt = performance.now();
    this.#guard(() => this.#given.autosave?.keep(this.game));
  }

  /** @param {number} time @param {number} blend */
  #draw(time, blend) {
    const display = {
      reducedMotion: this.#reducedMotion.matches,
      touch: this.#touch,
      switches: this.switches,
    };
    const moving = this.#shown.render(this.#surface.context, {
      ...this.#surface.fit(),
      time,
      blend,
      ...display,
    });
    this.#refresh();
    return moving;
  }

  #refresh() {
    const panel = this.#shown.panel();
    const justEnded = panel.ending && !this.#ending;
    this.#ending = panel.ending;
    this.sound.play(this.#shown.cues());
    this.#bar.show(this.#shown.summary(), !this.#replay);
    this.#panel.show(panel, this.#ownButtons());
    this.#part.refresh?.(panel);
    if (!this.#isRealTime || justEnded || performance.now() - this.#savedAt > SAVE_EVERY_MS) this.#save();
    if (justEnded) this.#showEnding();
  }

  #ownButtons() {
    if (this.#replay) {
      const hasten = () => {
        this.#replaySpeed = this.#replaySpeed < FASTEST_REPLAY ? this.#replaySpeed * 4 : 1;
      };
      const stop = button("Stop watching", () => this.#act(() => this.#stopWatching()), "primary");
      return this.#isRealTime
        ? [button(`Speed ×${this.#replaySpeed}`, () => this.#act(hasten)), stop]
        : [stop];
    }
    if (!this.#ending) return [];
    const result = button("Result", () => this.#showEnding());
    return this.#ending.buttons.length > 0
      ? [result]
      : [link("Again", this.againLink(""), "primary"), result];
  }

  #showEnding() {
    this.#stopWatching();
    if (this.#ending) this.open(endingDialog(this, this.#ending));
  }

  #stopWatching() {
    this.#replay?.free();
    this.#replay = null;
    this.#loop.wake();
  }

  /** Shows a dialog in place of any other, or none. Play stands still behind it. @param {HTMLDialogElement | null} dialog */
  open(dialog) {
    if (this.#ended.signal.aborted) return;
    const old = this.#dialog;
    this.#dialog = dialog;
    old?.remove();
    this.#loop.setPaused(!!dialog && !this.isShared);
    this.#panel.reset();
    if (!dialog) return this.#surface.canvas.focus();
    this.input.releaseAll();
    this.#save();
    dialog.addEventListener("close", () => this.#dialog === dialog && this.open(null));
    this.#part.furnish?.(dialog);
    this.root.append(dialog);
    dialog.showModal();
  }

  /** Runs one of the shell's own actions. @param {string} name */
  command(name) {
    if (this.#part.command?.(name)) return;
    const showing = this.#dialog?.classList[0];
    if (name === "pause" || name === "help") {
      this.#guard(() =>
        this.open(showing === name ? null : (name === "help" ? helpDialog : pauseDialog)(this)),
      );
    } else if (name === "mute") {
      muted.set(!muted.get());
      this.sound.applyVolumes();
      this.#bar.showSound();
    } else if (name === "fullscreen") {
      const change = document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen();
      change.catch(() => notify("The browser would not go full screen."));
    } else if (!this.#replay && !this.isShared && (!showing || (showing === "ending" && name === "undo"))) {
      const { canUndo, canRedo } = this.game.summary();
      if ((name === "undo" && !canUndo) || (name === "redo" && !canRedo)) return;
      this.open(null);
      this.#ask(() => this.game[/** @type {"undo" | "redo" | "hint"} */ (name)]());
    }
  }

  /** As `#guard`, for a page part, which is thrown any refusal. @template Result @param {() => Result} call */
  #lend(call) {
    try {
      return call();
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) this.#crash(error);
      throw error;
    }
  }

  /** Asks the game's screen something, for its page part. @param {unknown} request */
  request(request) {
    return this.#lend(() => this.#shown.request(request));
  }

  /** As `request`, for one that changes something. @param {unknown} request */
  change(request) {
    return this.commit(() => this.#shown.request(request));
  }

  /** Makes any call that changes the game, which is then saved and drawn. @template Result @param {() => Result} call */
  commit(call) {
    const result = this.#lend(call);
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

  watch() {
    this.#ask(() => {
      this.#replay = this.game.replay();
      this.open(null);
    });
  }

  download() {
    this.#guard(() => download(`${this.listing.id}-${this.game.summary().seed}.json`, this.game.save()));
  }

  /** A new game with the same options. @param {string} seed Blank for a fresh one. */
  againLink(seed) {
    const options = this.game.options();
    const kept = this.description.options.filter((option) => !option.once);
    return playLink(this.listing.id, {
      seed,
      ...Object.fromEntries(kept.map(({ name }) => [name, options[name]])),
    });
  }
}
