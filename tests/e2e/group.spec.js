import { readFileSync } from "node:fs";
import { downloaded, drop } from "./support/arcade.js";
import { PHONE } from "./support/browser.js";
import { add, addMove, draft, earlierPrograms, MOVE_RIGHT, trigger } from "./support/programs.js";
import { button, choose, expect, link, play, press, reload, summary, test, view } from "./support/test.js";

const FASTEST = ["]", "]", "]"];

test("a program built by clicks wins, and its star and itself survive a reload", async ({ page }) => {
  await page.goto("./");
  await link(page.getByRole("article", { name: "Group Puzzle" }), "Levels").click();
  await page.getByRole("link", { name: /Traffic Lights/ }).click();
  await addMove(page, 1);
  await button(page, "Add a trigger").click();
  await trigger(page, 2).getByLabel("Event").selectOption("zone_entered");
  await add(trigger(page, 2), "+ if", "Zone");
  await button(page, "Duplicate trigger 2").click();
  await add(trigger(page, 2), "+ do", "Jump");
  await trigger(page, 3).getByLabel("Zone colour").selectOption("blue");
  await add(trigger(page, 3), "+ do", "Switch direction");
  const written = await draft(page);

  await button(page, "Run").click();
  await press(page, ...FASTEST);
  await expect(trigger(page, 2).getByLabel("Event")).toBeDisabled();
  await expect(page.getByRole("dialog", { name: "Level solved" })).toBeVisible({ timeout: 60_000 });
  await choose(page, "Keep watching");
  await expect(page.getByText("This run is over.")).toBeVisible({ timeout: 60_000 });
  await expect(trigger(page, 3)).toContainText("ran 6×");

  await page.goto("#/new/group");
  await page.reload();
  const level = page.getByRole("link", { name: /Traffic Lights/ });
  await expect(level.getByRole("img", { name: /star, earned/ })).toHaveCount(2);
  await expect(level).toContainText("Best: 8 pieces");
  await level.click();
  await expect(trigger(page, 3).getByLabel("Zone colour")).toHaveValue("blue");
  expect(await draft(page)).toEqual(written);
});

test("the first level is walked through by keyboard alone", async ({ page }) => {
  const tabTo = async (control) => {
    while (!(await control.evaluate((element) => element.matches(":focus")))) await press(page, "Tab");
    await press(page, "Enter");
  };
  await play(page, "group?level=1");
  await expect(page.locator(".note")).toContainText("Add a trigger");
  await tabTo(button(page, "Add a trigger"));
  await expect(page.locator(".note")).toContainText("pick Move");
  await tabTo(button(page, "+ do"));
  await tabTo(page.getByRole("button", { name: /^Move Rolls/ }));
  await expect(page.getByLabel("Move direction")).toBeFocused();
  await press(page, "ArrowDown");
  expect((await draft(page))[0].actions[0].direction).toBe("left");
  await press(page, "Tab", "u", "r", ...FASTEST);
  await expect(page.getByRole("dialog", { name: "Level solved" })).toBeVisible({ timeout: 60_000 });
  await link(page.getByRole("dialog"), "Next level").press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Sole Heir");
});

test("pieces are reordered, removed and brought back, and what is forbidden says why", async ({ page }) => {
  await play(page, "group?level=9");
  await addMove(page, 1);
  await button(trigger(page, 1), "+ do").click();
  await expect(page.getByRole("button", { name: /^Dash.*cannot go in a Loop/ })).toBeDisabled();
  await press(page, "Escape");
  await expect(page.locator(".tray, dialog")).toHaveCount(0);
  await trigger(page, 1).getByLabel("Event").selectOption("timer");
  await add(trigger(page, 1), "+ do", "Dash");
  await expect(page.getByRole("option", { name: /not with Dash/ })).toBeDisabled();

  await page.getByLabel("Timer period").fill("99");
  await press(page, "Enter");
  await expect(page.getByRole("alert")).toContainText("Timer period: “99” must be from 0.1 to 30");
  await page.getByLabel("Timer period").fill("2.5");
  await button(page, "Duplicate trigger 1").click();
  await expect(trigger(page, 2)).toContainText("This never runs, since trigger 1");
  await button(trigger(page, 2), "Move action Dash up").click();
  await button(page, "Move trigger 2 up").click();
  await button(trigger(page, 2), "Remove action Move").click();
  const shape = async () =>
    (await draft(page)).map(({ period, actions }) => `${period} ${actions.map(({ type }) => type)}`);
  expect(await shape()).toEqual(["2.5 dash,move", "2.5 dash"]);
  await button(page, "Remove trigger 1").click();
  await press(page, "Control+z", "Control+z", "Control+y");
  expect(await shape()).toEqual(["2.5 dash,move", "2.5 dash"]);
});

