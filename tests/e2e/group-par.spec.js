// Group Puzzle's medals, its generated levels, and the workshop's search for cheap solutions.

import { asFile, elsewhere, ending, finish, pick, sharedBy } from "./support/arcade.js";
import { card } from "./support/front.js";
import { addMove, draft, runToVerdict } from "./support/programs.js";
import { THREE_SHEETS } from "./support/sheets.js";
import { backUp, merge, records } from "./support/storage.js";
import { button, choose, expect, link, play, press, ready, summary, test, view } from "./support/test.js";
import { drafts } from "./support/workshop.js";

const medal = (within, name) => within.getByRole("img", { name, exact: true });

test("a medal is shown on the victory, kept through a merge, and only ringed after hints", async ({
  page,
  browser,
  baseURL,
}) => {
  await play(page, "group?level=1");
  await addMove(page, 1);
  await runToVerdict(page);
  const { par, par_ticks } = await view(page);
  await expect(ending(page)).toContainText(`2 piecespar ${par}`);
  await expect(ending(page)).toContainText(`par ${(par_ticks / 60).toFixed(2)} s`);
  await expect(medal(ending(page), "Pieces medal, earned")).toBeVisible();

  await play(page, "group?level=2");
  await press(page, "i", "Escape");
  await finish(page);
  const helped = await ending(page)
    .getByRole("img", { name: /earned with help/ })
    .count();
  expect(helped).toBeGreaterThan(0);
  const { text: backup } = await backUp(page);
  await elsewhere(browser, baseURL, async (other) => {
    await merge(other, backup);
    await records(other, "group");
    await expect(medal(other.getByRole("link", { name: /Pothole/ }), "Pieces medal, earned")).toBeVisible();
    await expect(other.getByRole("listitem").filter({ hasText: "First steps" })).toContainText("Not yet");
    await other.goto("#/new/group");
    const second = other.getByRole("link", { name: /Sole Heir/ });
    await expect(second.getByRole("img", { name: /earned with help/ })).toHaveCount(helped);
    await expect(other.locator(".chapter").first()).toContainText(
      /First steps\d of 33 stars · [1-3] of 48 medals/,
    );
  });
});

test("a generated level keeps its seed's own program, is challenged, and leads to another", async ({
  page,
}) => {
  await page.goto("#/new/group");
  await link(page, "Generated").click();
  await page.waitForURL(/save=/);
  await ready(page);
  const { seed } = await summary(page);
  const { par, generated } = await view(page);
  await expect(page.locator(".editor")).toContainText(`par ${par}`);
  await addMove(page, 1);
  await play(page, "group?level=generated&seed=1");
  expect(await draft(page)).toEqual([]);
  await play(page, `group?level=generated&seed=${seed}`);
  expect(await draft(page)).toHaveLength(1);

  await finish(page);
  await expect(ending(page)).toContainText(`Matches the par of ${par}`);
  const challenge = await sharedBy(page, "Challenge a friend");
  await choose(page, "Another");
  await page.waitForURL((url) => /save=/.test(url.hash) && !url.hash.includes(seed));
  await addMove(page, 1);
  await button(page, "Run").click();
  await page.goto("./");
  await expect(card(page, "Group Puzzle")).toContainText("Next: Level 1");

  await page.goto(new URL(challenge).hash);
  await choose(page, "Try again");
  await page.waitForURL(/save=/);
  expect([(await view(page)).generated, await draft(page)]).toEqual([generated, []]);
});

test("help with a generated level counts under every seed that picks it", async ({ page }) => {
  const helpAt = async (seed) => {
    await play(page, `group?level=generated&seed=${seed}`);
    return (await summary(page)).assisted;
  };
  expect(await helpAt(1)).toEqual([]);
  await press(page, "i", "Escape");
  expect(await helpAt(401)).toEqual(["hint"]);

  await page.goto("#/demo/group?level=generated&seed=2");
  await expect(page.getByRole("list", { name: "The program" })).toBeVisible();
  expect(await helpAt(402)).toEqual(["hint"]);
  expect(await helpAt(3)).toEqual([]);
});

test("the workshop finds a cheap solution, lets it be tried, and drops it when the rules change", async ({
  page,
}) => {
  const level = {
    ...THREE_SHEETS,
    sheets: THREE_SHEETS.sheets.slice(0, 1),
    goals: [{ text: "Get home", save: 1 }],
  };
  await page.goto("#/workshop");
  await pick(page, "Import a file", asFile("level.json", JSON.stringify(level)));
  await button(page, "Goals").click();
  await button(page, "Look for cheap solutions").click();
  const solver = page.getByRole("region", { name: "Cheap solutions" });
  await expect(solver).toContainText(/Met by 2 pieces.*without thinking.*When/);
  await button(page, "Cancel").click();
  await expect.poll(() => page.workers().length).toBe(0);

  await button(page, "Try it").click();
  await ready(page);
  await runToVerdict(page);
  await choose(page, "Back to building");
  expect((await drafts(page))[0].goals[0].solution).toBeUndefined();
  await button(page, "Goals").click();
  await page.getByLabel("In words").fill("Roll along");
  await expect(solver).toContainText(/Roll along.*Met by 2 pieces/);
  await page.getByLabel("Within, s").fill("1");
  await expect(solver).toContainText("no longer holds");
  await expect(button(page, "Try it")).toBeHidden();
});

test("the workshop's solver is help on a campaign level that it gives away", async ({ page }) => {
  await page.goto("#/workshop");
  await page.getByRole("button", { name: /Pothole/ }).click();
  await button(page, "Goals").click();
  await button(page, "Look for cheap solutions").click();
  await button(page, "Try it").first().waitFor();
  await play(page, "group?level=1");
  expect((await summary(page)).assisted).toEqual(["hint"]);
});
