// Group Puzzle's additions to the shell's dialogs, and its hints.

import { button, fill, link, make } from "../../shell/dom.js";
import { isShortcut } from "../../shell/input/typing.js";
import { notify, reasonFor } from "../../shell/messages.js";
import { answer, dialog } from "../../shell/play/dialogs.js";
import { playLink } from "../../shell/routes.js";
import { solutionIn } from "./proof.js";
import { star } from "./stars.js";

/** @import { PlayPage } from "../../shell/play/play-page.js" */
/** @import { Editor } from "./editor.js" */
/** @import { Progress, Setting } from "./types.js" */

/** @param {PlayPage} page @param {string} label @param {string} action */
function gameButton(page, label, action) {
  return button(label, () => answer(page, action));
}

/** @param {PlayPage} page */
function waysOut({ listing }) {
  return [link("Change level", `#/new/${listing.id}`), link("Exit", "#/")];
}

/** @param {PlayPage} page @param {Setting} setting */
function shareButton(page, { level, number }) {
  const shared = { level: number ?? level, solution: solutionIn(page, level) };
  const share = () =>
    import("./sharing.js")
      .then(({ shareSolution }) => shareSolution(page.root, shared))
      .catch((error) => notify(reasonFor(error)));
  return button("Share solution", share, "share-solution");
}

/** @param {HTMLDialogElement} pause @param {PlayPage} page @param {Setting} setting @param {Progress} progress */
export function furnishPause(pause, page, setting, { running, goals }) {
  pause.querySelector(".primary")?.replaceChildren("Continue");
  const pairs = pause.querySelector(".pairs");
  const ofRun = running
    ? [gameButton(page, "Restart", "run"), gameButton(page, "Change behaviour", "edit")]
    : [];
  pairs?.querySelector("a")?.remove();
  pairs?.prepend(...ofRun, ...waysOut(page));
  if (goals[0]?.[0].state === "met") pairs?.append(shareButton(page, setting));
}

/** Leaves the ways to play on as the only large buttons. Gives the place that the rest are folded into.
 * @param {HTMLDialogElement} ending @param {PlayPage} page */
function foldExtras(ending, page) {
  const ways = /** @type {HTMLElement} */ (ending.querySelector(".pairs"));
  const watch = [...ways.children].filter(({ textContent }) => textContent === "Watch");
  // A daily or a challenge is played to be shared.
  const sharing = page.tracker?.occasion ? null : ending.querySelector(".sharing");
  const extras = make("div", { class: "pairs extras", hidden: true }, ...watch, ...(sharing?.children ?? []));
  sharing?.remove();
  const more = button("More…", () => {
    more.setAttribute("aria-expanded", `${!extras.toggleAttribute("hidden")}`);
    ending.classList.toggle("unfolded", !extras.hidden);
    extras.scrollIntoView({ block: "nearest" });
  });
  more.setAttribute("aria-expanded", "false");
  ways.after(make("div", { class: "pairs ways-out" }, ...waysOut(page), more), extras);
  return extras;
}

/** @param {HTMLDialogElement} ending @param {PlayPage} page @param {Setting} setting @param {Progress} progress */
export function furnishEnding(ending, page, setting, { goals }) {
  const { level, number } = setting;
  const verdicts = goals.map(([{ state }], index) =>
    make("li", {}, star(index, state === "met"), level.goals[index]?.text),
  );
  ending.querySelector("dl")?.before(make("ul", { class: "verdicts" }, ...verdicts));
  const pairs = /** @type {HTMLElement} */ (ending.querySelector(".pairs"));
  pairs.querySelector('[href="#/"]')?.remove();
  const extras = foldExtras(ending, page);

  ending.addEventListener("keydown", (event) => {
    const name = isShortcut(event) || event.repeat ? undefined : page.keymap.find(event)?.action.name;
    if (name !== "run" && name !== "edit") return;
    event.stopPropagation();
    answer(page, name);
  });

  if (ending.matches(".lost")) {
    ending.querySelector("header > button")?.remove();
    ending.addEventListener("keydown", (event) => event.key === "Escape" && event.preventDefault());
    return;
  }
  extras.prepend(shareButton(page, setting));
  ending.addEventListener("close", () => page.input.tap("continue"));
  const next = nextLevel(page, number, pairs.querySelector(".primary") ? "" : "primary");
  if (next) pairs.prepend(next);
}

/** A link onward, unless this is the last level. @param {PlayPage} page @param {number | null} number @param {string} style */
export function nextLevel({ description, listing }, number, style) {
  if (!number || number >= (description.options[0]?.choices.length ?? 0)) return undefined;
  return link("Next level", playLink(listing.id, { level: number + 1 }), style);
}

/** Hints one at a time, and then the solutions. @param {PlayPage} page @param {Setting} setting @param {Editor} editor */
export function hintDialog(page, { level }, editor) {
  const [list, more] = [
    make("ol", { class: "hints", "aria-live": "polite" }),
    make("div", { class: "more" }),
  ];
  const solutions = level.goals.flatMap(({ text, solution }) => {
    const load = () => {
      answer(page, "edit");
      if (solution) editor.load(solution);
    };
    return solution ? button(`Load a solution: ${text}`, load) : [];
  });
  /** @param {number} wanted */
  const reveal = (wanted) => {
    const shown = /** @type {string[]} */ (page.change({ hints: wanted }));
    fill(list, ...shown.map((hint) => make("li", {}, hint)));
    const last = shown.length >= (level.hints?.length ?? 0);
    const undoable = make(
      "p",
      { class: "small" },
      solutions.length > 0
        ? "A solution replaces your program. Undo brings yours back, and it stays under Earlier programs."
        : "Its maker left no more help.",
    );
    fill(
      more,
      ...(last
        ? [...solutions, undoable]
        : [button("Another hint", () => reveal(shown.length + 1), "primary")]),
    );
    if (wanted > 1) more.querySelector("button")?.focus();
  };
  if (level.hints?.length || solutions.length > 0) page.commit(() => page.game.mark("hint"));
  reveal(1);
  return dialog("hint", "Hints", "Close", list, more);
}
