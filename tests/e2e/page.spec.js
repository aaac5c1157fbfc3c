// Routes, loading, the canvas and sound.

import AxeBuilder from "@axe-core/playwright";
import { PHONE } from "./support/browser.js";
import {
  button,
  CATALOGUE,
  expect,
  hash,
  link,
  play,
  press,
  ready,
  reload,
  summary,
  test,
} from "./support/test.js";

test("the menu lists the catalogue and fetches no wasm, nor anything outside its folder", async ({
  page,
}) => {
  const responses = [];
  page.on("response", (response) => {
    // A clip is played from memory, once it has been fetched.
    if (!response.url().startsWith("blob:")) responses.push(`${response.status()} ${response.url()}`);
  });
  await page.goto("./", { waitUntil: "networkidle" });
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(CATALOGUE.map((listing) => listing.title));
  expect(
    responses.filter(
      (line) => !/^200 .*\/some\/folder\/(release-\d+\/.*\.(js|css|json|svg|woff2|mp4))?$/.test(line),
    ),
  ).toEqual([]);
});

test("links work as chat programs leave them", async ({ page }) => {
  await play(page, "garden?seed=42&difficulty=fierce");
  const expected = await page.evaluate(() => window.curio.game.save());
  for (const tail of ["&difficulty=fierce.", "&difficulty=fierce).%20", "%20&amp;difficulty=Fierce"]) {
    await play(page, `garden?seed=42${tail}`);
    expect(await page.evaluate(() => window.curio.game.save())).toBe(expected);
  }
});

test("a bad link says what is wrong with it, as text", async ({ page }) => {
  await page.goto("#/play/garden?difficulty=<b>hard</b>x");
  await expect(page.getByRole("alert")).toHaveText(
    'difficulty: "<b>hard</b>x" is not one of gentle, classic, fierce',
  );
  await page.goto("#/play/chess");
  await expect(page.getByRole("alert")).toContainText("no page called “play/chess”");
  await play(page, "garden?seed=7&save=elsewhere");
  await expect(page.locator("#notices")).toContainText("not on this device");
  expect((await summary(page)).seed).toBe("7");
});

test("the daily game follows the UTC date", async ({ page }) => {
  const daily = async (time, id = "garden") => {
    await page.clock.setFixedTime(time);
    await page.goto(`#/daily/${id}`);
    await page.waitForURL(/save=/);
    return hash(page);
  };
  const morning = await daily("2027-03-01T00:01Z");
  expect(await daily("2027-03-01T23:59Z")).toBe(morning);
  expect(await daily("2027-03-02T00:01Z")).not.toBe(morning);
  expect(await daily("2027-03-02T00:01Z", "group")).not.toBe(await daily("2027-03-03T00:01Z", "group"));
});

test("a page left open across an update says so, and recovers on reload", async ({ page }) => {
  await page.goto("./", { waitUntil: "networkidle" });
  await page.route("**/release-*/**", (route) => route.fulfill({ status: 404 }));
  await link(page, "Play").first().click();
  await expect(page.getByRole("alert")).toContainText("has just been updated");
  await page.unrouteAll();
  await button(page, "Reload").click();
  await ready(page);
});

