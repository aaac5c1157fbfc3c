// Everything here is done by a simulated gamepad, with no key, pointer or typed address after the menu.

import { expectAccessible } from "./support/arcade.js";
import { card, optionsFold } from "./support/front.js";
import { plugIn } from "./support/gamepad.js";
import { test } from "./support/rooms.js";
import { button, expect, link, pauseToRead, play, ready, reload, summary, view } from "./support/test.js";
import { drafts } from "./support/workshop.js";

const suggest = (page) => page.evaluate(() => window.curio.game.suggest());
const radio = (page, name) => page.getByRole("radio", { name, exact: true });

test.use({ reducedMotion: "reduce" });

async function fromMenu(page, title, way = "Modes") {
  await page.goto("./");
  const control = link(page.getByRole("article", { name: title }), way);
  await control.waitFor();
  const pad = await plugIn(page);
  await pad.pick(control);
  return pad;
}

/** On the keyboard that a gamepad is given. */
async function type(page, pad, field, text) {
  await pad.pick(field);
  for (const key of text) await pad.pick(button(page.getByRole("dialog"), key));
  await pad.tap("menu");
}

async function begin(page, pad, seed, ...choices) {
  await pad.pick(optionsFold(page));
  for (const choice of choices) await pad.pick(radio(page, choice));
  await type(page, pad, page.getByLabel("Seed").first(), seed);
  await pad.pick(button(page, "Begin"));
  await ready(page);
}

test("Crystal Garden is set up, won, watched and left", async ({ page }) => {
  const pad = await fromMenu(page, "Crystal Garden");
  await begin(page, pad, "2", "Gentle");
  await expect(page.locator(".buttons kbd")).toHaveText("B");
  for (let input = await suggest(page); input; input = await suggest(page)) {
    const rows = input.shift - (await view(page)).keeper.at.y;
    if (input.shift === undefined) await pad.tap(input.step ?? "b");
    else await pad.tap(...Array(Math.abs(rows)).fill(rows > 0 ? "down" : "up"), "a");
  }
  await expect(page.getByRole("dialog", { name: "The garden shines" })).toBeVisible();
  expect(await summary(page)).toMatchObject({ seed: "2", assisted: [] });

  await pad.pick(button(page, "More"));
  await pad.pick(button(page, "Watch replay"));
  await pad.pick(button(page, "Pause"));
  const timeline = page.getByRole("slider", { name: "Timeline" });
  await pad.reach(timeline);
  const before = Number(await timeline.inputValue());
  await pad.tap("right");
  expect(Number(await timeline.inputValue())).toBeGreaterThan(before);
  await pad.pick(page.locator(".bar > a"));
  await expect(page.locator(".replay-page")).toHaveCount(0);
});

test("B leaves a picker, a list of levels, Records and Today", async ({ page }) => {
  const pad = await fromMenu(page, "Crystal Garden");
  for (const address of ["#/new/garden", "#/new/group", "#/records", "#/today"]) {
    await page.goto(address);
    await expect(link(page, "All games")).toBeVisible();
    await pad.tap("b");
    await expect(card(page, "Crystal Garden")).toBeVisible();
  }
});

test("Ghost in the Swamp's lessons are played through, with undo on a bumper", async ({ page }) => {
  const pad = await fromMenu(page, "Ghost in the Swamp", "Play");
  await ready(page);
  await pad.tap((await suggest(page)).move, "lb");
  expect((await view(page)).steps).toBe(0);
  for (let input = await suggest(page); input; input = await suggest(page))
    await pad.tap(...(input === "next" ? ["x"] : input.power ? ["a", input.power] : [input.move]));
  await expect(page.getByRole("dialog", { name: "You know the swamp" })).toBeVisible();
});

test("Picotéras is flown by the stick, and pauses when the pad is pulled out", async ({ page }) => {
  const pad = await fromMenu(page, "Picotéras");
  await begin(page, pad, "1");
  await pad.set(["rt"], [0.7, -0.7, 0, 0]);
  const held = () => page.evaluate(() => JSON.stringify(JSON.parse(window.curio.game.save()).history.inputs));
  await expect.poll(held).toContain('"right":true,"up":true,"alert":true');
  await pad.set([]);
  await pad.tap("b");
  await expect(page.locator("dialog.chronicle")).toBeVisible();
  await pad.tap("b");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await pad.unplug();
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
  const again = await plugIn(page, { index: 2 });
  await again.pick(button(page, "More"));
  await again.reach(page.getByLabel("Volume"));
  await again.tap("left", "left", "menu");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await page.evaluate(() => localStorage["curio.volume"])).toBe("0.7");
});

test("Scream of the Stickster is walked, aimed, fired and spoken in", async ({ page }) => {
  const pad = await fromMenu(page, "Scream of the Stickster");
  await begin(page, pad, "3");
  const me = async () => (await view(page)).me;
  const { x } = await me();
  await pad.set([], [1, 0, 0, 0]);
  await expect.poll(async () => (await me()).x).toBeGreaterThan(x);
  await pad.set([]);
  await pad.tap("b");
  await type(page, pad, page.getByLabel("Command"), "who");
  await expect(page.getByLabel("Command")).toBeHidden();
  await pad.tap("b", "b");
  await expect(page.getByLabel("Command")).toBeHidden();
  await pad.set(["rt"], [0, 0, 0, -1]);
  await expect.poll(async () => (await me()).figure.facing).toBe("n");
  await expect.poll(async () => (await me()).dots).toBeLessThan(6);
});

