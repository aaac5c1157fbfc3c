// The shipped files: each game's module as a program uses it, and the size budgets.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { Keymap } from "../../www/shell/play/keymap.js";
import { modesOf } from "./support/every-mode.js";
import { inNode } from "./support/modules.js";
import { DIST } from "./support/server.js";
import { CATALOGUE, expect, play, test } from "./support/test.js";

const KB = 1000;
const MENU_BUDGET = 150 * KB;
const gameBudget = (id) => (id === "group" ? 650 : 280) * KB;

const shipped = (name) => readFileSync(join(DIST, name));

/** What a server sends of these files to a browser that takes Brotli. */
function compressed(...names) {
  const sent = names.map((name) => {
    if (name.endsWith(".woff2")) return shipped(name);
    const copy = shipped(`${name}.br`);
    expect(brotliDecompressSync(copy).equals(shipped(name)), name).toBe(true);
    return copy;
  });
  return Buffer.concat(sent).length;
}

/** The path in the site of each file that the page asks for from now on. */
function watchRequests(page, baseURL) {
  const names = [];
  page.on("request", (request) => names.push(request.url().slice(baseURL.length) || "index.html"));
  return names;
}

const load = (id) => inNode(join(DIST, `${id}.js`), join(DIST, `${id}_bg.wasm`));

function expectNoClash({ bindings }) {
  const keys = bindings.flatMap(({ keys }) => keys);
  const onQwerty = keys.map((key) => (/^[a-z]$/.test(key) ? `Key${key.toUpperCase()}` : key));
  const buttons = bindings.flatMap(({ buttons }) => buttons);
  expect([onQwerty, buttons]).toEqual([[...new Set(onQwerty)], [...new Set(buttons)]]);
}

test("no two of the workshop's actions share a default key or button, in building or in testing", async () => {
  const [{ tools, actions }, game] = [(await load("workshop")).describe(), (await load("group")).describe()];
  const shop = { actions: [...tools, ...actions], switches: [], pace: "turns" };
  expectNoClash(new Keymap("group", shop, undefined, ["pause", "hint"]));
  game.actions.push(actions.find(({ name }) => name === "build"));
  expectNoClash(new Keymap("group", game));
});

test("a link to a game fetches the shell as one bundle, and no other page's code", async ({
  page,
  baseURL,
}) => {
  const names = watchRequests(page, baseURL);
  await play(page, "garden?seed=1");
  const scripts = names.filter((name) => name.endsWith(".js"));
  expect(scripts.map((name) => basename(name).replace(/-[A-Z\d]{8}/, "")).sort()).toEqual([
    "chunk.js",
    "garden.js",
    "head-start.js",
    "main.js",
    "too-old.js",
  ]);
  expect(names.filter((name) => name.endsWith(".css"))).toHaveLength(1);
});

test("the site ships the licences of its crates, scripts and fonts", () => {
  const licences = shipped("licences.txt").toString();
  expect(licences.match(/^From the font .*\s+Copyright/gm)).toHaveLength(4);
  for (const words of [
    "rapier2d",
    "kurbo",
    "wasm-bindgen",
    "From @trystero-p2p/core",
    "Apache License",
    "Permission is hereby granted",
  ])
    expect(licences).toContain(words);
});

test("the menu's first screen, with its fonts, is within its size budget", async ({ page, baseURL }) => {
  const names = watchRequests(page, baseURL);
  // It is the same screen without its clips, which menu.spec.js shows to come later.
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("./", { waitUntil: "networkidle" });
  const size = compressed(...names);
  console.log(`menu: ${size} bytes with Brotli, in ${names.length} files`);
  expect(size).toBeLessThanOrEqual(MENU_BUDGET);
});

test("the workshop's module is no larger than a game's", () => {
  const size = compressed("workshop.js", "workshop_bg.wasm");
  console.log(`workshop: ${size} bytes with Brotli`);
  expect(size).toBeLessThanOrEqual(gameBudget("workshop"));
});

