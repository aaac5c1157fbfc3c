// The menu: what it shows, what one tap on it does, and its clips and type.

import { finish, resign } from "./support/arcade.js";
import { DESKTOP, PHONE } from "./support/browser.js";
import { card, optionsFold } from "./support/front.js";
import { addMove } from "./support/programs.js";
import { button, CATALOGUE, expect, hash, link, play, press, ready, test, view } from "./support/test.js";

const options = (page) => page.evaluate(() => window.curio.game.options());
const story = (page) => page.getByRole("region", { name: "Story" });

/** A first input in each game, and what shows that it was taken. */
const FIRST_INPUTS = {
  group: async (page) => {
    await button(page, "Add a trigger").click();
    await expect(page.getByLabel("Event")).toBeVisible();
  },
  garden: async (page) => {
    await press(page, "Space");
    expect((await view(page)).steps).toBe(1);
  },
  swamp: async (page) => {
    // The swamp is turned to fit an upright phone.
    await press(page, page.viewportSize().width < 500 ? "ArrowDown" : "ArrowRight");
    expect((await view(page)).steps).toBe(1);
  },
  stickster: async (page) => {
    await page.keyboard.down("Space");
    await expect.poll(async () => (await view(page)).me.dots).toBeLessThan(6);
  },
  picoteras: async (page) => {
    const { energy } = await view(page);
    await page.keyboard.down("ArrowUp");
    await expect.poll(async () => (await view(page)).energy).toBeLessThan(energy);
  },
};

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test.describe(`on a ${name}`, () => {
    test.use({ ...device, reducedMotion: "reduce" });

    test("all five games are whole on the first screen, Group Puzzle first", async ({ page }) => {
      const expectAllInView = async () => {
        await expect(page.getByRole("article")).toHaveCount(5);
        for (const each of await page.getByRole("article").all())
          await expect(each).toBeInViewport({ ratio: 1 });
      };
      await page.goto("./");
      await expect(page.getByRole("article").first()).toHaveAccessibleName("Group Puzzle");
      await expectAllInView();

      // A returning player is also reminded to make a backup.
      await play(page, "garden?seed=1");
      await resign(page);
      await page.goto("#/");
      await expect(button(page, "Back up now")).toBeVisible();
      await expectAllInView();
    });

    for (const { id, title } of CATALOGUE) {
      test(`${id}: one tap on its picture starts its lesson, which takes input under the story`, async ({
        page,
      }) => {
        await page.goto("./");
        const { x, y, width, height } = await card(page, title).locator(".art").boundingBox();
        const middle = [x + width / 2, y + height / 2];
        await (device.hasTouch ? page.touchscreen.tap(...middle) : page.mouse.click(...middle));
        await ready(page);
        expect(await options(page)).toMatchObject(id === "group" ? { level: 1 } : { lesson: true });
        await expect(story(page).locator("p")).toHaveCount(3);
        await expect(page.locator("[data-settling]")).toHaveCount(0);
        // This fails if anything is drawn over it.
        await story(page).locator("p").last().click({ trial: true });
        await FIRST_INPUTS[id](page);
        await expect(story(page)).toHaveCount(0);
      });
    }
  });
}

test("a press on the story clears it and moves nothing, and a resumed game is not told it again", async ({
  page,
}) => {
  await play(page, "garden?lesson=true&seed=1");
  const before = await hash(page);
  await button(page, "Skip the story").click();
  await expect(story(page)).toHaveCount(0);
  expect(await hash(page)).toBe(before);
  await press(page, "Space");
  expect((await view(page)).steps).toBe(1);
  await page.reload();
  await ready(page);
  await expect(story(page)).toHaveCount(0);
});

test("a card follows the player from the lesson, by where they left off, to the puzzles and the full game", async ({
  page,
}) => {
  const garden = card(page, "Crystal Garden");
  await play(page, "garden?lesson=true&difficulty=gentle&seed=2");
  await page.evaluate(({ game } = window.curio) => [1, 2, 3, 4].map(() => game.step(game.suggest())));
  const left = await hash(page);
  await page.goto("#/");
  await expect(garden).toContainText("Unfinished: the lesson");
  await expect(button(page, "Back up now")).toHaveCount(0);
  await link(garden, "Continue").click();
  await ready(page);
  expect(await hash(page)).toBe(left);

  await finish(page);
  await page.goto("#/");
  await expect(garden).toContainText("Next: Puzzle 1 · First light");
  await expect(garden).toContainText("1 win in 1 game");

  await play(page, "garden?difficulty=gentle&seed=1");
  await finish(page);
  await page.goto("#/");
  await expect(garden).toContainText("Next: Classic difficulty");
  await link(garden, "Play").click();
  await page.waitForURL(/save=/);
  expect(await options(page)).toMatchObject({ difficulty: "classic", lesson: false });
});

test("the Stickster's lesson has no ending, and is left behind once it has no more to teach", async ({
  page,
}) => {
  await play(page, "stickster?lesson=true&seed=1");
  await page.evaluate(() => {
    const bare = window.curio.game.valueOf();
    while (bare.panel().note) bare.step(bare.suggest());
  });
  expect((await view(page)).round).toBe(1);
  await press(page, "p");
  await page.goto("#/");
  await link(card(page, "Scream of the Stickster"), "Play").click();
  await page.waitForURL(/save=/);
  expect(await options(page)).toMatchObject({ mode: "skirmish" });
});

