// Has Chromium render each take, and ffmpeg measure and draw it. It fails on a figure that docs/music.md rules out.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/e2e/support/browser.js";
import { DIST, serveSite } from "../../tests/e2e/support/server.js";

const SAMPLE_RATE = 48_000;
const SECONDS = { calm: 120, danger: 60, triumph: 45, loss: 45 };
const MOODS = Object.keys(SECONDS);
const EFFECTS_SECONDS = 60;
/** The places of the Volume and Music sliders. */
const USUAL = [0.8, 0.5];
const FULL = [1, 1];
/** How many of a game's loudest effects the worst case plays at once. */
const PILE = 4;
const MOST_SPREAD_LU = 3;
const LEAST_UNDER_EFFECTS_LU = 6;
const HIGHEST_PEAK_DB = -1;
/** Roughly what a phone's speaker leaves out. */
const SMALL_SPEAKER = "highpass=400,highpass=400";
/** The spectrograms reach to half of this. */
const DRAWN_RATE = 12_000;
const DRAWN_HEIGHT = 512;

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: "1" }, out: { type: "string", default: "target/music" } },
  allowPositionals: true,
});
const catalogue = JSON.parse(readFileSync("assets/catalogue.json", "utf8"));
const games = positionals.length > 0 ? positionals : catalogue.map(({ id }) => id);

function ffmpeg(input, ...args) {
  const format = ["-f", "f32le", "-ar", SAMPLE_RATE, "-ac", 2];
  const run = spawnSync("ffmpeg", ["-y", "-nostats", ...format, "-i", "-", ...args], {
    input,
    encoding: null,
  });
  if (run.status !== 0) throw new Error(`ffmpeg failed: ${run.error ?? run.stderr}`);
  return `${run.stderr}`;
}

/** It has one column for each transform. With any other width, ffmpeg smears the picture. */
function spectrogram(seconds) {
  const size = `${Math.ceil((seconds * DRAWN_RATE) / (2 * DRAWN_HEIGHT))}x${DRAWN_HEIGHT}`;
  return `pan=mono|c0=c0+c1,aresample=${DRAWN_RATE},showspectrumpic=size=${size}:drange=70:limit=-20`;
}

/** Leaves its sound and its spectrogram under `name`. */
function measure(samples, seconds, name) {
  const figure = (report, label) => Number(report.match(new RegExp(`${label}: +(\\S+)`))[1]);
  const meter = (filters) => ffmpeg(samples, "-af", `${filters}:framelog=verbose`, "-f", "null", "-");
  const report = meter("ebur128=peak=true");
  const onPhone = meter(`${SMALL_SPEAKER},ebur128=peak=none`);
  ffmpeg(samples, join(values.out, `${name}.wav`));
  ffmpeg(samples, "-lavfi", spectrogram(seconds), join(values.out, `${name}.png`));
  return { loudness: figure(report, " I"), peak: figure(report, "Peak"), onPhone: figure(onPhone, " I") };
}

/** The loudest of each kind, all struck together every three seconds. */
function pileUp(effects, seconds) {
  const weight = ({ tones }) => tones.reduce((sum, { gain, delay }) => sum + (delay === 0 ? gain : 0), 0);
  const quietestFirst = effects.map(([, cue]) => cue).sort((one, other) => weight(one) - weight(other));
  const kinds = [...new Map(quietestFirst.map((cue) => [cue.caption, cue])).values()];
  const loudest = kinds.sort((one, other) => weight(other) - weight(one)).slice(0, PILE);
  return Array.from({ length: seconds / 3 }, (_, round) => loudest.map((cue) => [3 * round + 1, cue])).flat();
}

/** The takes of one game, by name. */
function takesOf(effects) {
  const alone = MOODS.map((mood) => [mood, { moods: [mood], seconds: SECONDS[mood] }]);
  return {
    ...Object.fromEntries(alone),
    changes: { moods: ["calm", "danger", "calm", "triumph", "calm", "loss"], seconds: 72 },
    effects: { effects, seconds: EFFECTS_SECONDS },
    worst: { moods: ["danger"], effects: pileUp(effects, 24), seconds: 24, volumes: FULL },
  };
}

function report(figures) {
  const faults = [];
  const all = Object.entries(figures);
  console.log(`| Game | ${MOODS.join(" | ")} | Effects | Small speaker | Peak | Worst peak |`);
  for (const [id, takes] of all) {
    const moods = MOODS.map((mood) => takes[mood]);
    const row = [
      ...[...moods, takes.effects].map(({ loudness }) => loudness),
      Math.min(...moods.map(({ loudness, onPhone }) => onPhone - loudness)),
      Math.max(...moods.map(({ peak }) => peak)),
      takes.worst.peak,
    ];
    console.log(`| ${id} | ${row.map((figure) => figure.toFixed(1)).join(" | ")} |`);
    if (!Object.values(takes).every(({ peak }) => peak <= HIGHEST_PEAK_DB)) faults.push(`${id} may clip`);
    if (!moods.every(({ loudness }) => loudness <= takes.effects.loudness - LEAST_UNDER_EFFECTS_LU))
      faults.push(`${id}'s music is too near its effects`);
  }
  for (const mood of MOODS) {
    const levels = all.map(([, takes]) => takes[mood].loudness);
    const spread = Math.max(...levels) - Math.min(...levels);
    console.log(`${mood}: the games are within ${spread.toFixed(1)} LU`);
    if (!(spread <= MOST_SPREAD_LU)) faults.push(`${mood} is uneven`);
  }
  for (const fault of faults) console.error(`FAULT ${fault}`);
  return faults.length;
}

/** The latest take. */
let samples;
// A release's scripts are bundled, so the sound's are served from the sources, beside the built modules.
const site = await serveSite(async (file, response) => {
  if (file === "/take") samples = await buffer(response.req);
  if (file === "/take" || file === "/blank.html") return " ";
  return readFile(join(/^\/(www|scripts)\//.test(file) ? "." : DIST, file));
});
const browser = await chromium.launch(launchOptions);
try {
  mkdirSync(values.out, { recursive: true });
  const page = await browser.newPage();
  const call = (...given) =>
    page.evaluate(
      async ([name, ...args]) => (await import("./scripts/sound/render.js"))[name](...args),
      given,
    );
  const figures = {};
  for (const id of games) {
    await page.goto(`${site.url}blank.html`);
    const record = readFileSync(`tests/fixtures/${id}.json`, "utf8");
    figures[id] = {};
    for (const [name, take] of Object.entries(
      takesOf(await call("effectsOf", id, record, EFFECTS_SECONDS)),
    )) {
      await call("render", {
        id,
        seed: Number(values.seed),
        sampleRate: SAMPLE_RATE,
        volumes: USUAL,
        ...take,
      });
      figures[id][name] = measure(samples, take.seconds, `${id}-${name}`);
    }
  }
  process.exitCode = report(figures) > 0 ? 1 : 0;
} finally {
  await browser.close();
  site.close();
}
