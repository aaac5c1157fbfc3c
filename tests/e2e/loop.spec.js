// The fixed-step loop, on a clock of our own.

import { expect, test } from "@playwright/test";
import { Loop } from "../../www/shell/play/loop.js";

function rig({ speed = 1, tickCost = 0 } = {}) {
  const seen = { ticks: 0, frames: 0, now: 0 };
  let waiting = [];
  const subject = {
    speed: () => speed,
    tick: () => Object.assign(seen, { ticks: seen.ticks + 1, now: seen.now + tickCost }),
    draw: () => ++seen.frames < 0,
  };
  const loop = new Loop(subject, { nextFrame: (run) => waiting.push(run), now: () => seen.now });
  loop.wake();
  const frames = (count, gap) => {
    for (let frame = 0; frame < count; frame += 1) {
      seen.now += gap;
      const due = waiting;
      waiting = [];
      for (const run of due) run(seen.now);
    }
  };
  return { seen, loop, frames };
}

for (const hz of [30, 60, 144]) {
  test(`ten seconds at ${hz} Hz is 600 ticks`, () => {
    const { seen, frames } = rig();
    frames(1 + 10 * hz, 1000 / hz);
    expect(seen.ticks).toBe(1 + 600);
  });
}

test("speed changes the ticks in a frame", () => {
  for (const speed of [0.25, 16]) {
    const { seen, frames } = rig({ speed });
    frames(60, 1000 / 60);
    expect(seen.ticks).toBe(60 * speed);
  }
});

test("a long gap is dropped, not caught up", () => {
  const { seen, frames } = rig();
  frames(2, 60_000);
  expect(seen.ticks).toBe(1 + 6);
});

test("a machine that cannot keep up slows the game and keeps drawing", () => {
  const { seen, frames } = rig({ speed: 8, tickCost: 5 });
  frames(10, 1000 / 60);
  expect(seen).toMatchObject({ ticks: 30, frames: 10 });
});

test("a pause runs no tick, draws no frame and owes nothing afterwards", () => {
  const { seen, loop, frames } = rig();
  frames(5, 1000 / 60);
  loop.setPaused(true);
  frames(100, 1000 / 60);
  expect(seen).toMatchObject({ ticks: 5, frames: 6 });
  loop.setPaused(false);
  frames(1, 1000 / 60);
  expect(seen.ticks).toBe(6);
});

test("many requests make one frame, and a still picture makes no more", () => {
  const { seen, loop, frames } = rig({ speed: 0 });
  loop.wake();
  loop.wake();
  frames(50, 1000 / 60);
  expect(seen).toMatchObject({ ticks: 0, frames: 1 });
});
