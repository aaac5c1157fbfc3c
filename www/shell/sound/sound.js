// One view's sound effects and music. Play never waits for them: until a gesture has started the sound, they are dropped.

import { musicVolume, muted, volume } from "../settings.js";
import { wakeAudio } from "./device.js";
import { Mixer } from "./mixer.js";

/** @import { Beat, Cue, Reverb } from "../../types/core.js" */
/** @typedef {{reverb: Reverb, nextBeat: () => Beat | undefined}} Music */

/** The press that starts the sound is still heard, if starting takes no longer than this. */
const LATE_MS = 200;
/** How long the music takes to fade when its page is left, and when it is silenced. */
const LEAVING_SECONDS = 1.2;
const SILENCING_SECONDS = 0.06;

/** @type {Mixer | undefined} Shared by every view, so that one's last sounds ring on into the next. */
let mixer;

export class Sound {
  #music;
  #signal;
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {typeof import("./music.js") | undefined} */
  #player;
  /** @type {((seconds: number) => void) | undefined} Set while the music plays. */
  #fadeMusic;
  /** @type {{cues: Cue[], time: number} | undefined} The latest that came while sound was not running. */
  #missed;

  /** @param {Music | undefined} music @param {AbortSignal} signal */
  constructor(music, signal) {
    this.#music = music;
    this.#signal = signal;
    for (const gesture of ["padpress", "keydown", "pointerdown", "pointerup"])
      addEventListener(gesture, () => this.#wake(), { signal, capture: true });
    addEventListener("settingschange", () => this.applyVolumes(), { signal });
    document.addEventListener("visibilitychange", () => this.applyVolumes(), { signal });
    signal.addEventListener("abort", () => this.#stopMusic(LEAVING_SECONDS));
    // The gesture that led here may be enough. The first picture goes first.
    requestAnimationFrame(() => setTimeout(() => signal.aborted || this.#wake()));
  }

  #wake() {
    const context = wakeAudio();
    if (!context || this.#context) return;
    this.#context = context;
    mixer ??= new Mixer(context);
    context.addEventListener("statechange", () => this.#playMissed(), { signal: this.#signal });
    this.applyVolumes();
    // A game can do without its music, so a failure to load it is not reported.
    if (this.#music) this.#loadPlayer().catch(() => {});
  }

  async #loadPlayer() {
    this.#player = await import("./music.js");
    this.applyVolumes();
  }

  /** Music that nobody can hear is not played at all. */
  applyVolumes() {
    if (!mixer || this.#signal.aborted) return;
    const level = muted.get() || document.hidden ? 0 : volume.get();
    mixer.setVolumes(level, musicVolume.get());
    if (level === 0 || musicVolume.get() === 0) this.#stopMusic(SILENCING_SECONDS);
    else if (this.#music) this.#fadeMusic ??= this.#player?.playMusic(this.#music, mixer.music);
  }

  /** @param {number} seconds */
  #stopMusic(seconds) {
    this.#fadeMusic?.(seconds);
    this.#fadeMusic = undefined;
  }

  /** While sound is suspended its clock stands still, so all that was played meanwhile would come at once later.
   * @param {Cue[]} cues */
  play(cues) {
    if (cues.length === 0 || muted.get() || document.hidden) return;
    if (this.#context?.state === "running") for (const cue of cues) mixer?.play(cue);
    else this.#missed = { cues, time: performance.now() };
  }

  #playMissed() {
    const missed = this.#missed;
    this.#missed = undefined;
    if (missed && performance.now() - missed.time < LATE_MS) this.play(missed.cues);
  }
}