test("a program is exported and imported, and a bad file loses nothing", async ({ page }) => {
  const offer = (text, encoding) =>
    page.locator("[type=file]").setInputFiles({
      name: "mine.json",
      mimeType: "application/json",
      buffer: Buffer.from(text, encoding),
    });
  await play(page, "group?level=6");
  await addMove(page, 1);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  const exported = readFileSync(await download.path(), "utf8");

  await play(page, "group?level=2");
  await offer(`\ufeff${exported.replaceAll("\n", "\r\n")}`, "utf16le");
  await expect.poll(() => draft(page)).toEqual([MOVE_RIGHT]);
  for (const [text, words] of [
    [
      exported.replace("right", "<b>up</b>"),
      /mine.json: Card 1, action 1.*"<b>up<\/b>" is not one of left, right/,
    ],
    [exported.replace("loop", "signal"), /does not offer Signal/],
    [exported.padEnd(2 ** 20 + 1), /limit of 1 MB/],
  ]) {
    await offer(text);
    await expect(page.getByRole("alert")).toContainText(words);
  }
  expect(await draft(page)).toEqual([MOVE_RIGHT]);
});

test("a run is held, stepped, paused, and resumed paused after a reload", async ({ page }) => {
  await play(page, "group?level=4");
  await addMove(page, 1);
  await press(page, "r");
  await expect.poll(async () => (await view(page)).tick).toBeGreaterThan(5);
  await press(page, "Space");
  const { tick } = await view(page);
  await press(page, "t", "t");
  await expect.poll(async () => (await view(page)).tick).toBe(tick + 2);
  await press(page, "Escape");
  const menu = page.getByRole("dialog", { name: "Paused" });
  await expect(menu.locator(".button")).toContainText([
    "Resume",
    "Edit the program",
    "Restart",
    "Levels",
    "All games",
  ]);
  await reload(page);
  await expect(menu).toBeVisible();
  expect((await view(page)).tick).toBe(tick + 2);
  await button(menu, "Edit the program").click();
  await expect(trigger(page, 1).getByLabel("Event")).toBeEnabled();
});

test("defeat ignores Escape, and keeps a blue star that was met", async ({ page }) => {
  await play(page, "group?level=2");
  await addMove(page, 1);
  await press(page, "r", ...FASTEST);
  const defeat = page.getByRole("dialog", { name: "Too many came home" });
  await expect(defeat).toContainText("its star is yours to keep", { timeout: 60_000 });
  await press(page, "Escape", "Escape", "p");
  await expect(defeat.getByText("Keep watching")).toHaveCount(0);
  await link(defeat, "Levels").click();
  const stars = page.getByRole("link", { name: /Sole Heir/ }).getByRole("img", { name: /star/ });
  await expect(stars.first()).toHaveAccessibleName("mandatory star, not earned");
  await expect(stars.last()).toHaveAccessibleName("optional star, earned");
});

test("the hint key does nothing behind another dialog", async ({ page }) => {
  await play(page, "group?level=14");
  await button(page, "Pause").click();
  await press(page, "i");
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
  expect((await summary(page)).assisted).toEqual([]);
});

test("a complaint about a file that came during a run goes when the run does", async ({ page }) => {
  await play(page, "group?level=4");
  await addMove(page, 1);
  await press(page, "r", "Space");
  await drop(page, "roll.json", JSON.stringify({ version: 1, triggers: [MOVE_RIGHT] }));
  await expect(page.locator(".editor .problem")).toContainText("roll.json");
  await press(page, "e");
  await expect(page.locator(".editor .problem")).toBeEmpty();
});

