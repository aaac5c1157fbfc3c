// The dialog from which an earlier program is brought back.

import { button, dateInWords, dialog, download, make } from "../../shell/api.js";
import { UNDATED } from "./migration.js";
import { nameOf } from "./programs.js";
import { sentence } from "./sentences.js";

/** @import { Programs } from "./programs.js" */
/** @import { Setting, Solution } from "../../types/group.js" */

/** Nothing, if it is not a program that this release can put in words. @param {Setting} setting @param {Solution} solution */
function inSentences(setting, { program }) {
  try {
    const sentences = program.triggers.map((trigger) => make("li", {}, ...sentence(setting, trigger)));
    return program.version === 1 ? make("ol", {}, ...sentences) : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Setting} setting @param {Programs} programs @param {Solution} shown @param {(solution: Solution) => void} load */
export function earlierDialog(setting, programs, shown, load) {
  /** @param {{solution: Solution}} kept */
  const isShown = ({ solution }) => nameOf(solution) === nameOf(shown);
  const listed = programs.list().sort((a, b) => Number(isShown(b)) - Number(isShown(a)));
  const likeliest = listed.find((kept) => !isShown(kept) && inSentences(setting, kept.solution))?.solution;
  const entries = listed.map(({ solution, won, updated }) => {
    const facts = [
      won && "Won",
      updated !== UNDATED && dateInWords(updated),
      solution.group_size && `A group of ${solution.group_size}`,
    ];
    const sentences = inSentences(setting, solution);
    const save = () => download("unreadable-program.json", JSON.stringify(solution.program));
    const way = !sentences
      ? button("Download", save)
      : isShown({ solution })
        ? make("span", { class: "small" }, "In the editor")
        : button("Load", () => load(solution), solution === likeliest ? "primary" : "");
    return make(
      "li",
      { class: won && "won" },
      make(
        "div",
        { class: "facts" },
        make("span", { class: "small" }, facts.filter(Boolean).join(" · ")),
        way,
      ),
      sentences ?? make("p", {}, "A program that cannot be read."),
    );
  });
  const about = "A program is kept here when you run it, replace it or leave it.";
  return dialog(
    "earlier",
    "Earlier programs",
    "Close",
    make("p", { class: "small" }, entries.length > 0 ? about : `There are none yet. ${about}`),
    entries.length > 0 && make("ul", { tabindex: 0, "aria-label": "Programs" }, ...entries),
  );
}
