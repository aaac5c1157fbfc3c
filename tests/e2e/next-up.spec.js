// What Play leads to, for a game with a lesson, a short form and stages.

import { nextUp, shortFormLink } from "../../www/shell/next-up.js";
import { expect, test } from "./support/test.js";

const lesson = { name: "lesson", once: true, first: true, default: false };
const stage = (number) => ({
  number,
  id: `p${number}`,
  name: `No. ${number}`,
  goals: 2,
  openedBy: number - 1 || null,
});
const CLASSIC = { name: "classic", options: [lesson, { name: "size", first: 1, default: 1 }] };
const PUZZLE = {
  name: "puzzle",
  label: "Riddles",
  short: true,
  options: [],
  stages: { option: "puzzle", label: "Puzzle", list: [1, 2, 3].map(stage) },
};
const GAME = { id: "demo", modes: [CLASSIC, PUZZLE] };

/** `stars` are such as "p1.0". The saves are given oldest first. */
function nextAfter(saves, stars = [], game = GAME) {
  const under = (prefix) =>
    stars
      .map((star) => `demo.star.${star}`)
      .flatMap((key) => (key.startsWith(prefix) ? [[key.slice(prefix.length)]] : []));
  const whole = saves.map((save, at) => ({
    id: `s${at}`,
    game: "demo",
    seed: `${at}`,
    steps: 9,
    heading: "Turn 9",
    updated: at + 1,
    ...save,
  }));
  const results = whole
    .filter(({ status, hasEnded }) => status === "won" || hasEnded)
    .map(({ seed, options, updated, occasion }) => ({
      seed,
      options,
      finished: updated,
      won: true,
      daily: occasion?.daily,
    }));
  return nextUp(game, { saves: whole, results, items: { game: "demo", under, get: () => undefined } });
}

const after = (...past) => nextAfter(...past).href;
const won = (options, more) => ({ status: "won", options, ...more });
const left = (options) => ({ status: "playing", options });

test("the lesson comes first, and leads to the short form if there is one", () => {
  expect(after([])).toBe("#/play/demo?lesson=true&size=1");
  expect(after([{ ...left({ size: 2 }), steps: 0 }])).toBe("#/play/demo?lesson=true&size=1");
  expect(after([won({ lesson: true, size: 1 })])).toBe("#/play/demo?mode=puzzle&puzzle=1");
  expect(shortFormLink(GAME)).toBe("#/start/demo?mode=puzzle");

  const plain = { id: "demo", modes: [CLASSIC] };
  expect(after([won({ lesson: true, size: 1 })], [], plain)).toBe("#/play/demo?size=1");
  expect(shortFormLink(plain)).toBeUndefined();
});

test("only the latest game is resumed, though a daily may have come since", () => {
  expect(after([won({ size: 1 }), left({ size: 2 })])).toContain("save=s1");
  expect(after([left({ size: 2 }), won({ size: 3 })])).toBe("#/play/demo?mode=classic&size=3");
  expect(after([left({ size: 2 }), won({ size: 3 }, { occasion: { daily: "2027-03-01" } })])).toContain(
    "save=s0",
  );
});

const today = () => ({ daily: new Date().toISOString().slice(0, 10) });
const CHALLENGE = { challenge: { won: true, value: 5 } };

test("a daily or a challenge neither sets the next game's options nor stands for the lesson", () => {
  for (const occasion of [today(), CHALLENGE]) {
    const theirs = won({ size: 2 }, { occasion });
    expect(after([won({ size: 3 }), theirs])).toBe("#/play/demo?mode=classic&size=3");
    expect(after([theirs])).toBe("#/play/demo?lesson=true&size=1");
  }
});

test("a daily or a challenge is resumed only while it can count", () => {
  const own = left({ size: 3 });
  for (const occasion of [today(), CHALLENGE]) {
    expect(after([own, { ...own, occasion }])).toContain("save=s1");
    expect(after([own, { ...own, occasion, hasEnded: true }])).toContain("save=s0");
  }
  expect(after([own, { ...own, occasion: { daily: "2020-03-01" } }])).toContain("save=s0");
});

test("stages go on from the last one played, then back for missing stars, then to the daily", () => {
  const last = (puzzle) => [left({ mode: "puzzle", puzzle })];
  expect(after(last(1))).toContain("save=s0");
  expect(after(last(1), ["p1.0"])).toBe("#/play/demo?mode=puzzle&puzzle=2");
  expect(after(last(3), ["p3.0"])).toBe("#/play/demo?mode=puzzle&puzzle=1");
  const wins = ["p1.0", "p2.0", "p3.0"];
  expect(after(last(3), [...wins, "p1.1", "p3.1"])).toBe("#/play/demo?mode=puzzle&puzzle=2");
  expect(after(last(3), [...wins, "p1.1", "p2.1", "p3.1"])).toBe("#/daily/demo");
});

test("a new game of a stage that each seed lays out afresh is resumed, though that stage has been won", () => {
  const ranks = {
    id: "demo",
    modes: [CLASSIC, { ...PUZZLE, stages: { ...PUZZLE.stages, variesBySeed: true } }],
  };
  expect(after([left({ mode: "puzzle", puzzle: 1 })], ["p1.0"], ranks)).toContain("save=s0");
});

test("a game to resume is named with its mode, unless its heading says that already", () => {
  const words = (options, heading) => nextAfter([{ ...left(options), heading }]).words;
  expect(words({ size: 2 }, "Turn 9")).toBe("Turn 9");
  expect(words({ mode: "puzzle", puzzle: 1 }, "Turn 9")).toBe("Riddles, Turn 9");
  expect(words({ mode: "puzzle", puzzle: 1 }, "Puzzle 1")).toBe("Puzzle 1");
});
