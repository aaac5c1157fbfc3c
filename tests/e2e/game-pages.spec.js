// Each game's own page, the link previews, and the shared links that go by way of those pages.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { PHONE } from "./support/browser.js";
import { DIST } from "./support/server.js";
import { button, CATALOGUE, expect, link, ready, test } from "./support/test.js";

const ORIGINALS = {
  swamp: ["https://github.com/Bozar/GhostInTheSwamp"],
  group: ["https://github.com/Calamander/Group-Puzzle"],
  picoteras: ["https://www.lexaloffle.com/bbs/?tid=33866"],
  stickster: ["https://www.byond.com/developer/hubdownload/LummoxJR.SticksterSource"],
  garden: [],
};

const property = (html, name) => new RegExp(`<meta property="og:${name}" content="([^"]*)"`).exec(html)[1];

test.describe("with no script, on a phone", () => {
  test.use({ ...PHONE, javaScriptEnabled: false });

  for (const { id, title } of CATALOGUE) {
    test(`${id}: its page is reached from the front, and can be read`, async ({ page, baseURL }) => {
      const elsewhere = [];
      page.on("request", (request) => request.url().startsWith(baseURL) || elsewhere.push(request.url()));
      await page.goto("./");
      await link(page, title).click();
      await expect(page.getByRole("heading")).toHaveText([
        title,
        "How to play",
        "The original",
        "What we added",
      ]);
      await expect(link(page, "Play")).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole("contentinfo")).toContainText("independent remake");
      const outward = await page
        .locator("a[href^=http]")
        .evaluateAll((links) => links.map(({ href }) => href));
      expect(outward).toEqual(ORIGINALS[id]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
      expect(elsewhere).toEqual([]);
    });
  }
});

test("the front page and each game's page have a preview of 1200×630", async ({ page, baseURL }) => {
  await page.goto("garden/");
  for (const [folder, title] of [
    ["", "Curio Arcade"],
    ...CATALOGUE.map(({ id, title }) => [`${id}/`, title]),
  ]) {
    const html = readFileSync(join(DIST, folder, "index.html"), "utf8");
    expect(property(html, "title")).toBe(title);
    // The build may have been given the address that it is published at.
    const root = property(html, "url").slice(0, -folder.length || undefined);
    const picture = `${baseURL}${property(html, "image").slice(root.length)}`;
    const size = await page.evaluate(async (url) => {
      const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
      return [width, height];
    }, picture);
    expect(size).toEqual([1200, 630]);
  }
});

test("an address given to the build goes into the previews, and into nothing else", () => {
  const folder = test.info().outputPath();
  for (const inner of ["install", "release/shell/style"]) mkdirSync(join(folder, inner), { recursive: true });
  writeFileSync(join(folder, "index.html"), "<head></head><main></main>");
  const script = fileURLToPath(new URL("../../scripts/release/pages.js", import.meta.url));
  execFileSync("node", [script], {
    cwd: folder,
    env: { ...process.env, TRUNK_PUBLIC_URL: "https://you.example/arcade" },
  });
  for (const [file, page, picture] of [
    ["index.html", "", "arcade"],
    ["install/swamp/index.html", "swamp/", "swamp"],
  ]) {
    const html = readFileSync(join(folder, file), "utf8");
    expect(html.match(/https:\/\/you\.example[^"]*/g)).toEqual([
      `https://you.example/arcade/${page}`,
      `https://you.example/arcade/previews/${picture}.jpg`,
    ]);
  }
});

test("a link by way of a game's page goes straight on, and leaves no step behind it", async ({
  page,
  baseURL,
}) => {
  const route = "#/challenge/swamp?seed=69&rules=1&beat=won_120&v=1";
  await page.goto("garden/");
  await page.goto(`swamp/?utm_source=chat${route}`, { waitUntil: "commit" });
  await expect(button(page, "Accept")).toBeVisible();
  expect(page.url()).toBe(`${baseURL}${route}`);
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Crystal Garden");

  // Some sites add a hash of their own.
  await page.goto("swamp/#_=_");
  await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
});

test("on a host that serves no bare folder, the pages name their files", async ({ page }) => {
  await page.route(/\/$/, (route) => route.fulfill({ status: 403 }));
  await page.goto("index.html");
  await page.getByRole("link", { name: /After Bozar/ }).click();
  await link(page, "Play").click();
  await ready(page);
  expect(page.url()).toContain("index.html#/play/swamp");
});
