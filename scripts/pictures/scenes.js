// What each picture shows. Every one is a moment of the pilot's real play.

/**
 * @typedef {object} Scene
 * @property {Record<string, unknown>} options Starts the game.
 * @property {string} [until] A test of `view`. The pilot plays up to it, unseen.
 * @property {{width: number, height: number}} screen What the game is drawn on, in CSS pixels.
 * @property {{x: number, y: number, width: number}} crop The part of that which is shown.
 * @property {{x: number, y: number}} [panTo] Where the crop has drifted to by a clip's end.
 * @property {number} [speed] Of a real-time game.
 * @property {number} [secondsPerMove] Of a turn-based game.
 * @property {string[]} [switches]
 */

const WIDE = { width: 900, height: 560 };
const TALL = { width: 900, height: 800 };

/** @param {number} steps */
const after = (steps) => `view.steps >= ${steps}`;
/** The middle of the screen, where a game that follows the player keeps them. @param {number} width @param {number} height */
const middle = (width, height = width) => ({
  screen: TALL,
  crop: { x: (TALL.width - width) / 2, y: (TALL.height - height) / 2, width },
});
const clipMiddle = (width) => middle(width, width * 1.25);
const sheet = (x, y, width) => ({ screen: WIDE, crop: { x, y, width }, switches: ["portrait"] });
const board = (x, y, width) => ({ screen: WIDE, crop: { x, y, width } });

/** How many tiles away someone is. @param {string} who */
const distance = (who) =>
  `Math.max(Math.abs(${who}.body.at.x - view.me.x), Math.abs(${who}.body.at.y - view.me.y))`;
/** Near the edge of a page, the screen stops following the player. */
const IS_CENTRED = "[view.me.x, view.me.y].every((it) => it > 5 && it < (view.chase?.side ?? 41) - 4)";
/** The Stickster is two tiles from the player. @param {string} stance @param {number} [floor] */
const faced = (stance, floor = 1) =>
  `view.floor >= ${floor} && view.me.life === "alive" && ${IS_CENTRED} &&
   view.stickster?.stance === "${stance}" && ${distance("view.stickster")} === 2`;
const IN_COMPANY = `view.now > 200 && view.figures.filter((it) => ${distance("it")} <= 2).length > 1`;

/** For each game, its card's `clip`, the `scene` on its own page, and a still for each way to play.
 * @type {Record<string, Record<string, Scene>>} */
export const SCENES = {
  group: {
    clip: {
      options: { level: 4 },
      until: after(1500),
      speed: 1.2,
      ...sheet(440, 42, 385),
      panTo: { x: 290, y: 42 },
    },
    scene: { options: { level: 24 }, until: after(900), ...sheet(190, 60, 480) },
    daily: { options: { level: 14 }, until: after(420), ...sheet(220, 130, 340) },
    generated: { options: { level: "generated", seed: "9" }, until: after(300), ...sheet(170, 0, 560) },
    workshop: { options: { level: 13 }, ...sheet(380, 40, 480) },
    demo: { options: { level: 3 }, until: after(420), ...sheet(80, 70, 400) },
  },
  swamp: {
    clip: { options: { seed: "69" }, until: after(53), secondsPerMove: 0.7, ...board(350, 135, 270) },
    scene: { options: { seed: "69" }, until: after(58), ...board(310, 130, 350) },
    lesson: { options: { lesson: true }, ...board(50, 110, 410) },
    haunt: {
      options: { mode: "haunt", seed: "5" },
      until: "view.night === 2 && view.turn === 5",
      ...sheet(250, 60, 380),
    },
    puzzle: { options: { mode: "puzzle", puzzle: 14 }, ...sheet(260, 20, 500) },
    daily: { options: { seed: "69" }, until: after(60), ...board(340, 160, 290) },
    demo: { options: { seed: "2" }, until: after(32), ...board(320, 230, 300) },
  },
  garden: {
    clip: {
      options: { seed: "58", difficulty: "gentle" },
      until: after(21),
      secondsPerMove: 0.6,
      ...board(548, 45, 300),
    },
    scene: { options: { seed: "18", difficulty: "gentle" }, until: after(48), ...board(430, 140, 410) },
    lesson: { options: { seed: "2", difficulty: "gentle", lesson: true }, ...board(297, 6, 190) },
    duel: { options: { mode: "duel", foe: 3, seed: "1" }, until: after(20), ...board(430, 135, 280) },
    online: {
      options: { mode: "duel", foe: 5, players: 2, seed: "4" },
      until: after(22),
      ...board(297, 8, 545),
    },
    puzzle: { options: { mode: "puzzle", puzzle: 25 }, ...board(297, 8, 545) },
    daily: { options: { seed: "3" }, until: after(44), ...board(297, 8, 545) },
    demo: { options: { seed: "2", difficulty: "gentle" }, until: after(8), ...board(560, 8, 270) },
  },
  stickster: {
    clip: {
      options: { mode: "descent", seed: "7", bots: 1 },
      until: after(5166),
      speed: 0.42,
      ...clipMiddle(430),
    },
    scene: {
      options: { seed: "49", bots: 3 },
      until: `${faced("charging")} && view.stickster.body.at.y === view.me.y`,
      ...middle(440),
    },
    descent: {
      options: { mode: "descent", seed: "2", bots: 1 },
      until: faced("charging", 2),
      ...middle(460),
    },
    skirmish: { options: { mode: "skirmish", seed: "4", bots: 2 }, until: faced("charging"), ...middle(460) },
    monster: {
      options: { mode: "skirmish", seed: "4", monster: true },
      until: `view.now > 600 && view.figures.some((it) => ${distance("it")} === 2)`,
      ...middle(460),
    },
    lesson: { options: { seed: "5", lesson: true }, until: after(160), ...middle(340) },
    daily: { options: { seed: "9", bots: 3 }, until: faced("charging", 3), ...middle(420) },
    online: { options: { seed: "17", bots: 7 }, until: IN_COMPANY, ...middle(400) },
    demo: { options: { seed: "26", bots: 3 }, until: faced("charging", 5), ...middle(420) },
  },
  picoteras: {
    clip: { options: { seed: "1" }, until: "view.year >= 45", speed: 1.6, ...clipMiddle(330) },
    scene: { options: { seed: "2" }, until: "view.year >= 46", ...middle(400) },
    lesson: { options: { lesson: true }, until: after(200), ...middle(300) },
    odyssey: {
      options: { mode: "odyssey", seed: "1" },
      until: "view.odyssey.region === 2 && view.well?.star === 18 && view.well.distance < 2.6",
      screen: TALL,
      crop: { x: 360, y: 265, width: 330 },
      switches: ["portrait"],
    },
    trial: {
      options: { mode: "trial", trial: 24 },
      until: after(1740),
      screen: TALL,
      crop: { x: 310, y: 330, width: 340 },
    },
    daily: { options: { seed: "1" }, until: "view.year >= 54", ...middle(340) },
    demo: { options: { seed: "1" }, until: "view.year >= 14", ...middle(340) },
  },
};
