// The one synthesiser. Play never waits for it: until a gesture has started it, sounds are dropped.

import { musicVolume, muted, volume } from "../settings.js";

/** @import { Ambience, Cue, Tone } from "../../types/core.js" */

const SILENT = 0.0001;
const ECHO_SECONDS = 0.19;
/** Each cue's pitch strays by up to this share, so that repeats do not grate. */
const WOBBLE = 0.012;
/** The press that starts the sound is still heard, if starting takes no longer than this. */
const LATE_MS = 200;

class Synthesiser {
  context = new AudioContext();
  master = new GainNode(this.context, { gain: 0 });
  effects = this.#bus();
  ambience = this.#bus();
  #noise = new AudioBuffer({ length: this.context.sampleRate * 2, sampleRate: this.context.sampleRate });
  /** @type {Promise<unknown>} The end of the latest suspending or resuming. */
  #settled = Promise.resolve();

  /** @type {{cues: Cue[], time: number} | undefined} The latest that came while it was not running. */
  #missed;

  constructor() {
    const limiter = new DynamicsCompressorNode(this.context, {
      threshold: -9,
      knee: 6,
      ratio: 16,
      attack: 0.002,
    });
    this.master.connect(limiter).connect(this.context.destination);
    this.#noise.copyToChannel(
      Float32Array.from({ length: this.#noise.length }, () => Math.random() * 2 - 1),
      0,
    );
    document.addEventListener("visibilitychange", () => this.#followVisibility());
    this.context.addEventListener("statechange", () => {
      const missed = this.#missed;
      this.#missed = undefined;
      if (missed && performance.now() - missed.time < LATE_MS) this.playNow(missed.cues);
    });
  }

  /** While sound is suspended its clock stands still, so all that was played meanwhile would come at once later.
   * @param {Cue[]} cues */
  playNow(cues) {
    if (this.context.state === "running") for (const cue of cues) this.play(cue);
    else this.#missed = { cues, time: performance.now() };
  }

  /** One change at a time: when two overlap, Chromium's clock can stop for good while it says "running". */
  #followVisibility() {
    const follow = () => this.context[document.hidden ? "suspend" : "resume"]();
    this.#settled = this.#settled.then(follow, follow);
  }

  /** Does not wait its turn, since a browser may start sound only during a gesture. */
  wake() {
    if (this.context.state !== "running")
      this.#settled = Promise.allSettled([this.#settled, this.context.resume()]);
  }

  /** A volume control, with an echo that feeds it. */
  #bus() {
    const level = new GainNode(this.context);
    const echo = new DelayNode(this.context, { delayTime: ECHO_SECONDS });
    const dulled = echo.connect(new BiquadFilterNode(this.context, { frequency: 2400 }));
    dulled.connect(new GainNode(this.context, { gain: 0.42 })).connect(echo);
    dulled.connect(level).connect(this.master);
    return { level, echo };
  }

  /** A tone's source, and the end of its chain. @param {Tone} tone @param {number} start @param {number} detune */
  #voice({ wave, hz, end_hz, length }, start, detune) {
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(this.context, { buffer: this.#noise, loop: true })
        : new OscillatorNode(this.context, { type: wave });
    // Noise is narrowed to a pitch, and the other waves lose their harsh edge.
    const filter = new BiquadFilterNode(
      this.context,
      wave === "noise" ? { type: "bandpass", Q: 1.2 } : { frequency: Math.min(hz * 8, 7000) },
    );
    const { frequency } = source instanceof OscillatorNode ? source : filter;
    frequency
      .setValueAtTime(hz * detune, start)
      .exponentialRampToValueAtTime(end_hz * detune, start + length);
    const envelope = new GainNode(this.context, { gain: 0 });
    source.connect(filter).connect(envelope);
    source.start(start);
    return { source, envelope };
  }

  /** @param {Cue} cue */
  play({ tones, pan, echo }, bus = this.effects) {
    const place = new StereoPannerNode(this.context, { pan });
    place.connect(bus.level);
    if (echo > 0) place.connect(new GainNode(this.context, { gain: echo * 0.5 })).connect(bus.echo);
    const detune = 1 + (Math.random() * 2 - 1) * WOBBLE;
    let sounding = tones.length;
    for (const tone of tones) {
      const start = this.context.currentTime + tone.delay;
      const { source, envelope } = this.#voice(tone, start, detune);
      envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(tone.gain, start + tone.attack);
      envelope.gain.exponentialRampToValueAtTime(tone.gain / 100 + SILENT, start + tone.length);
      envelope.connect(place);
      source.stop(start + tone.length);
      source.onended = () => --sounding === 0 && place.disconnect();
    }
  }

  /** Returns the function that ends it. @param {Ambience} ambience */
  hum({ drones, accents }) {
    const sources = drones.flatMap((tone) => {
      const now = this.context.currentTime;
      const { source, envelope } = this.#voice(tone, now, 1);
      const swell = new OscillatorNode(this.context, { frequency: 1 / tone.length });
      swell.connect(new GainNode(this.context, { gain: tone.gain * 0.4 })).connect(envelope.gain);
      swell.start();
      envelope.gain.setTargetAtTime(tone.gain * 0.6, now, 1);
      envelope.connect(this.ambience.level);
      source.onended = () => envelope.disconnect();
      return [source, swell];
    });
    const timer = setInterval(() => {
      const accent = accents[Math.floor(Math.random() * accents.length * 2)];
      if (accent && this.context.state === "running")
        this.play({ ...accent, pan: Math.random() - 0.5 }, this.ambience);
    }, 2300);
    return () => {
      clearInterval(timer);
      for (const source of sources) source.stop();
    };
  }
}

/** @type {Synthesiser | undefined} Shared by every view, since browsers allow few contexts. */
let synthesiser;

export class Sound {
  /** @type {(() => void) | undefined} */
  #endAmbience;

  /** @param {Ambience} ambience @param {AbortSignal} signal */
  constructor(ambience, signal) {
    const wake = () => {
      if (!("AudioContext" in window) || navigator.userActivation?.hasBeenActive === false) return;
      synthesiser ??= new Synthesiser();
      synthesiser.wake();
      if (this.#endAmbience) return;
      this.#endAmbience = synthesiser.hum(ambience);
      this.applyVolumes();
    };
    for (const gesture of ["padpress", "keydown", "pointerdown", "pointerup"])
      addEventListener(gesture, wake, { signal, capture: true });
    addEventListener("settingschange", () => this.applyVolumes(), { signal });
    signal.addEventListener("abort", () => this.#endAmbience?.());
  }

  applyVolumes() {
    if (!synthesiser) return;
    const { master, ambience, context } = synthesiser;
    master.gain.setTargetAtTime(muted.get() ? 0 : volume.get() ** 2, context.currentTime, 0.01);
    ambience.level.gain.setTargetAtTime(2 * musicVolume.get(), context.currentTime, 0.01);
  }

  /** @param {Cue[]} cues */
  play(cues) {
    if (cues.length === 0 || muted.get() || document.hidden) return;
    synthesiser?.playNow(cues);
  }
}
