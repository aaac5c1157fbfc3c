import { readdirSync, readFileSync } from "node:fs";
import { downloaded, expectAccessible } from "./support/arcade.js";
import { DESKTOP, PHONE } from "./support/browser.js";
import { pickWay } from "./support/front.js";
import { items } from "./support/storage.js";
import { button, choose, expect, link, play, press, ready, summary, test, view } from "./support/test.js";
import {
  drafts,
  drag,
  linkHolding,
  newLevel,
  onSheet,
  place,
  sharedLink,
  sheet,
} from "./support/workshop.js";

const CAMPAIGN = new URL("../../assets/group/", import.meta.url);
const FIRST_LINK = readFileSync(new URL("../fixtures/group-link-1.txt", import.meta.url), "utf8").trim();
const FASTEST = ["]", "]", "]"];
const roll = (direction) => ({
  version: 1,
  triggers: [{ event: "loop", conditions: [], actions: [{ type: "move", direction }] }],
});
const SLOPE = {
  version: 1,
  name: "Slope",
  view: [0, -4, 18, 10],
  kill_y: -5,
  engine: { group_size: 1 },
  spawners: [{ at: [1, 2], period: 2 }],
  terrain: [
    {
      type: "polyline",
      points: [
        [0, 0],
        [16, 0],
      ],
    },
  ],
  finishes: [{ rect: [14, 0, 1, 2] }],
  goals: [{ text: "Get home", save: 1 }],
};
const linkToSlope = (changes) => linkHolding(JSON.stringify({ level: { ...SLOPE, ...changes } }));

const mistakes = (page) => page.getByRole("list", { name: "Mistakes" }).getByRole("button");
const offer = (page, buffer) =>
  page
    .locator("[type=file]")
    .setInputFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(buffer) });

async function win(page) {
  await button(page, "Add a trigger").click();
  await button(page, "+ do").click();
  await page.getByText("Move", { exact: true }).click();
  await press(page, "r", ...FASTEST);
  await expect(page.getByRole("dialog", { name: "Level solved" })).toBeVisible({ timeout: 60_000 });
}

async function emptyProfile(browser, address) {
  const page = await (await browser.newContext(DESKTOP)).newPage();
  await page.goto(address);
  return page;
}

test("a level is drawn, solved and copied as a link, then won in an empty profile", async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./");
  await pickWay(page, "Group Puzzle", "Workshop");
  await button(page, "New level").click();
  await drag(page, [0, 2], [6, 1]);
  await place(page, "Arc", [6, 1], [12, 0], [9, 0]);
  await button(page, "Block").click();
  await drag(page, [12, 0], [20, -2]);
  await place(page, "Spawner", [1, 3.5]);
  await place(page, "Finish", [18, 0]);
  await place(page, "Gate", [16, 0]);
  await button(page, "Level").click();
  await page.getByLabel("Name").fill("Toll road");
  await press(page, "Escape", "b");
  await win(page);
  await press(page, "b");
  await button(page, "Undo").click();
  await expect(page.getByLabel("Name")).toHaveValue("My level");
  await button(page, "Redo").click();
  await button(page, "Share").click();
  await expect(page.getByText("Solved by its maker: 2 pieces")).toBeVisible();
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied.")).toBeVisible();

  const friend = await emptyProfile(browser, await page.evaluate(() => navigator.clipboard.readText()));
  await expect(friend.getByRole("heading", { name: "Toll road" })).toBeVisible();
  await expect(friend.getByText("Solved by its maker")).toBeVisible();
  await link(friend, "Play").click();
  await ready(friend);
  expect(await friend.evaluate(() => window.curio.game.request("draft").triggers)).toEqual([]);
  await win(friend);
  await choose(friend, "Watch replay");
  await expect(friend.getByRole("region", { name: "Playback" })).toBeVisible();
  await friend.goBack();
  await friend.reload();
  await expect(friend.getByLabel("Move direction")).toHaveValue("right");
  expect(await items(friend, "group.star.")).toEqual([]);
  await friend.context().close();
});

