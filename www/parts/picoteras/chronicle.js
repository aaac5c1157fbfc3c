// The chronicle's dialog: the route map, the dated lines, and the forms that add to them.

import { button, download, fill, make } from "../../shell/dom.js";
import { reasonFor } from "../../shell/messages.js";
import { dialog } from "../../shell/play/dialogs.js";
import { routeMap } from "./drawings.js";

/** @import { PlayPage } from "../../shell/play/play-page.js" */
/** @typedef {{year: number, voice: string, text: string}} Line */
/** @typedef {{at: [number, number], kind: string, mass: number, visited: boolean}} Star */

/**
 * @typedef {object} Told What the game answers to every request.
 * @property {{side: number, stars: Star[]}} sky
 * @property {{name: string, star_names: string[], lines: Line[], route: [number, number][]}} chronicle
 * @property {string} given_name Blank unless the player named the habitat.
 * @property {string} text The whole chronicle, for export.
 */

export const MAX_NAME = 24;

/** @param {PlayPage} page */
export function readChronicle(page) {
  return /** @type {Told} */ (page.request({}));
}

/** @param {Line[]} lines */
export function logOf(lines) {
  const entries = lines.map(({ year, voice, text }) =>
    make(
      "li",
      { class: voice },
      make("b", {}, `${year}`),
      make(voice === "cancelled" ? "s" : "span", {}, text),
    ),
  );
  return make("ol", { class: "log", tabindex: 0, "aria-label": "The chronicle, by year" }, ...entries);
}

/** @param {string} action @param {() => void} submit @param {HTMLElement[]} fields */
function entryForm(action, submit, ...fields) {
  const form = make("form", {}, ...fields, make("button", { class: "button" }, action));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return form;
}

/** @type {WeakMap<PlayPage, string>} A line that was being typed when the dialog was closed. */
const unfinishedLines = new WeakMap();

/** @param {PlayPage} page */
export function chronicleDialog(page) {
  let told = readChronicle(page);
  const pages = make("div", { class: "voyage" });
  const feedback = make("p", { class: "feedback", role: "status" });
  const subject = make("select", { "aria-label": "What to rename" });
  const name = make("input", { "aria-label": "New name", autocomplete: "off" });
  /** @type {HTMLInputElement} */
  const line = make("input", {
    "aria-label": "Your own line",
    placeholder: "Write a line…",
    value: unfinishedLines.get(page),
    oninput: () => unfinishedLines.set(page, line.value),
    autocomplete: "off",
  });

  const showName = () => {
    name.value = subject.value
      ? (told.chronicle.star_names[Number(subject.value)] ?? "")
      : told.chronicle.name;
  };
  const show = () => {
    const { sky, chronicle } = told;
    const [log, chosen] = [logOf(chronicle.lines), subject.value];
    const stars = sky.stars.map(
      ({ visited }, index) => visited && make("option", { value: index }, chronicle.star_names[index]),
    );
    element.querySelector("h2")?.replaceChildren(`The chronicle of ${chronicle.name}`);
    fill(pages, routeMap(told, true), log);
    fill(subject, make("option", { value: "" }, "Habitat"), ...stars);
    subject.value = chosen;
    showName();
    queueMicrotask(() => log.scrollTo(0, log.scrollHeight));
  };
  /** What was typed stays in its field if the game turns it down. @param {object} request */
  const edit = (request) => {
    try {
      told = /** @type {Told} */ (page.change(request));
    } catch (error) {
      feedback.textContent = reasonFor(error).replace(":", "");
      element.classList.add("refused");
      feedback.scrollIntoView({ block: "nearest" });
      return;
    }
    page.tracker?.revise();
    feedback.textContent = "";
    element.classList.remove("refused");
    if ("line" in request) {
      line.value = "";
      unfinishedLines.delete(page);
    }
    show();
  };
  subject.addEventListener("change", showName);

  const rename = () => edit({ name: name.value, star: subject.value ? Number(subject.value) : null });
  const forms = [
    entryForm("Rename", rename, subject, name),
    entryForm("Add", () => edit({ line: line.value }), line),
  ];
  const save = () => download(`picoteras-${page.game.summary().seed}-chronicle.txt`, told.text);
  const tools = make("div", { class: "entries" }, ...forms, button("Export as text", save));
  const element = dialog("chronicle", "Chronicle", "Close", pages, tools, feedback);
  show();
  return element;
}
