// Scream of the Stickster's page: the command line.

import { link, noteLessonLearnt } from "../../shell/api.js";
import { CommandLine } from "./command-line.js";

/** @import { GamePage, Part, PlayPage } from "../../shell/api.js" */
/** @import { Action, Options } from "../../types/stickster.js" */

/** @type {string[]} They are offered only while a sheet stands in place of the maze. */
const SHEET_ACTIONS = /** @satisfies {Action[]} */ (["result", "pick_first"]);

/** @param {GamePage} page @param {Record<string, boolean>} classes @returns {Part<Action>} */
function withCommandLine(page, classes) {
  const commandLine = new CommandLine(page);
  return {
    slots: { afterBoard: [commandLine.element] },
    isSlim: true,
    classes: ({ buttons, ending }) => ({
      ...classes,
      buttonless: !ending && buttons.length === 0,
      "between-rounds": !!ending || buttons.some(({ action }) => SHEET_ACTIONS.includes(action)),
    }),
    commands: { command: () => commandLine.open() },
    unsaid: () => commandLine.unsaid,
  };
}

/** A friend is raced by their points, since their ghost would show the way through the maze, and where he is.
 * @param {import("../../shell/api.js").Game} game */
export function pointsOf(game) {
  const { chase, roster } =
    /** @type {{chase?: {mode: string, points: number}, roster: {score: number}[]}} */ (game.view());
  return chase?.mode === "descent" ? chase.points : roster[0]?.score;
}

/** @param {GamePage} page */
export const mountInRoom = (page) => withCommandLine(page, {});

/** @param {PlayPage} page @returns {Part} */
export function mount(page) {
  const options = /** @type {Options} */ (page.game.options());
  const lesson = "lesson" in options && options.lesson;
  const part = withCommandLine(page, { split: options.players === 2, teaching: lesson });
  return {
    ...part,
    ending: ({ onward, watch, modes, leave }) =>
      lesson
        ? { actions: [{ label: "Begin the hunt", href: page.againLink() }, ...onward, watch, modes, leave] }
        : {},
    // The lesson runs on as a hunt, after its last note.
    refresh: ({ note }) => lesson && !note && noteLessonLearnt(page.items),
    slots: { ...part.slots, panel: [lesson && link("End lesson", page.againLink(), "onward-hunt")] },
  };
}