test("every campaign level is exported unchanged, and its link is short and holds it", async ({
  page,
  site,
}) => {
  test.slow();
  const lengths = [];
  const names = readdirSync(CAMPAIGN).filter((name) => name.endsWith(".json"));
  for (const [index, name] of names.sort().entries()) {
    const file = readFileSync(new URL(name, CAMPAIGN));
    await page.goto("#/workshop");
    await page.getByRole("button", { name: new RegExp(`^${index + 1} ·`) }).click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Export the level").click(),
    ]);
    const exported = JSON.parse(readFileSync(await download.path(), "utf8"));
    expect(exported).toMatchObject(JSON.parse(file));

    await button(page, "Share").click();
    const address = await sharedLink(page);
    expect(address.length).toBeLessThan(2000);
    lengths.push(address.length - site.url.length);
    await page.goto(address);
    await button(page, "Open in the workshop").click();
    await expect(sheet(page)).toBeVisible();
    expect((await drafts(page)).at(-1)).toEqual(exported);
  }
  console.log(
    `links: ${Math.min(...lengths)} to ${Math.max(...lengths)} characters after the site's address`,
  );
});

test("a link of the first version opens, even as chat and mail leave it, and shows its solution when asked", async ({
  page,
}) => {
  const wrapped = `${FIRST_LINK.slice(0, 80)}%0D%0A%20${FIRST_LINK.slice(80).replace("&", "&amp;")}).`;
  await page.goto(wrapped);
  await expect(page.getByText("Solved by its maker: 2 pieces")).toBeVisible();
  await link(page, "Show the solution").click();
  await expect(page.getByRole("dialog", { name: "Level solved" })).toBeVisible({ timeout: 60_000 });
});

test("a campaign solution is shared, checked, and watched without earning a star", async ({
  page,
  browser,
}) => {
  await play(page, "group?level=1");
  await win(page);
  await choose(page, "Share solution");
  const friend = await emptyProfile(browser, await sharedLink(page));
  await expect(friend.getByText("Solved: 2 pieces")).toBeVisible();
  await expect(link(friend, "Try it yourself")).toHaveAttribute("href", "#/play/group?level=1");
  await link(friend, "Show the solution").click();
  await ready(friend);
  await press(friend, ...FASTEST);
  await expect(friend.getByRole("dialog", { name: "Level solved" })).toBeVisible({ timeout: 60_000 });
  for (const kind of ["star", "pieces", "program", "current"])
    expect(await items(friend, `group.${kind}.`)).toEqual([]);
  await play(friend, "group?level=1");
  expect((await summary(friend)).assisted).toEqual(["hint"]);
  await friend.context().close();
});

test("a program that does not win proves nothing, and a long one leaves the page alive", async ({ page }) => {
  const goal = (program) => ({ goals: [{ text: "Get home", save: 1, solution: { program } }] });
  await page.goto(linkToSlope(goal(roll("left"))));
  await expect(page.getByText("the program in this link does not win")).toBeVisible();
  await expect(link(page, "Show the solution")).toHaveCount(0);

  const pen = [
    {
      type: "polyline",
      points: [
        [-9, 99],
        [-9, 0],
        [9, 0],
        [9, 99],
      ],
    },
  ];
  const crowd = { engine: { group_size: 200 }, terrain: pen, spawners: [{ at: [0, 30], period: 0.4 }] };
  await page.goto(linkToSlope({ name: "Crowd", ...crowd, ...goal(roll("right")) }));
  await expect(page.getByText("Checking its solution")).toBeVisible();
  await link(page, "Play").click();
  await expect(button(page, "Add a trigger")).toBeVisible();
});

test("a solution that an edit has spoiled is left out of the link, and My levels says so", async ({
  page,
}) => {
  await page.goto(FIRST_LINK);
  await button(page, "Open in the workshop").click();
  await expect(sheet(page)).toBeVisible();
  await page.goto("#/workshop");
  await page.getByRole("link", { name: /Solved: \d+ pieces/ }).click();
  await button(page, "Goals").click();
  await page.getByLabel("Within, s").fill("1");
  await button(page, "Share").click();
  await expect(page.getByText("no longer wins")).toBeVisible();
  await page.goto(await sharedLink(page));
  await expect(page.getByText("nobody has shown that it can be won")).toBeVisible();
  await page.goto("#/workshop");
  await expect(page.getByText("Its solution no longer wins")).toBeVisible();
});

