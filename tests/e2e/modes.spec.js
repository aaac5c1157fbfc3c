// The shell builds the mode picker, the stage list and their progress from a game's description alone.

import { ending, expectAccessible, finish, fixture, pick } from "./support/arcade.js";
import { optionsFold } from "./support/front.js";
import { addRace } from "./support/race.js";
import { backupOf, merge, result } from "./support/storage.js";
import { button, expect, link, offered, play, ready, summary, test } from "./support/test.js";

test.beforeEach(({ context }) => addRace(context));

const modes = (page) => page.getByRole("navigation", { name: "Modes" }).getByRole("link");
const stage = (page, name) => page.getByRole("link", { name });
const options = (page) => page.evaluate(() => window.curio.game.options());

/** In one go, since the clock of a sprint runs from its first frame. */
async function win(page) {
  await ready(page);
  await finish(page);
  return (await summary(page)).steps;
}

test("each mode shows its own options or stages, and the last one played is offered next time", async ({
  page,
}) => {
  await page.goto("#/new/race");
  await expect(modes(page)).toContainText(["Classic", "Sprint", "Daily", "Watch a demo"]);
  await expect(link(page, "Classic")).toBeFocused();
  await optionsFold(page).click();
  await expectAccessible(page);
  await page.getByRole("radio", { name: "2" }).check();
  await button(page, "Begin").click();
  await ready(page);
  expect(await options(page)).toEqual({ mode: "classic", screens: 2, wind: false });

  await page.goto("#/new/race");
  await link(page, "Sprint").click();
  await expect(page.getByRole("heading", { level: 2 })).toContainText(["Heats", "Final"]);
  await page.getByText("Sprint options").click();
  await expect(page.getByRole("group", { name: "Players" })).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Behind you" }).check();
  await stage(page, /Dash/).click();
  await win(page);
  expect(await options(page)).toEqual({ mode: "sprint", sprint: 1, wind: true });

  await page.goto("#/new/race");
  await expect(link(page, "Sprint")).toHaveAttribute("aria-current", "page");
  // The par is for still air, so a win with the wind sets no best.
  await expect(stage(page, /Dash/)).toContainText("Won · Par");
});

test("a game's short form is reached by its name, at the first stage that is not won", async ({ page }) => {
  for (const sprint of [1, 2]) {
    await page.goto("./#/");
    await page.goto("#/start/race?mode=sprint");
    await page.waitForURL(/save=/);
    await win(page);
    expect(await options(page)).toMatchObject({ mode: "sprint", sprint });
  }
});

test("a game with one mode takes its name too", async ({ page }) => {
  await play(page, "garden?mode=classic&seed=1");
  expect((await summary(page)).seed).toBe("1");
});

test("a win gives a star and a best beside the par, and opens the next stage", async ({ page }) => {
  await page.goto("#/new/race?mode=sprint");
  await expect(stage(page, /Dash/)).toBeFocused();
  await expect(stage(page, /Dash/)).toContainText("Next up · Par: 10 ticks");
  await expect(stage(page, /Straight/)).toBeDisabled();
  await stage(page, /Dash/).click();
  const ticks = await win(page);
  await expect(ending(page).getByRole("link").first()).toHaveText("Next sprint");
  await page.keyboard.press("Escape");
  await link(page, "All sprints").click();

  await expect(stage(page, /Dash/)).toContainText(`Best: ${ticks} ticks · Par: 10 ticks`);
  await expect(page.getByText("1 of 3 stars")).toBeVisible();
  await expect(stage(page, /Straight/)).toBeFocused();
  await expect(stage(page, /Bend/)).toBeDisabled();

  await page.goto("#/records/race");
  await expect(page.getByRole("row", { name: /Sprint · Sprint 1/ })).toContainText(`${ticks} ticks`);
  await expect(stage(page, /1 · Dash/).getByRole("img")).toHaveAccessibleName("mandatory star, earned");
});

test("a link reaches a stage that is locked, and the last stage leads to no next", async ({ page }) => {
  await play(page, "race?mode=sprint&sprint=3");
  await win(page);
  await expect(link(page, "Next sprint")).toHaveCount(0);
  await page.goto("#/new/race?mode=sprint");
  await expect(stage(page, /Bend/)).toBeEnabled();
  await expect(stage(page, /Straight/)).toBeDisabled();
});

test("a stage whose demo has been watched is won with help, and one from the bank earns no star", async ({
  page,
}) => {
  await page.goto("#/demo/race?mode=sprint&sprint=1");
  await ready(page);
  await play(page, "race?mode=sprint&sprint=1");
  await win(page);
  await page.goto("#/new/race?mode=sprint");
  await expect(stage(page, /Dash/)).toContainText("Won · Par");
  await link(page, "A sprint at random").click();
  await win(page);
  expect((await options(page)).sprint).toBe(0);
  await page.goto("#/new/race?mode=sprint");
  await expect(page.getByText("1 of 3 stars")).toBeVisible();
});

test("a best from before an option was added stays in one list with those since", async ({ page }) => {
  await page.goto("#/records/race");
  const old = result("old", {
    game: "race",
    rules: 2,
    options: { screens: 1 },
    value: 2400,
    verdict: "Home",
  });
  await merge(page, backupOf({ results: [{ result: old }] }));
  await play(page, "race?seed=5");
  await win(page);
  await expect(ending(page)).toContainText("Your best is 2,400 metres.");
  await page.goto("#/records/race");
  await expect(page.locator(".bests tbody tr")).toHaveText([/Classic · Players 1.*2,400 metres/]);
  await expect(page.locator(".recent li b")).toHaveText(["2,400 metres", "2,400 metres"]);
});

test("a record and a challenge of revision 1 are played by their own rules", async ({ page }) => {
  await page.goto("#/records/race");
  await pick(page, "Open a record", fixture("race"));
  await ready(page);
  await page.keyboard.press("End");
  await expect(page.getByRole("status").filter({ hasText: "Home" })).toContainText("3,000 metres");
  await expect(page.locator(".astray")).toBeEmpty();

  await page.goto("#/challenge/race?seed=1&screens=1&rules=1&beat=won_3000&v=1");
  await button(page, "Accept").click();
  await page.waitForURL(/save=/);
  await win(page);
  await expect(ending(page)).toContainText("You tied with your friend");
  await expect(await offered(page, "Play it again")).toHaveAttribute("href", /&rules=1&beat=won_3000/);
  await expect(link(page, "Play again")).not.toHaveAttribute("href", /rules/);
  expect(page.url()).toContain("&rules=1&save=");
});
