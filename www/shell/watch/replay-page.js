// One stay at a replay or a demo: joins the core to the canvas, the sound and the controls.

import { wakeSwitch } from "../awake.js";
import { downloadRecord, fill, icon, make, tool } from "../dom.js";
import { longWork } from "../long-work.js";
import { notify, reasonFor } from "../messages.js";
import { Sound } from "../play/audio.js";
import { Captions } from "../play/captions.js";
import { expose } from "../play/expose.js";
import { Guard } from "../play/guard.js";
import { helpDialog } from "../play/help.js";
import { Loop } from "../play/loop.js";
import { Surface } from "../play/surface.js";
import { muted, switchesOf } from "../settings.js";
import { Commentary } from "./commentary.js";
import { SPEEDS, Transport } from "./transport.js";

/** @import { Annotation, Description, Game, Listing, RouteContext } from "../types.js" */

/** Faster than this, sounds would only be a din. */
const FASTEST_HEARD = 2;
/** How long the picture may go on moving after the replay has stopped. */
const SETTLE_MS = 2500;

/**
 * @typedef {object} Show
 * @property {RouteContext} route
 * @property {Listing} listing
 * @property {Description} description
 * @property {Game} replay
 * @property {string} [record] Unset for a demo, whose record grows as it plays.
 * @property {string} back
 * @property {Annotation} [extra]
 * @property {() => void} takeOver
 * @property {(error: unknown) => void} onCrash
 */

export class ReplayPage {
  playing = true;
  speed = 1;
  /** @type {{position: number, giveUp: AbortController} | undefined} A seek that is on its way. */
  #seeking;
  /** The picture's own clock, which runs at the replay's speed; and the loop's, when it was last read. */
  #clock = { time: 0, read: 0 };
  #settling = SETTLE_MS;
  #mute = tool("Mute", "sound", () => this.toggleMute());
  #show;
  #guard;
  #stayAwake;
  #loop;
  #surface;
  #captions;
  #switches;
  #transport;
  #commentary;