test("an online room is made, played and chatted in, and left", async ({ page, serve }) => {
  await page.goto((await serve()).url);
  const modes = link(card(page, "Scream of the Stickster"), "Modes");
  await modes.waitFor();
  const pad = await plugIn(page);
  await pad.pick(modes);
  await pad.pick(link(page, "Online"));
  await type(page, pad, page.getByLabel("Your name"), "jo");
  await pad.pick(button(page, "Create a room"));
  await pad.pick(button(page, "Start the hunt"));
  await ready(page);
  await pad.set(["rt"], [0, 0, -1, 0]);
  await expect.poll(async () => (await view(page)).me.figure.facing).toBe("w");
  await expect.poll(async () => (await view(page)).me.dots).toBeLessThan(6);
  await pad.set([]);
  await pad.tap("menu");
  await pad.pick(page.getByLabel("Message"));
  await pad.tap("a", "a", "menu");
  await expect(page.getByRole("log", { name: "Chat" })).toContainText("jo: gg");
  await pad.pick(link(page, "Leave"));
  await expect(button(page, "Create a room")).toBeVisible();
});

test("Group Puzzle's program is written, with a list and a number, and wins", async ({ page }) => {
  const pad = await fromMenu(page, "Group Puzzle", "Levels");
  await pad.pick(page.getByRole("link", { name: /Metronome/ }));
  const add = async (number, action) => {
    const card = page.getByRole("group", { name: `Trigger ${number}`, exact: true });
    await pad.pick(button(page, "Add a trigger"));
    await pad.pick(button(card, "+ do"));
    await pad.pick(card.getByRole("button", { name: new RegExp(`^${action} `) }).last());
    return card;
  };
  await add(1, "Move Rolls");
  const card = await add(2, "Jump Springs");
  await pad.pick(card.getByLabel("Event"));
  await expectAccessible(page);
  await pad.pick(page.getByRole("dialog").getByRole("button", { name: /Timer/ }));
  await pad.pick(card.getByLabel("Timer period"));
  await expectAccessible(page);
  await pad.tap("b");
  await type(page, pad, card.getByLabel("Timer period"), "2");
  await pad.tap("x", "rb", "rb", "rb");
  await expect(page.getByRole("dialog", { name: "Level solved" })).toBeVisible({ timeout: 60_000 });
  await pad.pick(link(page.getByRole("dialog"), "Next level"));
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Parting");
});

test("a level is drawn, named and tested in the workshop", async ({ page }) => {
  const pad = await fromMenu(page, "Group Puzzle", "Levels");
  await pad.pick(link(page, "Workshop"));
  await pad.pick(button(page, "New level"));
  await page.getByRole("application").waitFor();
  await pauseToRead(page);
  await pad.tap("a", "right", "right", "a", "b", "rt", "rt", "rt", "up", "up", "a", "b", "view");
  await pad.pick(page.getByLabel("Name"));
  await expectAccessible(page);
  await pad.tap("y", "a", "menu", "r3");
  await ready(page);
  expect(await drafts(page)).toMatchObject([
    {
      name: "My level g",
      terrain: [
        {
          points: [
            [10, 2.5],
            [11, 2.5],
          ],
        },
      ],
      spawners: [{ at: [11, 3.5] }],
    },
  ]);
});

test("a pad plugged in mid-game plays at once, and a wobbling stick steps only once", async ({ page }) => {
  await play(page, "garden?seed=1");
  await expect(page.locator(".buttons kbd")).toHaveText("Space");
  const pad = await plugIn(page);
  await expect(page.locator(".buttons kbd")).toHaveText("B");
  for (const [x, y] of [
    [0.7, 0.6],
    [0.6, 0.7],
    [0.3, 0.15],
    [0.5, 0.1],
    [0, 0],
  ])
    await pad.set([], [x, y, 0, 0]);
  expect(await view(page)).toMatchObject({ steps: 1, keeper: { at: { x: 1, y: 0 } } });
  await expect(button(page, "Shift and ride")).toBeVisible();
  await pad.tap("view");
  await pad.pick(button(page, "Mute"));
  await expect(button(page, "Mute")).toHaveCSS("outline-width", "3px");
  await pad.tap("b", "b");
  expect((await view(page)).steps).toBe(2);
});

test("a button is remapped by the pad itself, with its clash shown, and is reset", async ({ page }) => {
  await play(page, "garden?seed=1");
  let pad = await plugIn(page);
  const openHelp = async () => {
    await pad.tap("menu");
    await pad.pick(button(page, "How to play"));
  };
  await openHelp();
  await pad.pick(page.getByRole("button", { name: /^Stay put/ }));
  await pad.tap("y");
  await expect(page.getByRole("dialog")).toContainText("Y is taken by “Hint”");
  await expectAccessible(page);
  await pad.pick(button(page, "Swap them"));
  await expect(page.getByRole("button", { name: /^Hint: B\. Change/ })).toBeVisible();

  await reload(page);
  pad = await plugIn(page);
  await pad.tap("y");
  expect(await summary(page)).toMatchObject({ steps: 1, assisted: [] });
  await openHelp();
  await pad.pick(button(page, "Reset to defaults"));
  await pad.tap("b");
  await expect(page.locator(".buttons kbd")).toHaveText(["A", "B"]);
});