test("hints come in two steps, then a solution that sets the group's size", async ({ page }) => {
  await play(page, "group?level=14");
  await expect(page.getByRole("list", { name: "Goals" })).toContainText("ruled out: the group is too large");
  await press(page, "i");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(1);
  await button(page, "Another hint").click();
  await page.getByRole("button", { name: /solution: Five, in a group of 8/ }).click();
  await expect(page.getByLabel("Units in the group")).toHaveValue("8");
  await expect(trigger(page, 2)).toContainText("freeze solid");
  expect((await summary(page)).assisted).toEqual(["hint"]);
});

test("two tabs on one level share its program, and an unreadable one is set aside", async ({
  page,
  context,
}) => {
  await play(page, "group?level=3");
  const other = await context.newPage();
  await play(other, "group?level=3");
  await addMove(other, 1);
  await expect.poll(() => draft(page)).toEqual([MOVE_RIGHT]);

  await page.evaluate(() =>
    localStorage.setItem("curio.group.program.parting", '{"version":9,"triggers":[]}'),
  );
  await play(page, "group?level=10");
  await expect(page.locator("#notices")).toContainText("newer release");
  await addMove(page, 1);
  const earlier = await earlierPrograms(page);
  expect((await downloaded(page, button(earlier, "Download"))).text).toBe('{"version":9,"triggers":[]}');
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the level stays in view above the editor, and is won by touch", async ({ page }) => {
    await play(page, "group?level=1");
    for (const number of [1, 2, 3]) await addMove(page, number, "tap");
    await expect(page.locator("canvas")).toBeInViewport({ ratio: 1 });
    await button(page, "Run").tap();
    for (const _ of FASTEST) await button(page, "Faster").tap();
    await expect(page.getByRole("dialog", { name: "Level solved" })).toBeInViewport({
      ratio: 1,
      timeout: 60_000,
    });
    await expect(button(page, "Watch replay")).toBeHidden();
    await button(page, "More").tap();
    await expect(button(page, "Watch replay")).toBeInViewport({ ratio: 1 });
  });

  test("a level names its extra pieces, and a tapped unit is followed close up and inspected", async ({
    page,
  }) => {
    await play(page, "group?level=14");
    await expect(page.locator(".extra-pieces li")).toContainText(["Zone", "Freeze"]);
    await addMove(page, 1, "tap");
    await button(page, "Run").tap();
    await button(page, "Hold").tap();
    await button(page, "Tick").tap();
    await expect.poll(async () => (await view(page)).units.length).toBeGreaterThan(0);
    const [{ units, level }, box] = [await view(page), await page.locator("canvas").boundingBox()];
    const [left, bottom, width, height] = level.view;
    const scale = Math.min(box.width / width, box.height / height);
    await page.touchscreen.tap(
      box.x + box.width / 2 + (units[0].x - left - width / 2) * scale,
      box.y + box.height / 2 - (units[0].y - bottom - height / 2) * scale,
    );
    await expect(page.getByRole("region", { name: "Inspector" })).toContainText("Unit 1");
    await expect(button(page, "Close-up")).toHaveAttribute("aria-pressed", "true");
    await button(page, "Close-up").tap();
    await expect(button(page, "Close-up")).toHaveAttribute("aria-pressed", "false");
  });
});

test("a program that is dropped on a level is imported, and its win can be shared from the pause dialog", async ({
  page,
}) => {
  await play(page, "group?level=1");
  await drop(page, "roll.json", JSON.stringify({ version: 1, triggers: [MOVE_RIGHT] }));
  await expect.poll(() => draft(page)).toEqual([MOVE_RIGHT]);
  await press(page, "r", ...FASTEST);
  await choose(page, "Keep watching");
  await button(page, "Pause").click();
  await choose(page, "Share solution");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/#\/level\?d=/);
});

test("the inspector comes into view when the cards have been scrolled", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await play(page, "group?level=16");
  await page.evaluate(() => window.curio.game.step(window.curio.game.suggest()));
  await expect.poll(async () => (await view(page)).units.length).toBeGreaterThan(0);
  await button(page, "Hold").click();
  const scrolled = await page.locator(".editor").evaluate((editor) => {
    editor.scrollTo(0, 1000);
    return editor.scrollTop;
  });
  expect(scrolled).toBeGreaterThan(0);
  await press(page, "n");
  await expect(page.getByRole("region", { name: "Inspector" })).toBeInViewport({ ratio: 0.95 });
});
