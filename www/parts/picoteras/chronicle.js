// The chronicle's dialog: the route map, the dated lines, and the forms that add to them.

import { bareReasonFor, button, dialog, download, fill, make } from "../../shell/api.js";
import { routeMap } from "./drawings.js";

/** @import { PlayPage } from "../../shell/api.js" */
/** @import { Answer, Line, Request } from "../../types/picoteras.js" */

export const MAX_NAME = 24;

/** @param {PlayPage} page */
export function readChronicle(page) {
  return /** @type {Answer} */ (page.request({}));
}

/** @param {Line[]} lines */
function logOf(lines) {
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

/** @param {string} action @param {string} style @param {() => void} submit @param {HTMLElement[]} fields */
function entryForm(action, style, submit, ...fields) {
  const form = make("form", {}, ...fields, make("button", { class: `button ${style}` }, action));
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
  const holdings = make("ul", { class: "small" });
  const summary = make("summary", {}, "Modules and endings");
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
    const log = logOf(chronicle.lines);
    const chosen = subject.value;
    const stars = sky.stars.map(
      ({ visited }, index) => visited && make("option", { value: index }, chronicle.star_names[index]),
    );
    element.querySelector("h2")?.replaceChildren(`The chronicle of ${chronicle.name}`);
    fill(pages, routeMap(told), log);
    fill(holdings, ...(told.holdings ?? []).map((text) => make("li", {}, ...page.keymap.spell(text))));
    fill(subject, make("option", { value: "" }, "Habitat"), ...stars);
    subject.value = chosen;
    showName();
    queueMicrotask(() => log.scrollTo(0, log.scrollHeight));
  };
  /** What was typed stays in its field if the game turns it down. @param {Request} request */
  const edit = (request) => {
    try {
      told = /** @type {Answer} */ (page.change(request));
    } catch (error) {
      feedback.textContent = `${request.line === undefined ? "A name" : "A line"} ${bareReasonFor(error)}`;
      element.classList.add("refused");
      feedback.scrollIntoView({ block: "nearest" });
      return;
    }
    page.results?.revise();
    feedback.textContent = "";
    element.classList.remove("refused");
    if ("line" in request) {
      line.value = "";
      unfinishedLines.delete(page);
    }
    show();
  };
  subject.addEventListener("change", showName);

  const rename = () => edit({ name: name.value, star: subject.value ? Number(subject.value) : undefined });
  const forms = [
    entryForm("Rename", "", rename, subject, name),
    entryForm("Add", "primary", () => edit({ line: line.value }), line),
  ];
  const save = () => download(`picoteras-${page.game.summary().seed}-chronicle.txt`, told.text);
  const tools = make("div", { class: "entries" }, ...forms, button("Export as text", save));
  const element = dialog(
    told.holdings ? "chronicle odyssey" : "chronicle",
    "Chronicle",
    "Close",
    pages,
    told.holdings && make("details", { class: "holdings" }, summary, holdings),
    tools,
    feedback,
  );
  show();
  return element;
}
