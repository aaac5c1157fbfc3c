// Runs in the browser: plays a game through the site's own scheduler, band and mixer, into an offline context.

import { Band } from "../../www/shell/sound/band.js";
import { Mixer } from "../../www/shell/sound/mixer.js";
import { schedule } from "../../www/shell/sound/scheduler.js";

const FRAME_MS = 1000 / 60;

async function load(id) {
  const module = await import(`../../${id}.js`);
  await module.default();
  return module;
}

/** The sound effects of the end of a recorded game, as `[seconds, cue]`. */
export async function effectsOf(id, record, seconds) {
  const module = await load(id);
  const replay = module.restore(record).replay();
  const context = document.createElement("canvas").getContext("2d");
  const stepsASecond = module.describe().pace === "turns" ? 1 : 60;
  replay.seek(Math.max(0, replay.reel().length - (seconds - 5) * stepsASecond));
  const effects = [];
  for (let time = 0; time < seconds * 1000; time += FRAME_MS) {
    if (replay.speed() > 0) replay.tick();
    replay.render(context, { width: 320, height: 240, time });
    effects.push(...replay.cues().map((cue) => [time / 1000, cue]));
  }
  return effects;
}

/** Calls back at intervals of the rendering's own time. */
function offlineClock(context) {
  const every = (run, milliseconds) => {
    const again = () => {
      run();
      const next = context.currentTime + milliseconds / 1000;
      if (next < context.length / context.sampleRate - 0.1)
        context.suspend(next).then(() => {
          again();
          context.resume();
        });
    };
    again();
  };
  return { now: () => context.currentTime, every };
}

/** Posts the sound to `take`, as stereo floats. `moods` share the time equally. */
export async function render({ id, seed, seconds, sampleRate, volumes, moods = [], effects = [] }) {
  const context = new OfflineAudioContext(2, seconds * sampleRate, sampleRate);
  const mixer = new Mixer(context);
  mixer.setVolumes(...volumes);
  for (const [time, cue] of effects) mixer.play(cue, time);
  if (moods.length > 0) {
    const performer = (await load(id)).start({ seed: "1" }).music(seed);
    const band = new Band(mixer.music, performer.reverb());
    const nextBeat = () =>
      performer.nextBeat(moods[Math.floor((moods.length * context.currentTime) / seconds)]);
    schedule(nextBeat, (beat, time) => band.play(beat, time), offlineClock(context));
  }
  const sound = await context.startRendering();
  const samples = new Float32Array(2 * sound.length);
  for (const channel of [0, 1])
    sound.getChannelData(channel).forEach((sample, index) => {
      samples[2 * index + channel] = sample;
    });
  await fetch("take", { method: "POST", body: new Blob([samples]) });
}
