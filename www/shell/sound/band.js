// Turns the core's beats into sound. It plays into any context, so it can be rendered and measured.

/** @import { Beat, PlayedNote, Reverb, Voice } from "../../types/core.js" */

/** After this many of its time constants a fade is down by 60 dB, and can stop without a click. */
const FADES_TO_SILENCE = 7;
/** The time constant with which the notes of a mood that has passed are damped. */
const DAMPING_SECONDS = 0.12;
/** Above this the music is rolled off, so that nothing in it is shrill. */
const BRIGHTEST_HZ = 3800;
/** The first reflection comes this late, which keeps the start of each note clear. */
const REFLECTION_SECONDS = 0.02;

/** Noise that dies away, and differs between the ears. It is the same every time, as a room is.
 * @param {BaseAudioContext} context @param {Reverb} reverb */
function roomResponse({ sampleRate }, { seconds, gain }) {
  const length = Math.ceil(seconds * sampleRate);
  const response = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  const decay = Math.exp(-FADES_TO_SILENCE / length);
  let bits = 1;
  for (const channel of [0, 1]) {
    const samples = response.getChannelData(channel);
    // Its energy then sums to the square of `gain`, at any sample rate.
    let level = gain * Math.sqrt(1 - decay ** 2);
    for (let index = Math.ceil(REFLECTION_SECONDS * sampleRate); index < length; index += 1) {
      bits = (Math.imul(bits, 1664525) + 1013904223) | 0;
      samples[index] = bits < 0 ? -level : level;
      level *= decay;
    }
  }
  return response;
}

export class Band {
  #context;
  #input;
  #output;
  /** What the notes of the present mood play into. */
  #mood;
  /** @type {Set<OscillatorNode>} */
  #sounding = new Set();
  /** @type {Map<string, PeriodicWave>} */
  #waves = new Map();

  /** @param {AudioNode} destination @param {Reverb} reverb */
  constructor(destination, reverb) {
    const { context } = destination;
    this.#context = context;
    // A filter whose channels came and went with the notes would lose its state, and click.
    const stereo = /** @type {const} */ ({ channelCount: 2, channelCountMode: "explicit" });
    this.#input = new BiquadFilterNode(context, { frequency: BRIGHTEST_HZ, Q: -3, ...stereo });
    this.#output = new GainNode(context);
    const room = new ConvolverNode(context, { disableNormalization: true });
    room.buffer = roomResponse(context, reverb);
    this.#input.connect(this.#output).connect(destination);
    this.#input.connect(room).connect(this.#output);
    this.#mood = this.#newMood();
  }

  /** @param {Beat} beat @param {number} time */
  play({ damps, notes }, time) {
    if (damps) {
      this.#fadeOut(this.#mood, time, DAMPING_SECONDS);
      this.#mood = this.#newMood();
    }
    for (const note of notes)
      for (const voice of note.instrument) this.#sound(note, voice, time + note.delay);
  }

  /** Fades out for good. @param {number} seconds */
  close(seconds) {
    const now = this.#context.currentTime;
    this.#fadeOut(this.#output, now, seconds / FADES_TO_SILENCE);
    for (const oscillator of this.#sounding) oscillator.stop(now + seconds);
  }

  #newMood() {
    const mood = new GainNode(this.#context);
    mood.connect(this.#input);
    return mood;
  }

  /** Then it lets the node go, by the audio's own clock. @param {GainNode} node @param {number} time @param {number} fade */
  #fadeOut(node, time, fade) {
    node.gain.setTargetAtTime(0, time, fade);
    const timer = new ConstantSourceNode(this.#context, { offset: 0 });
    timer.connect(node);
    timer.onended = () => node.disconnect();
    timer.start(time);
    timer.stop(time + FADES_TO_SILENCE * fade);
  }

  /** @param {PlayedNote} note @param {Voice} voice @param {number} start */
  #sound({ hz, length, gain, pan }, voice, start) {
    const context = this.#context;
    const periodicWave = this.#wave(voice.harmonics);
    const oscillator = new OscillatorNode(context, { frequency: hz * voice.ratio, periodicWave });
    const envelope = new GainNode(context, { gain: 0 });
    const place = new StereoPannerNode(context, { pan: pan + voice.pan });
    const release = start + Math.max(voice.attack, voice.isHeld ? length : 0);
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + voice.attack);
    if (release > start + voice.attack) envelope.gain.setTargetAtTime(0, start + voice.attack, voice.sag);
    envelope.gain.setTargetAtTime(0, release, voice.fade);
    oscillator.connect(envelope).connect(place).connect(this.#mood);
    oscillator.start(start);
    oscillator.stop(release + FADES_TO_SILENCE * voice.fade);
    this.#sounding.add(oscillator);
    oscillator.onended = () => {
      this.#sounding.delete(oscillator);
      place.disconnect();
    };
  }

  /** @param {number[]} harmonics */
  #wave(harmonics) {
    const name = harmonics.join();
    const wave =
      this.#waves.get(name) ??
      new PeriodicWave(this.#context, { imag: [0, ...harmonics], disableNormalization: true });
    this.#waves.set(name, wave);
    return wave;
  }
}
