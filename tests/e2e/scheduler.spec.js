// The music's look-ahead scheduler, on a clock of our own.

import { expect, test } from "@playwright/test";
import { schedule } from "../../www/shell/sound/scheduler.js";

const BEAT = { seconds: 0.5 };

function rig() {
  const seen = { now: 10, played: [], isSilent: false };
  let poll;
  const every = (run) => {
    poll = run;
    return () => {
      poll = undefined;
    };
  };
  const stop = schedule(
    () => (seen.isSilent ? undefined : BEAT),
    (_, time) => seen.played.push({ time, ahead: time - seen.now }),
    { now: () => seen.now, every },
  );
  const polls = (count, gaps) => {
    for (let index = 0; index < count; index += 1) {
      seen.now += gaps[index % gaps.length];
      poll?.();
    }
  };
  const gaps = () => seen.played.slice(1).map(({ time }, index) => time - seen.played[index].time);
  return { seen, stop, polls, gaps };
}

test("beats keep exact time under a rough timer, and each is handed over just before it is due", () => {
  const { seen, polls, gaps } = rig();
  polls(400, [0.08, 0.01, 0.27, 0.04]);
  expect(seen.played).toHaveLength(81);
  for (const gap of gaps()) expect(gap).toBeCloseTo(BEAT.seconds, 9);
  for (const { ahead } of seen.played) expect(ahead > 0 && ahead <= 0.3).toBe(true);
});

test("time lost to a stall is not made up", () => {
  const { seen, polls } = rig();
  polls(2, [0.08, 60]);
  expect(seen.played).toHaveLength(2);
  expect(seen.played[1].ahead).toBeGreaterThan(0);
});

test("it waits while there is no beat, and ends when it is stopped", () => {
  const { seen, stop, polls } = rig();
  seen.isSilent = true;
  polls(50, [0.08]);
  expect(seen.played).toHaveLength(0);
  seen.isSilent = false;
  polls(1, [0.08]);
  stop();
  polls(50, [0.08]);
  expect(seen.played).toHaveLength(1);
});
