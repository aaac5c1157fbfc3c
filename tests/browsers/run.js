// Plays every mode in each browser that is named, and compares its hashes with Chromium's.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { modesOf } from "../e2e/support/every-mode.js";
import { DIST } from "../e2e/support/server.js";
import { drive, until } from "./driver.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const CATALOGUE = JSON.parse(read("../../assets/catalogue.json"));
const PICTURES = new URL("../../target/browsers/", import.meta.url);
const [LEFT, UP, ENTER] = ["\uE012", "\uE013", "\uE007"];
/** Keys that between them make a move in any game. */
const KEYS = [LEFT, UP, " ", "r"];

const held = (value, duration = 150) => [
  { type: "keyDown", value },
  { type: "pause", duration },
  { type: "keyUp", value },
];

/** In the page: a stored game is verified, and three seeds are played by the pilot. */
async function hashesOf(id, options, record) {
  const module = await import(new URL(`${id}.js`, location.href).href);
  await module.default();
  const stored = module.restore(record);
  stored.verify();
  const played = ["1", "2", "daily"].map((seed, index) => {
    const game = module.start(id === "group" ? { level: 4 + 16 * index } : { ...options, seed });
    for (let step = 0; step < 3000 && game.status() === "playing"; step += 1) game.step(game.suggest());
    return game.hash();
  });
  return [stored.hash(), ...played];
}

function isClearOfItsPanel() {
  const [canvas, panel] = ["canvas", ".panel"].map((part) =>
    document.querySelector(part).getBoundingClientRect(),
  );
  return canvas.height > 300 && (canvas.bottom <= panel.top + 1 || canvas.right <= panel.left + 1);
}

async function playAll(name, site, browser) {
  const picture = async (what) =>
    writeFileSync(new URL(`${name}-${what}.png`, PICTURES), await browser.screenshot());
  const waitFor = (script, ...args) => until(() => browser.run(script, ...args), `${script} in ${name}`);
  await browser.go(site);
  await waitFor(() => document.documentElement.classList.contains("works-offline"));
  await browser.run(() => {
    window.faults = [];
    addEventListener("error", (event) => window.faults.push(event.message));
    addEventListener("unhandledrejection", (event) => window.faults.push(`${event.reason}`));
  });
  await picture("menu");

  const hashes = {};
  for (const { id } of CATALOGUE) {
    for (const { mode, options, fixture, link } of modesOf(id)) {
      const what = `${id}-${mode}`;
      await browser.run((hash) => location.assign(hash), link("play", { seed: 1 }));
      await waitFor(
        (id) => document.querySelector(`[data-game=${id}]`) && location.hash.includes("save="),
        id,
      );
      await browser.keys(KEYS.flatMap((key) => held(key)));
      await picture(what);
      await waitFor(() => window.curio.game.view().steps > 0);
      assert.ok(await browser.run(isClearOfItsPanel), `${name}: ${what}'s canvas covers its panel`);
      hashes[what] = await browser.run(hashesOf, id, options, readFileSync(fixture, "utf8"));
    }
  }

  await browser.run(() => location.assign("#/rooms"));
  await waitFor(
    () => document.querySelector("[name=name]")?.focus() ?? document.activeElement.name === "name",
  );
  await browser.keys([..."Ada", ENTER].flatMap((key) => held(key, 0)));
  await waitFor(() => document.querySelector(".start button")?.click() ?? !!document.querySelector(".play"));
  await waitFor(() => window.curio.game.view().now > 30);
  await picture("room");
  for (const page of ["today", "records", "workshop"]) {
    await browser.run((page) => {
      window.lastPage = document.querySelector("#page > *");
      location.assign(`#/${page}`);
    }, page);
    await waitFor(() => !window.lastPage.isConnected && !document.querySelector(".message, .loading"));
    await picture(page);
  }
  assert.deepEqual(await browser.run(() => window.faults), []);
  console.log(`${name} ${browser.version}: played every mode, and in a room`);
  return hashes;
}

mkdirSync(PICTURES, { recursive: true });
const server = spawn("target/debug/curio", ["serve", "--addr", "127.0.0.1:0", "--site", DIST], {
  stdio: ["ignore", "pipe", "ignore"],
});
try {
  const site = (await once(createInterface(server.stdout), "line"))[0].replace("Listening on ", "");
  const play = (name) => drive(name, (browser) => playAll(name, site, browser));
  const expected = await play("chromium");
  for (const name of process.argv.slice(2)) {
    assert.deepEqual(await play(name), expected);
    console.log(`${name}: all ${Object.values(expected).flat().length} hashes are Chromium's`);
  }
} finally {
  server.kill();
}
