// The music in a real page: when it starts and stops, and what it follows.

import { resign } from "./support/arcade.js";
import { button, CATALOGUE, expect, play, press, test } from "./support/test.js";
import { newLevel } from "./support/workshop.js";

const AUDIBLE = 0.003;
const SILENT = 0.0001;
/** The longest rest between phrases is 11 seconds. */
const PATIENT = { timeout: 20_000, intervals: [100] };

/** Gives the page `loudness()`, and `oscillators`, which counts those that have started and ended. */
function listen() {
  window.oscillators = { started: 0, ended: 0 };
  window.loudness = () => 0;
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode) {
      window.context = this.context;
      const meter = connect.call(this, new AnalyserNode(this.context, { fftSize: 8192 }));
      const samples = new Float32Array(meter.fftSize);
      window.loudness = () => {
        meter.getFloatTimeDomainData(samples);
        return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
      };
    }
    if (this instanceof OscillatorNode) {
      window.oscillators.started += 1;
      this.addEventListener("ended", () => {
        window.oscillators.ended += 1;
      });
    }
    return connect.call(this, to);
  };
}

const loudness = (page) => page.evaluate(() => window.loudness());
const oscillators = (page) => page.evaluate(() => window.oscillators);
const expectMusic = (page) => expect.poll(() => loudness(page), PATIENT).toBeGreaterThan(AUDIBLE);
const hide = (page, value) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);

/** Nothing sounds, and nothing is being played unheard. */
async function expectRest(page) {
  await expect.poll(() => oscillators(page).then(({ started, ended }) => started - ended)).toBe(0);
  await expect.poll(() => loudness(page)).toBeLessThan(SILENT);
  const before = await oscillators(page);
  const later = await page.evaluate(() => window.context.currentTime + 2);
  await page.waitForFunction((later) => window.context.currentTime > later, later);
  expect(await oscillators(page)).toEqual(before);
}

async function playWithSound(page, link) {
  await play(page, link);
  await press(page, "F9");
  await expectMusic(page);
}

/** Gives a function that says which moods the music has been in since. */
async function watchMoods(page) {
  await page.evaluate(() => {
    const spare = window.curio.game.music(0);
    const performer = Object.getPrototypeOf(spare);
    const { nextBeat } = performer;
    window.moods = [];
    performer.nextBeat = function (wanted) {
      const beat = nextBeat.call(this, wanted);
      if (beat.mood !== window.moods.at(-1)) window.moods.push(beat.mood);
      return beat;
    };
  });
  return () => page.evaluate(() => window.moods);
}

test.beforeEach(({ page }) => page.addInitScript(listen));

for (const { id } of CATALOGUE) {
  test(`${id}: the click on its card is enough to start its music`, async ({ page }) => {
    await page.goto("#/");
    await page.locator(`a.primary[aria-describedby=title-${id}]`).click();
    await expectMusic(page);
  });
}

test("the workshop has music", async ({ page }) => {
  await newLevel(page);
  await expectMusic(page);
});

test("the Music slider stops and starts the music, and leaves the effects", async ({ page }) => {
  await playWithSound(page, "garden?seed=1");
  await press(page, "Escape");
  await button(page, "More").click();
  await page.getByLabel("Music").fill("0");
  await expectRest(page);
  await button(page, "Resume").click();
  await expect.poll(() => press(page, "ArrowUp").then(() => loudness(page))).toBeGreaterThan(0.02);
  await press(page, "Escape");
  await expect.poll(() => loudness(page)).toBeLessThan(SILENT);
  await button(page, "More").click();
  await page.getByLabel("Music").fill("1");
  await expectMusic(page);
});

test("whoever had silenced the old background sound has no music", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("curio.ambience", "0"));
  await play(page, "garden?seed=1");
  await press(page, "F9");
  await page.waitForFunction(() => window.context);
  await expectRest(page);
  expect((await oscillators(page)).started).toBe(0);
});

test("mute stops the music, and so does leaving", async ({ page }) => {
  await playWithSound(page, "garden?seed=1");
  await press(page, "m");
  await expectRest(page);
  await press(page, "m");
  await expectMusic(page);
  await page.goto("#/");
  await expectRest(page);
});

test("a hidden page is silent before its sound is suspended, and the music comes back with it", async ({
  page,
}) => {
  await playWithSound(page, "garden?seed=1");
  await page.evaluate(() => {
    window.context.suspend = async () => {};
  });
  await hide(page, true);
  await expectRest(page);
  await hide(page, false);
  await expectMusic(page);
});

test("the music follows a game to its loss, and back when that is undone", async ({ page }) => {
  await playWithSound(page, "garden?seed=1");
  const moods = await watchMoods(page);
  await expect.poll(moods).toEqual(["calm"]);
  await resign(page);
  await expect.poll(moods).toEqual(["calm", "loss"]);
  await page.evaluate(() => window.curio.game.undo());
  await expect.poll(moods).toEqual(["calm", "loss", "calm"]);
});

test("a run is danger until it is paused or won", async ({ page }) => {
  await playWithSound(page, "group?level=1");
  const moods = await watchMoods(page);
  await expect.poll(moods).toEqual(["calm"]);
  await page.evaluate(() => {
    const { game } = window.curio;
    game.setSpeed(50);
    while (!game.view().program) game.step(game.suggest());
  });
  await expect.poll(moods).toEqual(["calm", "danger"]);
  await button(page, "Pause").click();
  await expect.poll(moods, PATIENT).toEqual(["calm", "danger", "calm"]);
  await page.evaluate(() => {
    const { game } = window.curio;
    while (game.status() === "playing") game.step(null);
  });
  await expect.poll(async () => (await moods()).at(-1)).toBe("triumph");
});