test("a goal's solution can be forgotten, and Undo brings it back", async ({ page }) => {
  await page.goto(FIRST_LINK);
  await button(page, "Open in the workshop").click();
  await button(page, "Goals").click();
  const goal = page.getByRole("region", { name: "Goal 1" });
  await button(goal, "Forget the solution from my test").click();
  await expect(goal).toContainText("No solution is kept for this goal.");
  await button(page, "Undo").click();
  await expect(button(goal, "Forget the solution from my test")).toBeVisible();
});

test("a level file opened from the menu becomes a draft, and a program says where it belongs", async ({
  page,
}) => {
  const open = async (text) => {
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      button(page, "Open a file").click(),
    ]);
    await chooser.setFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) });
  };
  await page.goto("./");
  await open('{"version": 1, "triggers": []}');
  await expect(page.locator("#notices")).toContainText("it is a program");
  await open(readFileSync(new URL("03-snail.json", CAMPAIGN)));
  await expect(sheet(page)).toBeVisible();
  expect((await drafts(page)).map(({ name }) => name)).toEqual(["Snail"]);
});

test("bad links and files each say what is wrong, and no draft is lost", async ({ page }) => {
  await newLevel(page);
  await drag(page, [0, 0], [9, 0]);
  const kept = await drafts(page);
  const shape = (type, ...points) => ({ terrain: [{ type, points }] });
  for (const [address, words] of [
    [FIRST_LINK.slice(0, 300), "cut off"],
    [FIRST_LINK.replace("Ustu2z", "Ustu3z"), "cut off or altered"],
    ["#/level", "cut off"],
    [FIRST_LINK.replace("v=1", "v=2"), "newer release"],
    [linkHolding(" ".repeat(200 * 2 ** 20)), "larger than the limit of 1 MB"],
    [linkToSlope(shape("polygon", [5, 0], [9, 4], [9, 0], [5, 4])), "the edges from points 0 and 2 cross"],
    [linkToSlope(shape("polyline", [5, 0], [5, 0])), "point 2: repeats the point before it"],
    [linkToSlope(shape("polygon", [-3, -3], [5, -3], [1, 9])), "spawner 1, place: is inside a wall"],
  ]) {
    await page.goto("./");
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(words);
  }
  await page.goto("#/workshop");
  for (const [text, words] of [
    [JSON.stringify(SLOPE).slice(0, 99), "mine.json: the text is empty or cut short"],
    [JSON.stringify({ ...SLOPE, kill_y: 1e308 }), "The red line: must be from -1000 to 1000"],
    [JSON.stringify(SLOPE).padEnd(2 ** 20 + 1), "limit of 1 MB"],
  ]) {
    await offer(page, text);
    await expect(page.getByRole("alert")).toContainText(words);
  }
  expect(await drafts(page)).toEqual(kept);
});

test("markup in a name stays text on every screen", async ({ page }) => {
  const name = "<img src=x onerror=alert(1)><b>Hi";
  const heading = page.getByRole("heading", { name });
  await page.goto(linkToSlope({ name }));
  for (const way of [
    button(page, "Open in the workshop"),
    button(page, "Test"),
    link(page, "Back to building"),
    link(page, "My levels"),
  ]) {
    await expect(heading).toBeVisible();
    await expect(page.locator("#page img")).toHaveCount(0);
    await way.click();
  }
  await expect(page.locator(".draft-list").getByRole("heading", { name })).toBeVisible();
});

