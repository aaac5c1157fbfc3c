// Joins anything that the core can draw to a canvas, the keys, the sound and the dialogs. Live play, replays, rooms
// and a game's own editors each extend it with a layout of their own.

import { wakeSwitch } from "../awake.js";
import { showCrash } from "../crash.js";
import { fill, icon, make } from "../dom.js";
import { reasonFor } from "../messages.js";
import { notify } from "../notices.js";
import { muted, switchesOf } from "../settings.js";
import { Sound } from "../sound/sound.js";
import { Captions } from "./captions.js";
import { expose } from "./expose.js";
import { Guard } from "./guard.js";
import { helpDialog } from "./help.js";
import { Input } from "./input.js";
import { Keymap } from "./keymap.js";
import { Loop } from "./loop.js";
import { Surface } from "./surface.js";

/** @import { Control, Description, Panel, Press, Topic } from "../../types/core.js" */
/** @import { Recovery } from "../crash.js" */
/** @import { Interactive, KeyedAction, Listing, RouteContext } from "../types.js" */

/** Faster than this, sounds would only be a din. */
const FASTEST_HEARD = 2;
/** How long the picture may go on moving while it is held. */
const SETTLE_MS = 2500;

/**
 * @typedef {object} Abilities
 * @property {boolean} pause Play stands still behind a dialog.
 * @property {boolean} save It keeps a save, results and progress.
 * @property {boolean} hint
 */

/**
 * @typedef {object} ViewSetup
 * @property {RouteContext} route
 * @property {Listing} listing
 * @property {Interactive} core
 * @property {Pick<Description, "pace" | "help"> & Record<"actions" | "switches", KeyedAction[]>} description
 * @property {Abilities} can
 * @property {() => Recovery | Promise<Recovery>} recover Says what the crash page offers.
 * @property {() => Topic[]} [help] That of the mode being played, in place of the description's.
 * @property {string} [moduleName] The wasm module that the core is in, if that is not the game's.
 * @property {{owner?: string, without: string[]}} [keys] Whose settings hold its keys, and the shell's actions that it lacks.
 */

