// The volumes, the limiter and the sound effects. It plays into any context, so it can be rendered and measured.

/** @import { Cue, Tone } from "../../types/core.js" */

const SILENT = 0.0001;
const ECHO_SECONDS = 0.19;
const VOLUME_EASING_SECONDS = 0.01;
/** Each cue strays by up to these shares, so that repeats do not grate. A pitch keeps within 4 cents of its key. */
const WOBBLE = { pitch: 0.002, noise: 0.05, gain: 0.1 };

export class Mixer {
  #context;
  #master;
  #echo;
  #noise;

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.#context = context;
    this.#master = new GainNode(context, { gain: 0 });
    const limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 6, ratio: 16, attack: 0.002 });
    this.#master.connect(limiter).connect(context.destination);
    /** What the music plays into. */
    this.music = new GainNode(context, { gain: 0 });
    this.music.connect(this.#master);

    this.#echo = new DelayNode(context, { delayTime: ECHO_SECONDS });
    const dulled = this.#echo.connect(new BiquadFilterNode(context, { frequency: 2400 }));
    dulled.connect(new GainNode(context, { gain: 0.42 })).connect(this.#echo);
    dulled.connect(this.#master);

    this.#noise = new AudioBuffer({ length: context.sampleRate * 2, sampleRate: context.sampleRate });
    // This holds up the first press of a game, and a plain loop is quicker than `Float32Array.from`.
    const samples = this.#noise.getChannelData(0);
    for (let index = 0; index < samples.length; index += 1) samples[index] = Math.random() * 2 - 1;
  }

  /** Each is a slider's place, from 0 to 1. Halfway, the music is as it is written.
   * @param {number} volume @param {number} musicVolume */
  setVolumes(volume, musicVolume) {
    const now = this.#context.currentTime;
    this.#master.gain.setTargetAtTime(volume ** 2, now, VOLUME_EASING_SECONDS);
    this.music.gain.setTargetAtTime((2 * musicVolume) ** 1.5, now, VOLUME_EASING_SECONDS);
  }

  /** @param {Cue} cue */
  play({ tones, pan, echo }, time = this.#context.currentTime) {
    const place = new StereoPannerNode(this.#context, { pan });
    place.connect(this.#master);
    const send = echo > 0 ? place.connect(new GainNode(this.#context, { gain: echo * 0.5 })) : undefined;
    send?.connect(this.#echo);
    const stray = Math.random() * 2 - 1;
    const force = 1 + (Math.random() * 2 - 1) * WOBBLE.gain;
    let sounding = tones.length;
    for (const tone of tones) {
      const start = time + tone.delay;
      const { source, envelope } = this.#voice(tone, start, stray);
      envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(tone.gain * force, start + tone.attack);
      envelope.gain.exponentialRampToValueAtTime(tone.gain / 100 + SILENT, start + tone.length);
      envelope.connect(place);
      source.stop(start + tone.length);
      source.onended = () => {
        sounding -= 1;
        if (sounding === 0) for (const node of [place, send]) node?.disconnect();
      };
    }
  }

  /** A tone's source, and the end of its chain.
   * @param {Tone} tone @param {number} start @param {number} stray From -1 to 1. */
  #voice({ wave, hz, end_hz, length }, start, stray) {
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(this.#context, { buffer: this.#noise, loop: true })
        : new OscillatorNode(this.#context, { type: wave });
    // Noise is narrowed to a pitch, and the other waves lose their harsh edge.
    const filter = new BiquadFilterNode(
      this.#context,
      wave === "noise" ? { type: "bandpass", Q: 1.2 } : { frequency: Math.min(hz * 8, 7000) },
    );
    const detune = 1 + stray * (wave === "noise" ? WOBBLE.noise : WOBBLE.pitch);
    const { frequency } = source instanceof OscillatorNode ? source : filter;
    frequency
      .setValueAtTime(hz * detune, start)
      .exponentialRampToValueAtTime(end_hz * detune, start + length);
    const envelope = new GainNode(this.#context, { gain: 0 });
    source.connect(filter).connect(envelope);
    source.start(start);
    return { source, envelope };
  }
}
