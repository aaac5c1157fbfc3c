// Group Puzzle's page: the goals, the editor, and keeping the player's programs.

import { hintedKey, make, noteHinted, notify, reasonFor } from "../../shell/api.js";
import { ask, change } from "./core.js";
import { ProgramEditor } from "./editor.js";
import { PROGRAM_DROPPED } from "./events.js";
import { Goals } from "./goals.js";
import { Inspector } from "./inspector.js";
import { another, endingMenu, hintDialog, pauseMenu } from "./menus.js";
import { ProgramKeeper } from "./program-keeper.js";
import { Programs } from "./programs.js";
import { Timeline } from "./timeline.js";
import { bindUndoChords } from "./undo-chords.js";

/** @import { Part, PlayPage } from "../../shell/api.js" */
/** @import { Action, Level, Setting } from "../../types/group.js" */
/** @import { MenuExtras } from "./menus.js" */

export { annotateReplay, noteDemo } from "./replay.js";

const COACHED_STEPS = ["trigger", "action", "run"];
/** The height, as a share of the width, beyond which a level is given more of an upright screen. */
const TALL = 0.75;

/** With its sheets one above another. @param {Level} level */
const isTall = (level) =>
  [level, ...(level.sheets ?? [])].reduce((sum, { view }) => sum + view[3] / view[2], 0) > TALL;

/** A daily, a challenge and a game taken over each have a program of their own, in their save.
 * A generated level's are its seed's.
 * @param {PlayPage} page @param {Setting} setting */
function ownPrograms(page, { level, isGenerated }) {
  const occasion = page.results?.occasion;
  const { seed, assisted } = page.game.summary();
  const suffix = occasion?.daily ?? (isGenerated && seed);
  const programs = new Programs(page.items, suffix ? `${level.id}-${suffix}` : (level.id ?? ""));
  return { programs, isShared: !occasion && !assisted.includes("taken_over") };
}

/** Help is remembered for a generated level as for one of the campaign's, whichever seed or link led to it.
 * @param {PlayPage} page @param {string} id */
function followHelp({ items, game }, id) {
  if (items.get(hintedKey(items.game, id))) game.recallHints();
  else if (game.stageReport().isHinted) noteHinted(items, id);
}

/** @param {PlayPage} page
 * @param {MenuExtras & {programs?: Programs}} [custom] For a level that is not the campaign's. @returns {Part<Action>} */
export function mount(page, custom = {}) {
  const setting = ask(page, "setting");
  const { level, number, isGenerated } = setting;
  const keeping =
    number || isGenerated
      ? ownPrograms(page, setting)
      : custom.programs && { programs: custom.programs, isShared: true };
  const keeper = keeping && new ProgramKeeper(page, setting, keeping);
  let progress = ask(page, "progress");
  /** @type {Set<number>} The goals that this run has met. */
  const met = new Set();

  const goals = new Goals(level);
  const inspector = new Inspector();
  const zoom = make("button", {
    class: "zoom",
    "aria-label": "Close-up",
    onclick: () => change(page, "zoom"),
  });
  // Looking back changes nothing that is saved, so it is no `change`.
  const timeline = new Timeline((scrub) => page.update(() => page.request({ scrub })));
  const next = isGenerated ? another(page) : page.stage?.next;
  const onward = next && make("a", { class: "button primary next-level", href: next.href }, next.label);
  const editor = new ProgramEditor(page, setting, {
    onShow: show,
    onEdit: (before, isWhole) => keeper?.edited(editor, before, isWhole),
    showEarlier: keeper && (() => keeper.showEarlier(editor).catch((error) => notify(reasonFor(error)))),
  });
  editor.element.prepend(...(onward ? [onward] : []), inspector.element);

  function show() {
    goals.show(progress, editor.review);
    editor.show(progress);
    onward?.toggleAttribute("hidden", progress.goals[0]?.[0].state !== "met");
    inspector.show(progress.inspected);
    timeline.show(progress.timeline);
    zoom.toggleAttribute("hidden", progress.closeUp === null);
    zoom.setAttribute("aria-pressed", `${!!progress.closeUp}`);
  }

  function followRun() {
    const before = progress;
    progress = ask(page, "progress");
    if (progress.runs !== before.runs) {
      met.clear();
      editor.reload();
      keeper?.programs.keep(editor.solution);
      editor.element.scrollTo(0, 0);
      page.focusBoard();
    } else if (progress.running !== before.running) {
      editor.review = ask(page, "review");
      // Not from within this refresh, since taking a program causes another.
      queueMicrotask(() => page.signal.aborted || keeper?.follow(editor));
    }
    for (const [goal, [{ state }]] of progress.goals.entries()) {
      if (state !== "met" || met.has(goal)) continue;
      met.add(goal);
      if (goal === 0) keeper?.programs.keep(editor.solution, true);
      showStars();
    }
  }

  const showStars = () => goals.showStars(page.stage?.stars ?? [...met]);
  showStars();
  bindUndoChords(page, (action) => editor[action]());
  keeper?.begin(editor);

  /** @param {Event} event */
  const takeProgram = (event) => {
    event.preventDefault();
    editor.importFile(/** @type {CustomEvent<File>} */ (event).detail);
  };
  addEventListener(PROGRAM_DROPPED, takeProgram, { signal: page.signal });

  const levels = `#/new/${page.listing.id}`;
  const hasEnded = () => page.showing === "ending";
  return {
    ...(isGenerated && { back: { label: "All levels", href: levels } }),
    slots: {
      ...(isGenerated && { title: [make("a", { href: levels }, page.listing.title), ` ${level.name}`] }),
      beforeBoard: [goals.element],
      afterBoard: [zoom, timeline.element, editor.element],
    },
    isSlim: true,
    hasNoSeed: !isGenerated,
    keepsNoticesLow: true,
    classes: () => ({
      ...Object.fromEntries(COACHED_STEPS.map((step) => [`coach-${step}`, editor.review.coach === step])),
      "tall-level": isTall(level),
      [`look-${level.look}`]: !!level.look,
    }),
    commands: {
      run: () => editor.showBadNumber(),
      undo_edit: () => editor.undo(),
      redo_edit: () => editor.redo(),
      hint: () =>
        (page.showing ?? "hint") !== "hint" ||
        page.toggleDialog("hint", () => hintDialog(page, level, editor)),
      pause: hasEnded,
    },
    pauseMenu: () => pauseMenu(page, setting, progress, custom),
    ending: (usual) => endingMenu(page, setting, progress, custom, usual),
    refresh() {
      if (isGenerated && level.id) followHelp(page, level.id);
      followRun();
      show();
    },
    itemsChanged() {
      showStars();
      keeper?.follow(editor);
    },
  };
}