export class GameView {
  #touch = matchMedia("(pointer: coarse)").matches;
  /** @protected The whole page. */
  root = make("div", { class: this.#touch && "touch" });
  /** @type {HTMLDialogElement | null} */
  #dialog = null;
  #overlays = 0;
  /** The picture's own clock, which runs at `rate`; and the loop's, when it was last read. */
  #clock = { time: 0, read: 0 };
  #settling = SETTLE_MS;
  #guard;
  #stayAwake;
  #loop;
  #surface;
  #core;
  #performer;

  /** @param {ViewSetup} setup */
  constructor({ route, listing, core, description, can, recover, help, moduleName = listing.id, keys }) {
    this.#core = core;
    this.#guard = new Guard((error) => {
      this.#dialog?.close();
      showCrash(route, moduleName, error, recover);
    });
    /** Fires when the view is left, or its core breaks. */
    this.signal = this.#guard.signal;
    this.#stayAwake = wakeSwitch(this.signal);
    this.route = route;
    this.listing = listing;
    this.description = description;
    this.help = help ?? (() => description.help);
    this.can = can;
    this.switches = switchesOf(listing.id).get();
    this.keymap = new Keymap(keys?.owner ?? listing.id, description, this.signal, keys?.without);
    this.#performer = core.music(Math.random() * 2 ** 32);
    const music = this.#performer && { reverb: this.#performer.reverb(), nextBeat: () => this.#nextBeat() };
    this.sound = new Sound(music, this.signal);
    this.input = new Input({
      keymap: this.keymap,
      signal: this.signal,
      isPlaying: () => !this.isCovered,
      send: (control, screen) => this.#send(control, screen),
      command: ({ kind, action }) =>
        kind === "switch" ? this.toggle(action.name) : this.command(action.name),
    });
    this.#loop = new Loop({
      speed: () => this.#speed(),
      tick: () => this.guarded(() => this.tick()),
      draw: (time, blend) => this.guarded(() => this.#draw(time, blend)) ?? false,
    });
    this.#surface = new Surface(
      this.signal,
      () => this.#loop.wake(),
      (pointer) => this.#send({ pointer }, 0),
    );
    /** @protected */
    this.canvas = this.#surface.canvas;
    /** @protected */
    this.captions = new Captions(this.canvas);
    this.muteButton = this.commandButton("mute", "Mute", "sound");
  }

  /** @protected Multiplies the core's own speed. At 0 the view is held. */
  get rate() {
    return 1;
  }

  /** @protected Whether the core should draw its controls for fingers. */
  get usesTouch() {
    return this.#touch;
  }

  /** @protected */
  tick() {
    this.#core.tick();
  }

  /** @protected Brings the page up to date, after each change and each frame. @param {Panel} _panel */
  refresh(_panel) {}

  /** @protected May take a press before the core gets it, and says so. @param {Press} _press */
  intercept(_press) {
    return false;
  }

  /** @protected Called when a dialog opens or closes, and when the settings or keys have changed. */
  relabel() {}

  /** @protected Called when the person leaves, while the core can still be called. */
  leave() {}

  /** @protected Puts the page on show, once it is laid out. @param {string} title */
  show(title) {
    this.root.dataset.game = this.listing.id;
    this.route.show(title, this.root);
    this.canvas.focus();
    this.#showMuted();
    this.#followThePage();
    this.update(() => this.#draw(0, 1));
  }

  /** @protected Offers the core to programs, as `window.curio.game`. */
  expose() {
    expose(this.#core, this.#guard, () => this.update());
  }

  #followThePage() {
    const { signal } = this;
    const followSettings = () => {
      this.switches = switchesOf(this.listing.id).get();
      this.#showMuted();
      this.relabel();
      this.#loop.wake();
    };
    addEventListener("settingschange", followSettings, { signal });

    /** @param {boolean} touch */
    const useTouch = (touch) => {
      this.#touch = touch;
      if (touch) this.root.classList.add("touch");
    };
    const early = { signal, capture: true };
    addEventListener("pointerdown", (event) => useTouch(event.pointerType !== "mouse"), early);
    // Typing in a field proves no keyboard, since a phone has one of glass.
    addEventListener("keydown", ({ target }) => target instanceof HTMLInputElement || useTouch(false), early);

    const leave = () => {
      this.guarded(() => this.leave());
      this.guarded(() => this.#performer?.free());
      this.#guard.end();
    };
    this.route.signal.addEventListener("abort", leave, { signal });
  }

  /** @param {Control} control @param {number} screen */
  #send(control, screen) {
    if ("press" in control && this.intercept(control.press)) return;
    this.update(() => this.#core.control(control, screen));
  }

  /** Nothing threatens a game that is paused. */
  #nextBeat() {
    return this.guarded(() => {
      const mood = this.#core.mood();
      const isPaused = this.can.pause && !!this.#dialog;
      return this.#performer?.nextBeat(mood === "danger" && isPaused ? "calm" : mood);
    });
  }

  #speed() {
    return this.rate * (this.guarded(() => this.#core.speed()) ?? 0);
  }

  /** @param {number} now @param {number} blend */
  #draw(now, blend) {
    const elapsed = now - this.#clock.read;
    this.#clock = { time: this.#clock.time + elapsed * (this.rate || 1), read: now };
    this.#settling = this.rate > 0 ? SETTLE_MS : this.#settling - elapsed;
    const moment = { time: this.#clock.time, blend, touch: this.usesTouch, switches: this.switches };
    const isMoving = this.#core.render(this.#surface.context, this.#surface.frame(moment));
    this.#catchUp();
    return isMoving && this.#settling > 0;
  }

  #catchUp() {
    const panel = this.#core.panel();
    const cues = this.#core.cues();
    if (this.rate <= FASTEST_HEARD) {
      this.sound.play(cues);
      this.captions.show(cues);
    }
    this.refresh(panel);
    this.#stayAwake(!this.#dialog && this.#speed() > 0);
  }

  /** Calls the core, unless the view has ended. Any error is a crash. @template Result @param {() => Result} call */
  guarded(call) {
    return this.#guard.run(call);
  }

  /** As `guarded`, and then lets the page catch up. @param {() => unknown} [change] */
  update(change) {
    this.guarded(() => {
      change?.();
      this.#settling = SETTLE_MS;
      this.#catchUp();
      this.#loop.wake();
    });
  }

  /** Asks the core something. Throws if it refuses. @param {unknown} request */
  request(request) {
    return this.#guard.lend(() => this.#core.request(request));
  }

  /** As `request`, for one that changes something. @param {unknown} request */
  change(request) {
    return this.commit(() => this.#core.request(request));
  }

  /** Makes any call that changes the core, which is then drawn. Throws if it refuses.
   * @template Result @param {() => Result} call */
  commit(call) {
    const result = this.#guard.lend(call);
    this.update();
    return result;
  }

  /** The first class of the dialog that is on show, such as "pause". */
  get showing() {
    // One that has closed stays in the page until its close event comes, and a key may come before that.
    return this.#dialog?.isConnected && !this.#dialog.open ? undefined : this.#dialog?.classList[0];
  }

  /** Whether a dialog has the keys. */
  get isCovered() {
    return !!this.#dialog?.open || this.#overlays > 0;
  }

  /** Shows a dialog in place of any other, or none. @param {HTMLDialogElement | null} dialog */
  open(dialog) {
    if (this.signal.aborted) return;
    const old = this.#dialog;
    this.#dialog = dialog;
    old?.remove();
    this.#loop.setPaused(!!dialog && this.can.pause);
    this.relabel();
    if (!dialog) return this.canvas.focus();
    this.#stayAwake(false);
    this.input.releaseAll();
    dialog.addEventListener("close", () => this.#dialog === dialog && this.open(null));
    this.root.append(dialog);
    dialog.showModal();
  }

  /** Shows a dialog, or removes one of its kind at once, since a close event would come a frame late.
   * @param {string} kind @param {() => HTMLDialogElement} build */
  toggleDialog(kind, build) {
    this.guarded(() => this.open(this.showing === kind ? null : build()));
  }

  /** Shows a dialog on top of any other, which is still there afterwards. @param {HTMLDialogElement} dialog */
  openOnTop(dialog) {
    if (this.signal.aborted) return;
    this.#overlays += 1;
    dialog.addEventListener("close", () => {
      this.#overlays -= 1;
      dialog.remove();
    });
    this.root.append(dialog);
    dialog.showModal();
  }

  /** Closes the dialog, and passes a choice to the core. @param {string} action */
  answer(action) {
    this.open(null);
    this.input.tap(action);
  }

  focusBoard() {
    this.canvas.focus();
  }

  /** Runs an action that is not the core's. @param {string} name */
  command(name) {
    // Its buttons stay on the page for a moment after it has ended, until the next page is ready.
    if (this.signal.aborted) return;
    if (name === "mute") this.#toggleMute();
    else if (this.#overlays === 0) this.perform(name);
  }

  /** @protected Pages add their own commands to these. @param {string} name */
  perform(name) {
    if (name === "help") this.#toggleHelp();
    if (name === "settings") this.#openSettings().catch((error) => notify(reasonFor(error)));
    if (name === "fullscreen")
      toggleFullScreen().catch(() => notify("The browser would not go full screen."));
  }

  /** @protected */
  helpDialog() {
    return helpDialog(this);
  }

  /** Closing it leads back to the pause that it replaces, so that a real-time game does not run on unannounced.
   * @param {HTMLDialogElement} dialog */
  #leadingBack(dialog) {
    if (this.showing === "pause")
      dialog.addEventListener("close", () => dialog.isConnected && this.command("pause"));
    return dialog;
  }

  /** Its key closes it just as its button does, so that it leads back too. */
  #toggleHelp() {
    if (this.showing === "help") this.#dialog?.close();
    else this.guarded(() => this.open(this.#leadingBack(this.helpDialog())));
  }

  async #openSettings() {
    const { settingsDialog } = await import("../settings-dialog.js");
    this.open(this.#leadingBack(settingsDialog(this)));
  }

  #toggleMute() {
    muted.set(!muted.get());
    this.sound.applyVolumes();
    this.#showMuted();
  }

  #showMuted() {
    this.muteButton.setAttribute("aria-pressed", String(muted.get()));
    fill(this.muteButton, icon(muted.get() ? "muted" : "sound"));
  }

  /** Flips a display switch. @param {string} name */
  toggle(name) {
    const others = this.switches.filter((on) => on !== name);
    this.switches = this.switches.includes(name) ? others : [...others, name];
    switchesOf(this.listing.id).set(this.switches);
    this.#loop.wake();
  }

  /** A button for the bar. @param {string} name @param {string} label @param {Parameters<typeof icon>[0]} picture */
  commandButton(name, label, picture) {
    const onclick = () => this.command(name);
    const button = make("button", { class: "tool", "aria-label": label, onclick }, icon(picture));
    button.addEventListener("pointerenter", () => {
      button.title = [label, this.keymap.nameOf(name)].filter(Boolean).join(": ");
    });
    // Focus stays with the game, so that Space and Enter still play.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    return button;
  }
}

function toggleFullScreen() {
  return document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
}
