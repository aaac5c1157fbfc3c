// What Group Puzzle puts in the pause and the ending, and its hints.

import { button, dialog, fill, make, rankedActions, tellUnshared } from "../../shell/api.js";
import { change } from "./core.js";
import { parTable } from "./par.js";
import { solutionIn } from "./proof.js";

/** @import { EndingMenu, MenuItem, PauseMenu, PlayPage, UsualEnding } from "../../shell/api.js" */
/** @import { Action, Level, Progress, Setting } from "../../types/group.js" */
/** @import { ProgramEditor } from "./editor.js" */

/**
 * @typedef {object} MenuExtras How the menus differ for a level that is not the campaign's.
 * @property {{label: string, href: string}} [exit] In place of the way to the list of levels.
 * @property {string} [exitAction] Its key takes that way from the ending too.
 * @property {MenuItem} [watch]
 * @property {MenuItem<Action>} [shareLevel] In place of sharing the solution.
 */

/** @type {Action[]} These work from an ending too. */
const RUN_KEYS = ["run", "edit"];

/** @type {MenuItem<Action>[]} */
const RUN_ITEMS = [
  { label: "Edit the program", action: "edit" },
  { label: "Restart", action: "run" },
];

/** @param {PlayPage} page @param {Setting} setting @returns {MenuItem} */
function shareSolution(page, { level, number }) {
  const shared = { level: number ?? level, solution: solutionIn(page, level) };
  const run = () =>
    import("./sharing.js").then((sharing) => sharing.shareSolution(page, shared)).catch(tellUnshared);
  return { label: "Share solution", run };
}

/** @param {PlayPage} page @param {Setting} setting @returns {MenuItem} */
function shareClip(page, setting) {
  const record = async () => (await import("./clip.js")).offerClip(page, setting);
  return { label: "Share a clip", run: () => record().catch(tellUnshared) };
}

/** The way on from a generated level. @param {PlayPage} page */
export const another = (page) => ({ label: "Another", href: page.againLink() });

/** @param {Progress} progress */
const isWon = ({ goals }) => goals[0]?.[0].state === "met";

/** @param {PlayPage} page @param {Setting} setting @param {Progress} progress @param {MenuExtras} extras @returns {PauseMenu} */
export function pauseMenu(page, setting, progress, extras) {
  const won = isWon(progress);
  return {
    before: [won && extras.shareLevel, ...(progress.running ? RUN_ITEMS : [])],
    exit: extras.exit,
    after: [won && !extras.shareLevel && shareSolution(page, setting)],
  };
}

/** @param {PlayPage} page @param {Setting} setting @param {Progress} progress @param {MenuExtras} extras
 * @param {UsualEnding} usual @returns {EndingMenu<Action>} */
export function endingMenu(page, setting, progress, extras, usual) {
  const { own, watch, modes, leave } = usual;
  const won = isWon(progress);
  const onward = won && setting.isGenerated ? [another(page), ...usual.onward] : usual.onward;
  const { shareLevel, exit = modes } = extras;
  const [edit, ...others] = own;
  // With nothing left to watch and no next level, a victory leads out.
  const ways = won && onward.length === 0 ? [exit, edit] : [edit, exit];
  return {
    actions: [
      ...onward,
      won && shareLevel,
      ...ways,
      ...others,
      won && !shareLevel && shareSolution(page, setting),
      won && shareClip(page, setting),
      watch || extras.watch,
      leave,
    ],
    retry: edit,
    details: parTable(page),
    mustChoose: !won,
    closeAction: won ? "continue" : undefined,
    keys: [...RUN_KEYS, extras.exitAction ?? []].flat(),
  };
}

/** Hints one at a time, and then the solutions. @param {PlayPage} page @param {Level} level @param {ProgramEditor} editor */
export function hintDialog(page, level, editor) {
  const list = make("ol", { class: "hints", "aria-live": "polite" });
  const more = make("div", { class: "more" });
  const solutions = level.goals.flatMap(({ text, solution }) => {
    const load = () => {
      page.answer("edit");
      if (solution) editor.load(solution);
    };
    return solution ? button(`Load a solution: ${text}`, load) : [];
  });
  const back = button("Back to the level", () => page.open(null));
  const lastWords =
    solutions.length > 0
      ? "A solution replaces your program. Undo brings yours back, and it stays under Earlier programs."
      : "The maker of this level left no more hints.";
  /** @param {number} wanted */
  const reveal = (wanted) => {
    const shown = /** @type {string[]} */ (change(page, { hints: wanted }));
    fill(list, ...shown.map((hint) => make("li", {}, hint)));
    if (shown.length >= (level.hints?.length ?? 0))
      fill(more, rankedActions([back, ...solutions]), make("p", { class: "small" }, lastWords));
    else fill(more, rankedActions([button("Another hint", () => reveal(shown.length + 1))]));
    if (wanted > 1) more.querySelector("button")?.focus();
  };
  if (level.hints?.length || solutions.length > 0) page.commit(() => page.game.mark("hint"));
  reveal(1);
  return dialog("hint", "Hints", "Close", list, more);
}
