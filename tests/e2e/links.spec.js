// Links still open after mail, chat programs and social sites have handled them.

import { readFileSync } from "node:fs";
import { parseRoute } from "../../www/shell/routes.js";
import { button, expect, ready, summary, test } from "./support/test.js";

const stored = (name) => readFileSync(new URL(`../fixtures/${name}.txt`, import.meta.url), "utf8").trim();
const TRACKERS = [
  "&utm_source=x&utm_medium=y",
  "&fbclid=x",
  "?fbclid=x",
  "?utm_source=x.",
  "&amp;gclid=x",
  "#_=_",
];

test("a tracker or escaped signs change no route", () => {
  const routes = [
    "#/records",
    "#/daily/garden",
    "#/play/garden?seed=42",
    "#/play/swamp?seed=a%3Fb%3Dc%26d%23",
    "#/workshop/abc?test",
    "#/room/abcd?server=http%3A%2F%2Fx%2F",
  ];
  for (const route of [...routes, stored("challenge-link-1"), stored("group-link-1")]) {
    const [path, query] = route.split("?");
    const handled = [
      ...TRACKERS.map((tracker) => route + tracker),
      `#${encodeURIComponent(route.slice(1))}`,
      `#${encodeURIComponent(route)}`,
      `#%23${route.slice(1)}`,
      [path.replaceAll("/", "%2f"), query].join("?"),
    ];
    for (const link of handled) expect(parseRoute(link), link).toEqual(parseRoute(route));
  }
  expect(parseRoute("#/play/swamp?seed=a%3Fb%3Dc%26d%23").query).toEqual({ seed: "a?b=c&d#" });
  expect(parseRoute("#/play/swamp?seed=why?not").query).toEqual({ seed: "why?not" });
});

test("a tracked link starts the game that it names, while a mistyped option is still named", async ({
  page,
}) => {
  for (const address of [
    "#/play/garden?seed=42?fbclid=x",
    "#/play/garden?seed=42&utm_source=x",
    "#%2Fplay%2Fgarden%3Fseed%3D42",
  ]) {
    await page.goto("./");
    await page.goto(address);
    await ready(page);
    expect((await summary(page)).seed, address).toBe("42");
  }
  await page.goto(`${stored("challenge-link-1")}&fbclid=x`);
  await expect(button(page, "Accept")).toBeVisible();
  await page.goto("#/play/garden?seed=42&dificulty=fierce");
  await expect(page.getByRole("alert")).toContainText("dificulty");
});
