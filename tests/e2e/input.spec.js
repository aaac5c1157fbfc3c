import { button, expect, play, press, reload, summary, test, view } from "./support/test.js";

/** Sends a key as another layout or the auto-repeat would, and says whether its default was cancelled. */
const send = (page, key) =>
  page.evaluate(
    (key) =>
      !document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }),
      ),
    key,
  );

test.beforeEach(({ page }) => play(page, "garden?seed=1"));

test("losing focus releases a held key", async ({ page }) => {
  await press(page, "Space");
  await page.keyboard.down("ArrowDown");
  await page.keyboard.down("ArrowDown");
  await expect(button(page, "Shift row 3")).toBeVisible();
  await page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await page.keyboard.down("ArrowDown");
  await expect(button(page, "Shift row 3")).toBeVisible();
});

test("movement goes by position and mnemonics by letter", async ({ page }) => {
  await send(page, { code: "KeyD", key: "e" });
  expect((await view(page)).keeper.at).toEqual({ x: 1, y: 0 });
  await send(page, { code: "KeyF", key: "u" });
  expect((await view(page)).steps).toBe(0);
  await send(page, { code: "KeyP", key: "з" });
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
});

test("bound keys never scroll the page, and the browser keeps its own", async ({ page }) => {
  expect(await send(page, { code: "ArrowUp", key: "ArrowUp" })).toBe(true);
  expect(await send(page, { code: "Space", key: " ", repeat: true })).toBe(true);
  for (const key of [
    { code: "KeyS", key: "s", ctrlKey: true },
    { code: "KeyP", key: "p", metaKey: true },
    { code: "ArrowLeft", key: "ArrowLeft", altKey: true },
    { code: "Tab", key: "Tab" },
    { code: "F5", key: "F5" },
    { code: "F12", key: "F12" },
  ]) {
    expect(await send(page, key), key.code).toBe(false);
  }
  expect((await view(page)).steps).toBe(0);
});

test("a key can be changed, a clash is refused, and prompts follow", async ({ page }) => {
  await press(page, "F1");
  const right = page.getByRole("button", { name: /^Step right:/ });
  await right.click();
  await press(page, "KeyM");
  await expect(page.getByRole("dialog")).toContainText("M is taken by “Mute”");
  await right.click();
  await press(page, "KeyL", "Escape");
  await expect(page.locator(".prompt kbd").last()).toHaveText("L");
  await reload(page);
  expect(await send(page, { code: "ArrowRight", key: "ArrowRight" })).toBe(false);
  expect(await send(page, { code: "KeyL", key: "l" })).toBe(true);
  expect((await view(page)).keeper.at.x).toBe(1);
});

test("a dialog takes the keys, and gives them back", async ({ page }) => {
  for (const key of ["p", "Escape", "?", "F1"]) {
    await press(page, key);
    await expect(page.getByRole("dialog")).toBeVisible();
    await press(page, "KeyD", "i", key);
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  expect(await summary(page)).toMatchObject({ steps: 0, assisted: [] });
  await button(page, "Mute").click();
  await press(page, "Space");
  expect((await view(page)).steps).toBe(1);
});

test("a button reached by Tab takes Enter for itself", async ({ page }) => {
  await press(page, "Tab");
  await expect(button(page, "Stay")).toBeFocused();
  await press(page, "Enter");
  await expect(button(page, "Skip")).toBeFocused();
  await press(page, "Enter");
  expect(await view(page)).toMatchObject({ steps: 2, keeper: { at: { x: 0, y: 0 } } });
});

test("a key in use can be taken, the help follows, and a reset brings all back", async ({ page }) => {
  await press(page, "F1");
  await page.getByRole("button", { name: /^Read the status:/ }).click();
  await press(page, "KeyD");
  await button(page, "Take it").click();
  await expect(page.getByRole("button", { name: "Step right: →. Change" })).toBeVisible();
  await expect(page.getByRole("dialog")).toContainText("D reads the status");
  await button(page, "Reset to defaults").click();
  await expect(page.getByRole("dialog")).toContainText("1 reads the status");
  await press(page, "Escape", "KeyD");
  expect((await view(page)).keeper.at.x).toBe(1);
});

test("a key is not lost between a dialog's closing and its close event", async ({ page }) => {
  await press(page, "F1");
  await page.getByRole("dialog").evaluate((dialog) => {
    dialog.close();
    document.activeElement.dispatchEvent(
      new KeyboardEvent("keydown", { code: "KeyD", key: "d", bubbles: true }),
    );
  });
  expect((await view(page)).keeper.at.x).toBe(1);
});

test("a game that takes Hint's letter moves it there alone", async ({ page }) => {
  await press(page, "F1");
  await page.getByRole("button", { name: /^Step up, or move the row marker up:/ }).click();
  await press(page, "KeyI");
  await button(page, "Take it").click();
  await expect(
    page.getByRole("button", { name: "Step up, or move the row marker up: I. Change" }),
  ).toBeVisible();
  await expect(page.getByRole("button", { name: /^Hint: [A-HJ-Z]\. Change/ })).toBeVisible();
  await expect(page.getByRole("dialog")).not.toContainText("clashes");
  await play(page, "swamp?seed=1");
  await press(page, "F1");
  await expect(page.getByRole("button", { name: "Hint: I. Change" })).toBeVisible();
});

test("a key that was chosen before an action came to use it leaves that action another", async ({ page }) => {
  await page.evaluate(() => localStorage.setItem("curio.keys.picoteras.right", '["KeyD"]'));
  await play(page, "picoteras?seed=1");
  await press(page, "F1");
  await expect(page.getByRole("button", { name: /: D\. Change$/ })).toHaveCount(1);
  await expect(page.getByRole("dialog")).not.toContainText("clashes");
});

test("a shared key that clashes in another game is marked there", async ({ page }) => {
  await press(page, "F1");
  await page.getByRole("button", { name: /^Mute:/ }).click();
  await press(page, "KeyW");
  await play(page, "swamp?seed=1");
  await press(page, "F1");
  await expect(page.getByRole("dialog")).toContainText("W clashes with “Step up”");
});
