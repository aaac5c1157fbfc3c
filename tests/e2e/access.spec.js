// Playing by ear, and by keyboard alone.

import { expectAccessible } from "./support/arcade.js";
import { PHONE } from "./support/browser.js";
import { playGarden, playSwamp } from "./support/listeners.js";
import { button, CATALOGUE, expect, play, press, ready, summary, test, view } from "./support/test.js";

/** Hears what a screen reader would: each line that joins the live log. */
async function listen(page, link) {
  await play(page, link);
  const log = page.getByRole("log", { name: "Announcements" });
  await expect(log).not.toBeEmpty();
  await log.evaluate((log) => {
    const listen = () => {
      window.heard = new Promise((hear) => {
        window.hear = hear;
      });
    };
    listen();
    new MutationObserver(() => window.hear(log.lastChild.textContent)).observe(log, { childList: true });
    window.nextLine = () => window.heard.finally(listen);
  });
  const next = () => page.evaluate(() => window.nextLine());
  return { opening: await log.textContent(), next, ask: (key) => press(page, key).then(next) };
}

test.use({ reducedMotion: "reduce" });

test("Crystal Garden is won, unassisted, from its announcements alone", async ({ page }) => {
  const { ask, opening } = await listen(page, "garden?seed=23&difficulty=classic");
  await expect(page.getByRole("application", { name: "Crystal Garden: the board" })).toBeFocused();
  await playGarden(ask, opening);
  await expect(page.getByRole("dialog", { name: "The garden shines" })).toBeVisible();
  expect((await summary(page)).assisted).toEqual([]);
});

test("Ghost in the Swamp is won, unassisted, from its announcements alone", async ({ page }) => {
  const { ask, opening } = await listen(page, "swamp?seed=573");
  await playSwamp(ask, opening);
  await expect(page.getByRole("dialog", { name: "Safe harbor" })).toBeVisible();
  expect((await summary(page)).assisted).toEqual([]);
});

for (const id of ["garden", "swamp"]) {
  test(`${id}: questions, refusals and undo are announced, and reading costs no turn`, async ({ page }) => {
    const { ask, opening } = await listen(page, `${id}?seed=1`);
    const status = await ask("Digit1");
    expect(await ask("Digit1")).toBe(status);
    await expect(page.locator(".note")).toHaveText(status);
    expect(await ask("c")).toMatch(/^Reading cursor, until C\..*Row \d+, column \d+\.$/);
    expect(await ask("Shift+ArrowDown")).toMatch(/^Looking down: .*the edge\.$/);
    for (const key of ["ArrowRight", "o", "Digit2", "Digit3", "Digit4", "c"]) await ask(key);
    expect(await ask("r")).toBe(opening);
    expect((await view(page)).steps).toBe(0);
    await expectAccessible(page);

    expect(await ask(id === "garden" ? "ArrowUp" : "Shift+ArrowUp")).toMatch(
      /edge of the Garden|no power to use/,
    );
    const [, way] = /Steps?:? (up|down|left|right)/.exec(opening);
    await ask(`Arrow${way[0].toUpperCase()}${way.slice(1)}`);
    expect(await ask("u")).toBe(opening);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the swamp is read as it lies on the screen, by buttons that need no keys", async ({ page }) => {
    const { next, opening } = await listen(page, "swamp?seed=1");
    const [row, column] = /row (\d+), column (\d+)/.exec(opening).slice(1).map(Number);
    const [, way] = /Steps: (\w+)/.exec(opening);
    await button(page, `Step ${way}`).tap();
    const [down, across] = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] }[way];
    expect(await next()).toContain(`row ${row + down}, column ${column + across}.`);
    await button(page, "Read the status").dispatchEvent("click");
    expect(await next()).toContain("Harbors lit: 1");
  });
});

/** Tabs to every control, and names each control that was missed, or that had the focus without showing it. */
async function walkByTab(page) {
  await page.evaluate(() => {
    const root = document.querySelector("dialog:modal") ?? document.getElementById("page");
    const stops = [
      ...root.querySelectorAll("a[href], button, input, select, textarea, canvas[tabindex]"),
    ].filter(
      (it) =>
        it.tabIndex >= 0 &&
        !it.matches(":disabled, [type=radio]:not(:checked)") &&
        it.checkVisibility({ visibilityProperty: true }),
    );
    window.unshown = new Set(stops);
  });
  const stops = await page.evaluate(() => window.unshown.size);
  expect(stops).toBeGreaterThan(0);
  // Back first and then forward, since tabbing out of the page would pause a game.
  const nextKey = () =>
    page.evaluate(() => {
      const [wanted, focused] = [window.unshown.values().next().value, document.activeElement];
      if (!wanted) return null;
      return focused.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab";
    });
  for (let [presses, key] = [0, await nextKey()]; key && presses < 2 * stops + 8; presses += 1) {
    await press(page, key);
    await page.evaluate(() => {
      const focused = document.activeElement;
      const isRinged = (it) => it && getComputedStyle(it).outlineStyle !== "none";
      const { top, bottom } = focused.getBoundingClientRect();
      const ringed = [focused, focused.parentElement].some(isRinged);
      if (ringed && bottom > 0 && top < innerHeight) window.unshown.delete(focused);
    });
    key = await nextKey();
  }
  expect(await page.evaluate(() => [...window.unshown].map((it) => it.outerHTML)), page.url()).toEqual([]);
}

for (const { id } of CATALOGUE) {
  test(`${id}: Tab reaches every control of every screen, and shows it`, async ({ page }) => {
    for (const [route, landmark] of [
      [`#/new/${id}`, "main:not(.message)"],
      [`#/records/${id}`, "main:not(.message)"],
      [`#/demo/${id}`, ".replay-page"],
      [`#/play/${id}?seed=1`, ".play"],
    ]) {
      await page.goto("about:blank");
      await page.goto(route, { waitUntil: "networkidle" });
      await page.locator(landmark).waitFor();
      if (landmark === ".replay-page") await press(page, "p");
      await walkByTab(page);
    }
    for (const key of ["p", "F1"]) await press(page, key).then(() => walkByTab(page));
  });
}

test("Tab reaches every control of the menu, the settings and the workshop, and shows it", async ({
  page,
}) => {
  await page.goto("./");
  await button(page, "Settings").waitFor();
  await walkByTab(page);
  await button(page, "Settings").press("Enter");
  await page.getByRole("dialog").waitFor();
  await walkByTab(page);
  await page.goto("#/workshop");
  const pothole = page.getByRole("button", { name: /Pothole/ });
  await pothole.waitFor();
  await walkByTab(page);
  await pothole.press("Enter");
  for (const tab of ["Level", "Units", "Pieces", "Goals"])
    await button(page, tab)
      .press("Enter")
      .then(() => walkByTab(page));
  await button(page, "Test").press("Enter");
  await ready(page);
  await button(page, "Add a trigger").press("Enter");
  await walkByTab(page);
});