test("mistakes are shown where they are, and stop a test until they are mended", async ({ page }) => {
  await page.goto("#/workshop");
  const flawed = {
    ...SLOPE,
    terrain: [
      {
        type: "polyline",
        points: [
          [0, 2],
          [9, 2],
          [9, 2],
        ],
      },
    ],
  };
  await offer(
    page,
    Buffer.from(`\ufeff${JSON.stringify(flawed, null, 1).replaceAll("\n", "\r\n")}`, "utf16le"),
  );
  await expect(mistakes(page)).toHaveText([
    "Line, point 3: repeats the point before it",
    "Spawner: is inside a wall",
  ]);
  await press(page, "b");
  await expect(page.locator("#notices")).toContainText("cannot be tested yet");
  await press(page, "Enter", "Enter", "Enter", "Delete");
  await mistakes(page).click();
  await press(page, "ArrowUp");
  await expect(mistakes(page)).toHaveCount(0);

  await button(page, "Units").click();
  await page.getByLabel("Jump speed").fill("99");
  await expect(page.getByLabel("Jump speed")).toHaveAccessibleDescription("must be from 0 to 20");
  await page.getByLabel("Most alive").fill("-1");
  await expect(page.getByLabel("Most alive")).toHaveAccessibleDescription(/expected a whole number/);
  await button(page, "Goals").click();
  await mistakes(page).click();
  await expect(page.getByLabel("Jump speed")).toBeFocused();
});

test("the forms reach every field of the engine and of a goal", async ({ page }) => {
  await newLevel(page);
  const fillIn = async (owner, values) => {
    for (const [label, value] of Object.entries(values))
      await owner.getByLabel(label, { exact: true }).fill(`${value}`);
  };
  await button(page, "Units").click();
  await page.getByLabel("The player picks").check();
  await fillIn(page, {
    Units: 8,
    "At least": 2,
    "At most": 12,
    "Most alive at once": 4,
    "Finishes open with this many left": 3,
  });
  await fillIn(page, {
    "Top rolling speed": 2.5,
    "Spin-up": 20,
    "Jump speed": 6,
    "Dash speed": 7,
    "Dash recharge, s": 1.5,
  });
  await button(page, "Pieces").click();
  for (const piece of ["Timer", "Freeze"]) await button(page, piece).click();
  await button(page, "Goals").click();
  await button(page, "Add a goal").click();
  const goal = page.getByRole("region", { name: "Goal 2" });
  await fillIn(goal, {
    "In words": "Spare two",
    "Bring home": 2,
    "Within, s": 30,
    "Smallest group": 3,
    "Largest group": 9,
  });
  await button(goal, "Lose: all").click();
  for (const label of ["Forbid springs", "only some conditions", "only some actions"])
    await goal.getByLabel(label).check();
  await button(goal, "Move").click();

  await page.reload();
  await expect(sheet(page)).toBeVisible();
  const [{ engine, palette, goals }] = await drafts(page);
  expect(engine).toEqual({
    group_size: 8,
    group_range: [2, 12],
    max_alive: 4,
    finish_pool: 3,
    max_speed: 2.5,
    spin_accel: 20,
    jump_speed: 6,
    dash_speed: 7,
    dash_timeout: 1.5,
  });
  expect(palette).toEqual(["timer", "freeze"]);
  expect(goals[1]).toEqual({
    text: "Spare two",
    save: 2,
    kill: "all",
    time_limit: 30,
    group_min: 3,
    group_max: 9,
    allowing_props: false,
    allowed_conditions: [],
    allowed_actions: ["move"],
  });
});

test("a level is built by keyboard alone", async ({ page }) => {
  await newLevel(page);
  await press(
    page,
    "Enter",
    "Shift+ArrowRight",
    "Shift+ArrowRight",
    "Enter",
    "Escape",
    "f",
    "ArrowLeft",
    "Enter",
  );
  await press(page, "s", "Shift+ArrowLeft", "Shift+ArrowUp", "Enter", "d", "Control+z", "b");
  await ready(page);
  const { level } = await view(page);
  expect([level.terrain[0].points, level.finishes, level.spawners.map(({ at }) => at)]).toEqual([
    [
      [10, 2.5],
      [14, 2.5],
    ],
    [{ rect: [13, 2.5, 1, 2] }],
    [[11.5, 4.5]],
  ]);
});