test("the bot in the docs prints what they say, and leaves a win that verifies", async () => {
  const manual = readFileSync(new URL("../../docs/bots.md", import.meta.url), "utf8");
  const [, bot, promised] = /```js\n(.*?)```\s+It prints `(.*?)`/s.exec(manual);
  const folder = mkdtempSync(join(tmpdir(), "curio-bot-"));
  try {
    for (const name of ["garden.js", "garden_bg.wasm"]) copyFileSync(join(DIST, name), join(folder, name));
    writeFileSync(join(folder, "bot.mjs"), bot);
    const printed = execFileSync(process.execPath, ["bot.mjs"], { cwd: folder, encoding: "utf8" });
    expect(printed.trim()).toBe(promised);
    const game = (await load("garden")).restore(readFileSync(join(folder, "win.json")));
    expect([game.verify().fromSeed, game.status()]).toEqual([true, "won"]);
  } finally {
    rmSync(folder, { recursive: true });
  }
});

for (const { id } of CATALOGUE) {
  test(`${id}: the module is within its size budget`, () => {
    const size = compressed(`${id}.js`, `${id}_bg.wasm`);
    console.log(`${id}: ${size} bytes with Brotli`);
    expect(size).toBeLessThanOrEqual(gameBudget(id));
  });

  test(`${id}: the shipped wasm replays a native record of each mode to the same hashes`, async () => {
    const { restore, start } = await load(id);
    for (const { mode, fixture } of modesOf(id)) {
      const bytes = readFileSync(fixture);
      const [game, record] = [restore(bytes), JSON.parse(bytes)];
      game.verify();
      expect(game.hash(), mode).toBe(record.latest.hash);
      expect(start({ ...record.options, seed: record.seed }).hash(), mode).toBe(record.start.hash);
    }
  });

  test(`${id}: a program can play it in Node, and is told of its mistakes`, async () => {
    const { start, restore } = await load(id);
    const game = start();
    for (let step = 0; step < 6; step += 1) expect(game.step(game.suggest())).toBeInstanceOf(Array);
    expect([game.status(), game.view().steps]).toEqual(["playing", 6]);

    const [saved, circular] = [game.save(), {}];
    circular.self = circular;
    expect(() => game.step({ fly: 1 })).toThrow(/input: .*fly/);
    expect(() => game.step(circular)).toThrow("no cycle");
    expect(() => game.step(game.suggest(), -1)).toThrow("seat");
    expect(() => start({ colour: "red" })).toThrow("colour: unknown field");
    expect(() => restore(7)).toThrow("a record is JSON text");
    expect(restore(`\ufeff${saved}\r\n`).save()).toBe(game.save());
  });

  test(`${id}: a program can draw it from the site's root`, async ({ page }) => {
    await page.goto("./");
    const colours = await page.evaluate(async (id) => {
      const { default: init, start } = await import(new URL(`${id}.js`, location.href));
      await init();
      const context = document.createElement("canvas").getContext("2d");
      start({ seed: "1" }).render(context);
      return new Set(new Uint32Array(context.getImageData(0, 0, 300, 150).data.buffer)).size;
    }, id);
    expect(colours).toBeGreaterThan(50);
  });

  test(`${id}: no two actions share a default key or button`, async () => {
    expectNoClash(new Keymap(id, (await load(id)).describe()));
  });
}

test("a style sheet is in force only on the pages that ask for it", async ({ page }) => {
  const inForce = () =>
    page.evaluate(() =>
      [...document.styleSheets].filter(({ disabled }) => !disabled).map(({ href }) => href.split("/").at(-1)),
    );
  await page.goto("#/demo/garden?seed=1");
  await page.locator(".replay-page").waitFor();
  await page.goto("#/today");
  await page.locator(".today").waitFor();
  expect(await inForce()).toEqual(["shell.css", "today.css"]);
  await page.goto("#/demo/garden?seed=2");
  await page.locator(".replay-page").waitFor();
  expect(await inForce()).toEqual(["shell.css", "watch.css"]);
});
