// The pause dialog, and the question that comes before a grave action.

import { dialog, slider } from "../dialog.js";
import { button, make } from "../dom.js";
import { aimFor } from "../scores.js";
import { musicVolume, volume } from "../settings.js";
import { addMenuKeys, menuRow } from "./menu-items.js";
import { provenance } from "./standing.js";

/** @import { KeyedAction } from "../types.js" */
/** @import { Part } from "./part.js" */
/** @import { PlayPage } from "./play-page.js" */

/** What a grave action is called and asks, which a game may word for the moment.
 * @param {PlayPage} page @param {KeyedAction} action */
function wordingOf(page, { name, label, question }) {
  return page.game.panel().questions.find(({ action }) => action === name) ?? { label, text: question };
}

/** @param {PlayPage} page @param {KeyedAction} action */
export function questionDialog(page, action) {
  const { label, text } = wordingOf(page, action);
  const answers = menuRow(page, [
    { label: "Play on", run: () => page.open(null), style: "primary" },
    { label, action: action.name, style: "danger" },
  ]);
  return dialog("question", `${label}?`, "Close", make("p", {}, text), answers);
}

/** @param {PlayPage} page @param {KeyedAction} displaySwitch */
function checkbox(page, { name, label }) {
  const checked = page.switches.includes(name);
  const input = make("input", { type: "checkbox", checked, onchange: () => page.toggle(name) });
  return make("label", { class: "setting" }, label, input);
}

/** A phone's bar has no room to say this. @param {PlayPage} page */
function contestInWords({ results, mode }) {
  const { daily, challenge } = results?.occasion ?? {};
  return challenge ? `${aimFor(mode, challenge)}.` : daily && `The daily of ${daily}.`;
}

/** @param {PlayPage} page @param {Part} part */
export function pauseDialog(page, part) {
  const { resumeLabel = "Resume", before = [], after = [], newGame } = part.pauseMenu?.() ?? {};
  const summary = page.game.summary();
  const grave =
    summary.status === "playing" ? page.description.actions.filter(({ question }) => question) : [];
  const items = [
    ...before,
    { label: "Rules and controls", run: () => page.command("help") },
    newGame ?? { label: "New game", href: `#/new/${page.listing.id}` },
    { label: "Settings", run: () => page.command("settings") },
    { label: "Download record", run: () => page.download() },
    ...grave.map((action) => ({
      label: wordingOf(page, action).label,
      run: () => page.command(action.name),
    })),
    ...after,
  ];
  const contest = contestInWords(page);
  const resume = button(resumeLabel, () => page.open(null), "primary wide");
  const element = dialog(
    "pause",
    "Paused",
    "Close",
    contest && make("p", { class: "standing" }, contest),
    resume,
    slider("Volume", volume, page),
    slider("Music", musicVolume, page),
    ...page.description.switches.map((displaySwitch) => checkbox(page, displaySwitch)),
    menuRow(page, items),
    provenance(summary),
  );
  element.querySelector("h2")?.removeAttribute("autofocus");
  resume.autofocus = true;
  if (part.menuKey) addMenuKeys(page, element, part.menuKey);
  return element;
}