test("two tabs on one draft keep both, and a damaged or newer draft is left alone", async ({
  page,
  context,
}) => {
  await newLevel(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByLabel("Name").fill("Theirs");
  await expect.poll(() => drafts(page)).toMatchObject([{ name: "Theirs" }]);
  await page.getByLabel("Name").fill("Mine");
  await expect(page.locator("#notices")).toContainText("Both are kept");
  expect(await drafts(page)).toMatchObject([{ name: "Theirs" }, { name: "Mine" }]);
  expect(page.url()).not.toBe(other.url());

  const odd = { "curio.group.draft.cut": '{"version":1,"lev', "curio.group.draft.new": '{"version":2}' };
  await page.evaluate((odd) => Object.assign(localStorage, odd), odd);
  await page.goto("#/workshop/new");
  await expect(page.getByRole("alert")).toContainText("newer release");
  await link(page, "My levels").click();
  await expect(page.getByText("A draft that cannot be read")).toHaveCount(2);
  const texts = [];
  for (const save of await button(page, "Download").all()) texts.push((await downloaded(page, save)).text);
  expect(texts.sort()).toEqual(Object.values(odd));
});

test("a draft travels in a backup", async ({ page, browser, site }) => {
  await newLevel(page);
  await page.getByLabel("Name").fill("Carried over");
  await page.goto("#/records");
  const backUp = page.getByRole("button", { name: /^Back up/ });
  const [backup] = await Promise.all([page.waitForEvent("download"), backUp.click()]);
  const other = await emptyProfile(browser, `${site.url}#/records`);
  const [picker] = await Promise.all([
    other.waitForEvent("filechooser"),
    button(other, "Merge a backup").click(),
  ]);
  await picker.setFiles(await backup.path());
  await expect.poll(() => drafts(other)).toEqual(await drafts(page));
  await other.goto(`${site.url}#/workshop`);
  await other.getByRole("link", { name: /Carried over/ }).click();
  await expect(other.getByLabel("Name")).toHaveValue("Carried over");
  await other.context().close();
});

test("with storage full it says so, and the level can still be built and tested", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await newLevel(page);
  await expect(page.locator("#notices")).toContainText("It will be lost if you close this page");
  await button(page, "Dismiss").click();
  await expect(page.getByText("Not saved")).toBeVisible();
  await drag(page, [0, 0], [9, 0]);
  await place(page, "Spawner", [1, 2]);
  await press(page, "b");
  await ready(page);
  expect((await view(page)).level.terrain).toHaveLength(1);
});

test("no screen of the workshop has an accessibility violation", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const check = () => expectAccessible(page);
  await page.goto(FIRST_LINK);
  await link(page, "Show the solution").waitFor().then(check);
  await button(page, "Open in the workshop").click();
  for (const name of ["Add a hint", "Units", "Pieces", "Goals", "Help", "Close", "Share", "Close"])
    await button(page, name).click().then(check);
  await place(page, "Spawner", [15, -1]).then(check);
  await press(page, "u", "b");
  await ready(page).then(check);
  await page.goto("#/workshop");
  await button(page, "Copy").waitFor().then(check);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a level is built by touch, and two fingers zoom without drawing", async ({ page, context }) => {
    await newLevel(page);
    const tap = async (tool, ...points) => {
      await button(page, tool).tap();
      for (const point of points) await page.touchscreen.tap(...(await onSheet(page, point)));
    };
    await tap("Line", [0, 0], [12, 0]);
    await button(page, "Done").tap();
    await tap("Spawner", [1, 2]);
    await tap("Finish", [10, 0]);

    await button(page, "Line").tap();
    const [device, [x, y]] = [await context.newCDPSession(page), await onSheet(page, [10, 2.5])];
    for (const [type, ...reaches] of [["touchStart", -20, 20], ["touchMove", -40, 40], ["touchEnd"]]) {
      const touchPoints = reaches.map((reach, id) => ({ x: x + reach, y, id }));
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await tap("Label", [16, 6.5]);
    await button(page, "Test").tap();
    await ready(page);
    const { level } = await view(page);
    expect([level.terrain.length, level.finishes, level.decor[0].at]).toEqual([
      1,
      [{ rect: [9.5, 0, 1, 2] }],
      [13, 4.5],
    ]);
  });

  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [360, 640],
  ]) {
    test(`at ${width}×${height} every tool is whole and large`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await newLevel(page);
      for (const control of await page
        .locator(":is(.bar, .kit, .lens, .tabs) > :is(a, button):visible")
        .all()) {
        const box = await control.boundingBox();
        expect(Math.min(box.width, box.height), await control.innerHTML()).toBeGreaterThan(43.9);
        await expect(control).toBeInViewport({ ratio: 0.99 });
      }
    });
  }
});