test("a slow game shows that it is loading, and a missing shell says so", async ({ page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto("#/play/garden");
  await expect(page.getByText("Loading…")).toBeVisible();
  await page.route("**/main.js", (route) => route.abort());
  await page.reload();
  await expect(page.getByText("The arcade has not loaded")).toBeVisible();
});

test.describe("at a fractional pixel ratio", () => {
  test.use({ deviceScaleFactor: 1.25 });

  test("the canvas keeps one pixel to each of the screen's", async ({ page, context }) => {
    const error = () =>
      page.evaluate(() => {
        const canvas = document.querySelector("canvas");
        const { width, height } = canvas.getBoundingClientRect();
        return Math.hypot(canvas.width - width * devicePixelRatio, canvas.height - height * devicePixelRatio);
      });
    await play(page, "garden?seed=1");
    await expect.poll(error).toBeLessThan(1);
    await press(page, "p");
    await page.setViewportSize({ width: 1001, height: 633 });
    await expect.poll(error).toBeLessThan(1);
    const device = await context.newCDPSession(page);
    await device.send("Emulation.setDeviceMetricsOverride", {
      width: 900,
      height: 633,
      deviceScaleFactor: 2,
      mobile: false,
    });
    await expect.poll(error).toBeLessThan(1);
  });
});

test("a game left alone stops drawing, and a key starts it again", async ({ page }) => {
  await page.clock.install();
  await play(page, "garden?seed=1");
  await page.evaluate(() => {
    const request = window.requestAnimationFrame;
    window.frameCount = 0;
    window.requestAnimationFrame = (run) => ++window.frameCount && request(run);
  });
  const framesIn = async (milliseconds) => {
    const before = await page.evaluate(() => window.frameCount);
    await page.clock.runFor(milliseconds);
    return (await page.evaluate(() => window.frameCount)) - before;
  };
  await framesIn(10_000);
  expect(await framesIn(5000)).toBe(0);
  await press(page, "Space");
  expect(await framesIn(200)).toBeGreaterThan(0);
});

test("sound starts with the first key, and mute silences it for good", async ({ page }) => {
  await page.addInitScript(() => {
    window.contexts = [];
    window.peak = 0;
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (to) {
      if (to instanceof AudioDestinationNode) {
        window.contexts.push(this.context);
        const meter = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
        const samples = new Float32Array(meter.fftSize);
        window.loudness = () => {
          meter.getFloatTimeDomainData(samples);
          return samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
        };
      }
      return connect.call(this, to);
    };
    localStorage["curio.ambience"] = "0";
    // Playwright's own calls into the page count as gestures.
    const userActivation = { hasBeenActive: false };
    Object.defineProperty(navigator, "userActivation", { value: userActivation });
    addEventListener("keydown", () => Object.assign(userActivation, { hasBeenActive: true }), true);
  });
  const loudness = () => page.evaluate(() => window.loudness());
  await play(page, "garden?seed=1");
  expect(await page.evaluate(() => window.contexts.length)).toBe(0);
  await expect.poll(() => press(page, "ArrowUp").then(loudness)).toBeGreaterThan(0.02);
  await press(page, "m");
  await expect.poll(() => press(page, "ArrowUp").then(loudness)).toBeLessThan(0.001);
  await reload(page);
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
});

test("sound rests in a hidden tab, one change at a time, even after its game is left", async ({ page }) => {
  await page.addInitScript(() => {
    window.mostChanges = 0;
    let changes = 0;
    for (const name of ["suspend", "resume"]) {
      const change = AudioContext.prototype[name];
      AudioContext.prototype[name] = function () {
        window.context = this;
        window.mostChanges = Math.max(window.mostChanges, ++changes);
        return change.call(this).finally(() => --changes);
      };
    }
    window.isSettled = () => changes === 0;
  });
  const hide = (...turns) =>
    page.evaluate((turns) => {
      for (const value of turns) {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }
    }, turns);
  const state = () => page.evaluate(() => window.isSettled() && window.context?.state);
  await play(page, "garden?seed=1");
  await press(page, "ArrowUp");
  await hide(true, false, true);
  await expect.poll(state).toBe("suspended");
  await page.evaluate(() => location.assign("#/"));
  await page.locator("main.menu").waitFor();
  await hide(false);
  await expect.poll(state).toBe("running");
  expect(await page.evaluate(() => window.mostChanges)).toBe(1);
});

test("the full-screen button goes there and back", async ({ page }) => {
  await play(page, "garden?seed=1");
  for (const expected of [true, false]) {
    await button(page, "Full screen").click();
    await expect.poll(() => page.evaluate(() => !!document.fullscreenElement)).toBe(expected);
  }
});

for (const { id } of CATALOGUE) {
  test(`${id}: no screen has an accessibility violation`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const check = async () => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    for (const [route, landmark] of [
      ["./", ".card"],
      [`${id}/`, ".about"],
      [`#/new/${id}`, "main:not(.message, .menu)"],
      [`#/start/${id}`, ".opening"],
      [`#/play/${id}?seed=1`, ".play"],
    ]) {
      await page.goto(route);
      await page.locator(landmark).first().waitFor();
      await check();
    }
    for (const key of ["p", "F1"]) await press(page, key).then(check);
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    for (const [width, height] of [
      [390, 844],
      [844, 390],
      [360, 640],
    ]) {
      test(`${id}: at ${width}×${height} nothing scrolls, and every button is whole and large`, async ({
        page,
      }) => {
        await page.setViewportSize({ width, height });
        await play(page, `${id}?seed=1`);
        const faults = await page.evaluate(() => {
          const shown = [...document.querySelectorAll(".bar > :is(a, button), .panel button")].filter((it) =>
            it.checkVisibility(),
          );
          const faulty = shown.filter((element) => {
            const box = element.getBoundingClientRect();
            return (
              Math.min(box.width, box.height) < 43.9 ||
              box.right > innerWidth + 0.1 ||
              box.bottom > innerHeight + 0.1
            );
          });
          const { scrollWidth, scrollHeight } = document.documentElement;
          return {
            any: shown.length > 0,
            faulty: faulty.map((it) => it.outerHTML),
            scrollWidth,
            scrollHeight,
          };
        });
        expect(faults).toEqual({ any: true, faulty: [], scrollWidth: width, scrollHeight: height });
      });
    }
  });
}
