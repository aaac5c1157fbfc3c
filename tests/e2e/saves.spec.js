import { denyStorage } from "./support/arcade.js";
import { button, expect, hash, link, play, press, ready, reload, test, view } from "./support/test.js";

const notices = (page) => page.locator("#notices");
const saveId = (page) => new URLSearchParams(page.url().split("?")[1]).get("save");

/** Reads a stored entry, after merging `change` into it if one is given. */
const stored = (page, store, id, change) =>
  page.evaluate(
    async ([name, id, change]) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const database = await done(indexedDB.open("curio"));
      const store = database.transaction(name, "readwrite").objectStore(name);
      if (change) await done(store.put({ ...(await done(store.get(id))), ...change }, id));
      return done(store.get(id));
    },
    [store, id, change],
  );

const savedSteps = (page, steps) =>
  expect.poll(async () => (await stored(page, "saves", saveId(page)))?.steps).toBe(steps);

async function move(page, key, steps) {
  await press(page, key);
  await savedSteps(page, steps);
}

test("a move made in the instant before a reload is kept", async ({ page }) => {
  await play(page, "garden?seed=1");
  const loaded = page.waitForEvent("load");
  await page.evaluate(() => {
    for (const input of [{ step: "right" }, "skip", "stay"]) window.curio.game.step(input);
    location.reload();
  });
  await loaded;
  await ready(page);
  expect((await view(page)).steps).toBe(3);
});

test("a link starts a save of its own, and Back and Forward visit each game", async ({ page }) => {
  await play(page, "garden?seed=1");
  await press(page, "ArrowRight");
  const first = saveId(page);
  await play(page, "garden?seed=1");
  expect(saveId(page)).not.toBe(first);
  await page.goBack();
  await expect(page.locator(".phases [aria-current]")).toHaveText("Shift");
  await page.goForward();
  await expect(page.locator(".phases [aria-current]")).toHaveText("Step");
  await page.goto("./");
  await expect(link(page, "Continue")).toHaveAttribute("href", new RegExp(first));
});

test("two tabs on one save lose neither game", async ({ page, context }) => {
  await play(page, "garden?seed=1");
  await move(page, "Space", 1);
  const other = await context.newPage();
  await other.goto(page.url());
  await ready(other);
  await move(other, "Enter", 2);
  await press(page, "Space");
  await expect(notices(page)).toContainText("another tab");
  expect(saveId(page)).not.toBe(saveId(other));
  await Promise.all([reload(page), reload(other)]);
  expect([(await view(page)).keeper.at.x, (await view(other)).keeper.at.x]).toEqual([0, 1]);
});

test("with storage denied the game plays, says so, and continues from memory", async ({ page }) => {
  await denyStorage(page);
  await play(page, "garden?seed=1");
  await expect(notices(page)).toContainText("progress will not be kept");
  await press(page, "ArrowRight", "m");
  await link(page, "All games").click();
  await link(page, "Continue").click();
  await ready(page);
  expect((await view(page)).steps).toBe(1);
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
});

test("full storage is reported, and the game goes on", async ({ page }) => {
  await play(page, "garden?seed=1");
  await savedSteps(page, 0);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await press(page, "ArrowRight", "Space");
  await expect(notices(page)).toContainText("could not be saved");
  expect((await view(page)).steps).toBe(2);
});

for (const [fault, spoil, words] of [
  ["cut short", (record) => record.slice(0, 300), "cut short"],
  [
    "from a newer release",
    (record) => record.replace('"format":1', '"format":9'),
    "newer release (version 9",
  ],
]) {
  test(`a save that is ${fault} is reported and kept, and the one before it opens`, async ({ page }) => {
    await play(page, "garden?seed=1");
    await move(page, "ArrowRight", 1);
    await move(page, "Enter", 2);
    const id = saveId(page);
    const record = spoil((await stored(page, "records", id)).record);
    await stored(page, "records", id, { record });
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(words);
    await button(page, "Open the save before it").click();
    await ready(page);
    expect((await view(page)).steps).toBe(1);
    await move(page, "Space", 2);
    expect((await stored(page, "records", id)).record).toBe(record);
  });
}

test("damaged settings and list entries do no harm", async ({ page }) => {
  await play(page, "garden?seed=1");
  await move(page, "ArrowRight", 1);
  await stored(page, "saves", "junk", { steps: "many" });
  await page.evaluate(() => {
    for (const key of ["volume", "keys.garden.pass", "switches.garden", "unsaved.x"])
      localStorage[`curio.${key}`] = "[7";
  });
  await page.goto("./");
  await expect(notices(page)).toContainText("damaged");
  await link(page, "Continue").click();
  await ready(page);
  await move(page, "Space", 2);
});

test("a seed past 2^53 survives the link and the save", async ({ page }) => {
  await play(page, "garden?seed=9007199254740992");
  const neighbour = await hash(page);
  await play(page, "garden?seed=9007199254740993");
  await reload(page);
  expect(page.url()).toContain("seed=9007199254740993");
  expect(await hash(page)).not.toBe(neighbour);
});

test("a panic apologises and offers the last save", async ({ page }) => {
  await play(page, "garden?seed=1");
  await press(page, "ArrowRight", "Enter");
  const before = await hash(page);
  // A trap in the middle of a call leaves the module just as a panic does.
  await page.evaluate(() => {
    const { fill } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fill = () => {
      CanvasRenderingContext2D.prototype.fill = fill;
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await page.mouse.move(600, 300);
  await expect(page.getByRole("heading", { name: "Sorry, the game broke" })).toBeVisible();
  await button(page, "Resume the last save").click();
  await ready(page);
  expect(await hash(page)).toBe(before);
  await move(page, "Space", 3);
});

test("a deleted game can be brought back, until it is deleted for good", async ({ page }) => {
  await play(page, "garden?seed=1");
  await move(page, "Space", 1);
  const id = saveId(page);
  await page.goto("#/new/garden");
  await button(page, "Delete").click();
  await expect(link(page, "Continue")).toHaveCount(0);
  await button(notices(page), "Undo").click();
  await expect(link(page, "Continue")).toHaveAttribute("href", new RegExp(id));
  await button(page, "Delete").click();
  await page.getByText("Recently deleted (1)").click();
  await button(page, "Delete for good").click();
  expect(await stored(page, "records", id)).toBeDefined();
  await button(page, "Yes, for good").click();
  await expect.poll(() => stored(page, "records", id)).toBeUndefined();
});
