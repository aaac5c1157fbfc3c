import { growth, recordGrowth } from "../common.js";
import pen from "../pen.json" with { type: "json" };
import { frameCost, time } from "../timing.js";

export const KEY = "r";

/** @param {import("../../www/shell/types.js").GameModule} module */
export function measure({ start, restore }) {
  // Anthill with no way out, so that all 50 keep hopping and jostling.
  const { level } = start({ level: 4 }).view();
  const spawners = [3, 6, 9, 12].map((x) => ({ at: [x, 5], period: 0.3 }));
  const game = start({
    level: { ...level, spawners, finishes: [], engine: { ...level.engine, group_size: 50 } },
  });
  const ticks = (count) => Array.from({ length: count }, () => game.tick());
  game.step(game.suggest());
  ticks(600);
  const penned = (size, length) => {
    const crowd = start({ level: { ...pen, engine: { ...pen.engine, group_size: size } } });
    crowd.step(crowd.suggest());
    for (let tick = 0; tick < length; tick += 1) crowd.tick();
    return crowd;
  };
  const crowds = [20, 200].map((size) => penned(size, 900));
  // A pit that the whole crowd fills, and hops about in.
  const pit = start({
    level: {
      ...pen,
      look: "bodies",
      view: [-1, -2, 32, 18],
      engine: { ...pen.engine, group_size: 150 },
      spawners: pen.spawners.slice(0, 5),
      terrain: [
        {
          type: "polyline",
          points: [
            [0, 60],
            [0, 0],
            [30, 0],
            [30, 60],
          ],
        },
      ],
    },
  });
  pit.step(pit.suggest());
  for (let tick = 0; tick < 1000; tick += 1) pit.tick();
  const records = [3500, 35_000].map((length) => penned(20, length).save());
  return {
    "100 ticks, from 20 to 200 units (10× is linear)": growth(crowds, (crowd) =>
      Array.from({ length: 100 }, () => crowd.tick()),
    ),
    "opening, verifying and saving a record, from 3,500 to 35,000 ticks (10× is linear)": recordGrowth(
      restore,
      records,
    ),
    "a hint": `${time(() => crowds[1].suggest()).toFixed(1)} ms`,
    "units in play": game.view().units.length,
    "a tick": `${(time(() => ticks(2000)) / 2000).toFixed(3)} ms`,
    "a frame at 1×": frameCost(game, () => ticks(1)),
    [`a frame of ${pit.view().units.length} units at 1×`]: frameCost(pit, () => pit.tick()),
    "a frame at 8×, of the 16.7 ms that it may take": frameCost(game, () => ticks(8)),
  };
}