test("the picker's Classic is Classic after any game, and Begin keeps that game's options", async ({
  page,
}) => {
  await play(page, "garden?difficulty=gentle&players=2&seed=1");
  await press(page, "Space");
  await page.goto("#/new/garden");
  await expect(link(page, "Classic")).toHaveAttribute("href", "#/play/garden?mode=classic");
  await optionsFold(page).click();
  await expect(link(page, "Classic")).toHaveAttribute(
    "href",
    "#/play/garden?mode=classic&difficulty=gentle&players=2",
  );
  await page.getByRole("radio", { name: "Classic" }).check();
  await expect(link(page, "Lesson")).toHaveAttribute(
    "href",
    "#/play/garden?difficulty=classic&players=1&lesson=true",
  );
  await button(page, "Begin").click();
  await page.waitForURL(/save=/);
  expect(await options(page)).toEqual({ mode: "classic", difficulty: "classic", players: 2, lesson: false });
});

test("after a level is won, the card and the game's own page both lead to the next", async ({ page }) => {
  await play(page, "group?level=3");
  await addMove(page, 1);
  await finish(page);
  await page.keyboard.press("Escape");
  await page.goto("#/");
  await expect(card(page, "Group Puzzle")).toContainText(/Next: Level 4 · Anthill\d of 97 stars/);
  await page.goto("group/");
  await link(page, "Play").click();
  await ready(page);
  expect(await options(page)).toMatchObject({ level: 4 });
  await page.goBack();
  await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
});

test("the cards come alive after the menu is shown, with no wasm and nothing from another host", async ({
  page,
  baseURL,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.addInitScript(() => {
    const ask = fetch;
    window.cardsAtEachClip = [];
    window.fetch = (url, manner) => {
      if (url.endsWith(".mp4")) window.cardsAtEachClip.push(document.querySelectorAll(".card").length);
      return ask(url, manner);
    };
  });
  await page.goto("./");
  const moving = () =>
    page.locator("video").evaluateAll((all) => all.filter((it) => it.currentTime > 0.2).length);
  await expect.poll(moving).toBe(5);
  expect(await page.evaluate(() => window.cardsAtEachClip)).toEqual([5, 5, 5, 5, 5]);
  expect(
    asked.filter((url) => url.endsWith(".wasm") || !(url.startsWith(baseURL) || url.startsWith("blob:"))),
  ).toEqual([]);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator("video")).toHaveCount(0);
  asked.length = 0;
  await page.reload({ waitUntil: "networkidle" });
  expect(asked.filter((url) => url.endsWith(".mp4"))).toEqual([]);
});

test("a clip that does not arrive leaves its poster, and the others play", async ({ page }) => {
  await page.route("**/group.mp4", (route) => route.abort());
  await page.route("**/swamp.mp4", (route) => route.fulfill({ body: "no film" }));
  await page.goto("./");
  await expect(page.locator("video.playing")).toHaveCount(3);
  await expect(card(page, "Group Puzzle").locator("img")).toBeVisible();
});

test("every picture in every picker is there", async ({ page }) => {
  for (const { id } of CATALOGUE) {
    await page.goto(`#/new/${id}`);
    const pictures = page.locator(`[data-game=${id}] .way img`);
    await expect(pictures.nth(3)).toBeVisible();
    await pictures.evaluateAll((all) => Promise.all(all.map((it) => it.decode())));
  }
});

test.describe("type", () => {
  for (const [route, landmark] of [
    ["./", ".card"],
    ["#/new/garden", ".way"],
    ["#/play/picoteras?seed=1", ".play"],
    ["stickster/", ".about"],
  ]) {
    test(`nothing shifts on ${route} when the fonts come last`, async ({ page }) => {
      await page.route("**/*.woff2", (font) => setTimeout(() => font.continue(), 900));
      await page.goto(route, { waitUntil: "networkidle" });
      await page.locator(landmark).first().waitFor();
      const shifts = await page.evaluate(async () => {
        await document.fonts.ready;
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        return observer.takeRecords().map(({ sources }) => sources.map(({ node }) => node?.textContent));
      });
      expect(shifts).toEqual([]);
    });
  }

  for (const { id } of CATALOGUE) {
    test(`${id}: the canvas writes only in our own fonts, and none before it has come`, async ({ page }) => {
      await page.route("**/*.woff2", (font) => setTimeout(() => font.continue(), 300));
      await page.addInitScript(() => {
        window.written = {};
        for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
          const write = prototype.fillText;
          prototype.fillText = function (...given) {
            const isOurs = [...document.fonts].some(({ family }) =>
              this.font.includes(family.replaceAll('"', "")),
            );
            window.written[this.font] ??= isOurs && document.fonts.check(this.font);
            write.apply(this, given);
          };
        }
      });
      await play(page, `${id}?seed=1`);
      const written = Object.entries(await page.evaluate(() => window.written));
      expect(written.length).toBeGreaterThan(0);
      expect(written.filter(([, isReady]) => !isReady)).toEqual([]);
    });
  }

  test("the site plays in the device's own fonts if ours do not come", async ({ page }) => {
    await page.route("**/*.woff2", () => {});
    await page.goto("./", { waitUntil: "commit" });
    await link(card(page, "Scream of the Stickster"), "Play").click();
    await ready(page);
    await expect(story(page)).toBeVisible();
  });
});