  /** @param {Show} show */
  constructor(show) {
    const { replay, description, listing } = show;
    this.#show = show;
    this.#guard = new Guard(show.onCrash);
    const { signal } = this.#guard;
    this.#stayAwake = wakeSwitch(signal);
    this.reel = replay.reel();
    this.pace = description.pace;
    this.sound = new Sound(description.ambience, signal);
    this.#switches = switchesOf(listing.id).get();
    this.#loop = new Loop({
      speed: () => (this.playing ? this.speed * (this.#guard.run(() => replay.speed()) ?? 0) : 0),
      tick: () => this.#guard.run(() => replay.tick()),
      draw: (time, blend) => this.#guard.run(() => this.#draw(time, blend)) ?? false,
    });
    this.#surface = new Surface(
      signal,
      () => this.#loop.wake(),
      () => {},
    );
    this.#captions = new Captions(this.#surface.canvas);
    this.#transport = new Transport(this, signal);
    this.#commentary = new Commentary(this, listing, show.extra);
  }

  begin() {
    const { route, listing, replay } = this.#show;
    const { signal } = this.#guard;
    const { canvas } = this.#surface;
    canvas.setAttribute("aria-label", `${listing.title}: the board`);
    canvas.addEventListener("click", () => this.togglePlay());
    const main = make(
      "main",
      {},
      canvas,
      this.#commentary.element,
      this.#transport.element,
      this.#captions.element,
    );
    route.show(
      listing.title,
      make("div", { class: "replay-page", "data-game": listing.id }, this.#bar(), main),
    );
    canvas.focus();
    document.addEventListener("visibilitychange", () => document.hidden && this.pause(), { signal });
    addEventListener("settingschange", () => this.#showSound(), { signal });
    const leave = () => {
      this.#guard.run(() => replay.free());
      this.#guard.end();
    };
    route.signal.addEventListener("abort", leave, { signal });
    expose(replay, this.#guard, () => this.#act(() => {}));
    this.#showSound();
    this.#act(() => this.#draw(0, 1));
  }

  #bar() {
    const { listing, replay, record, back } = this.#show;
    const save = () =>
      this.#guard.run(() => downloadRecord(listing.id, replay.summary().seed, record ?? replay.save()));
    const openSettings = () => {
      this.pause();
      import("../settings-dialog.js").then(
        ({ showSettings }) => showSettings(this.#guard.signal, this),
        (error) => notify(reasonFor(error)),
      );
    };
    return make(
      "header",
      { class: "bar" },
      make(
        "a",
        { class: "tool", href: back, "aria-label": "Stop watching", title: "Stop watching" },
        icon("back"),
      ),
      make("h1", {}, listing.title),
      make("span", { class: "badge occasion" }, record ? "Replay" : "Demo"),
      replay.summary().assisted.length > 0 && make("span", { class: "badge" }, "Assisted"),
      make("span", { class: "gap" }),
      tool("Download record", "download", save),
      tool("Help", "help", () => this.showHelp()),
      this.#mute,
      tool("Settings", "settings", openSettings),
    );
  }

  /** @param {() => unknown} change */
  #act(change) {
    this.#guard.run(() => {
      change();
      this.#settling = SETTLE_MS;
      this.#refresh();
      this.#loop.wake();
    });
  }

  /** @param {number} now @param {number} blend */
  #draw(now, blend) {
    const elapsed = now - this.#clock.read;
    this.#clock = { time: this.#clock.time + elapsed * (this.playing ? this.speed : 1), read: now };
    this.#settling = this.playing ? SETTLE_MS : this.#settling - elapsed;
    const frame = this.#surface.frame({
      time: this.#clock.time,
      blend,
      touch: false,
      switches: this.#switches,
    });
    const moving = this.#show.replay.render(this.#surface.context, frame);
    this.#refresh();
    return moving && this.#settling > 0;
  }

  #refresh() {
    const { replay, listing } = this.#show;
    const [cues, isOver] = [replay.cues(), replay.speed() === 0];
    if (!this.playing || this.speed <= FASTEST_HEARD) {
      this.sound.play(cues);
      this.#captions.show(cues);
    }
    this.reel = replay.reel();
    this.playing &&= !isOver;
    this.#stayAwake(this.playing);
    this.#transport.show(isOver, replay.status() === "playing" || !!listing.puzzle);
    this.#commentary.show(replay);
  }

  #showSound() {
    this.#mute.setAttribute("aria-pressed", String(muted.get()));
    fill(this.#mute, icon(muted.get() ? "muted" : "sound"));
  }

  showHelp() {
    const text =
      "{play} plays or pauses. {back} and {forward} step, and leap with Shift. The marks on the timeline are key events. Take over from here begins a game of your own at that moment, which counts as assisted.";
    const description = { help: [{ title: "Watching", text }] };
    const dialog = helpDialog(
      { description, keymap: this.#transport.keymap, listing: this.#show.listing, keysOnly: true },
      "Replays",
    );
    dialog.addEventListener("close", () => dialog.remove());
    this.pause();
    this.#surface.canvas.closest(".replay-page")?.append(dialog);
    dialog.showModal();
  }

  toggleMute() {
    muted.set(!muted.get());
    this.sound.applyVolumes();
    this.#showSound();
  }

  /** At the end, it begins again. */
  togglePlay() {
    this.#act(() => {
      if (this.#show.replay.speed() === 0) this.#show.replay.seek(0);
      this.playing = !this.playing;
    });
  }

  pause() {
    this.#act(() => {
      this.playing = false;
    });
  }

  /** Where it stands, or will once a seek has arrived. */
  get destination() {
    return this.#seeking?.position ?? this.reel.position;
  }

  /** A later seek takes the place of one that is still on its way. @param {number} wanted */
  async seek(wanted) {
    const { replay } = this.#show;
    const position = Math.max(0, wanted);
    if (position === this.destination) return;
    this.#seeking?.giveUp.abort();
    const seeking = { position, giveUp: new AbortController() };
    this.#seeking = seeking;
    const finished = await longWork({
      label: "Seeking",
      step: () => this.#guard.run(() => replay.prepareSeek(position)) ?? 0,
      signal: seeking.giveUp.signal,
      show: (progress) => this.#surface.canvas.after(progress),
    });
    if (this.#seeking !== seeking) return;
    this.#seeking = undefined;
    this.#act(() => finished && replay.seek(position));
  }

  /** @param {number} steps */
  step(steps) {
    this.pause();
    this.seek(this.destination + steps);
  }

  /** Stops on the next key event, or the one before. @param {1 | -1} way */
  skip(way) {
    const { moments, length } = this.reel;
    const position = this.destination;
    const stops = [0, ...moments.map(([at]) => at), length];
    const stop = way > 0 ? stops.find((at) => at > position) : stops.findLast((at) => at < position);
    this.step((stop ?? position) - position);
  }

  /** @param {1 | -1} way */
  changeSpeed(way) {
    this.#act(() => {
      this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + way] ?? this.speed;
    });
  }

  takeOver() {
    this.pause();
    this.#guard.run(this.#show.takeOver);
  }
}
