// The pause dialog, and the question that comes before a grave action.

import { rankedActions } from "../actions.js";
import { slider } from "../controls.js";
import { dialog } from "../dialog.js";
import { button, make } from "../dom.js";
import { assistsInWords } from "../scores.js";
import { musicVolume, volume } from "../settings.js";
import { contestInWords } from "./briefing.js";
import { addMenuKeys, menuButtons, modesItem, seedLine } from "./menu-items.js";
import { addEmblem } from "./rating.js";

/** @import { Question } from "../../types/core.js" */
/** @import { GameView } from "./game-view.js" */
/** @import { KeyedAction } from "../types.js" */
/** @import { Part } from "./part.js" */
/** @import { PlayPage } from "./play-page.js" */

/** What a grave action is called and asks, which a game may word for the moment.
 * @param {PlayPage} page @param {KeyedAction} action @returns {Question} */
export function wordingOf(page, { name, label, question }) {
  const usual = { action: name, label, text: question ?? "" };
  return page.game.panel().questions.find(({ action }) => action === name) ?? usual;
}

/** @param {GameView} page @param {Question} question */
export function questionDialog(page, { action, label, text }) {
  const answers = rankedActions([
    button("Keep playing", () => page.open(null)),
    button(label, () => page.answer(action), "danger"),
  ]);
  return dialog("question", `${label}?`, "Close", make("p", {}, text), answers);
}

/** @param {GameView} page @param {KeyedAction} displaySwitch */
function checkbox(page, { name, label }) {
  const checked = page.switches.includes(name);
  const input = make("input", { type: "checkbox", checked, onchange: () => page.toggle(name) });
  return make("label", { class: "setting" }, label, input);
}

/** @param {GameView} page */
export const soundAndSwitches = (page) => [
  slider("Volume", volume, page),
  slider("Music", musicVolume, page),
  ...page.description.switches.map((displaySwitch) => checkbox(page, displaySwitch)),
];

/** @param {PlayPage} page @param {Part} part */
export function pauseDialog(page, part) {
  const { before = [], after = [], exit = modesItem(page) } = part.pauseMenu?.() ?? {};
  const { status, seed, assisted } = page.game.summary();
  const grave = status === "playing" ? page.description.actions.filter(({ question }) => question) : [];
  const items = [
    ...before,
    { label: "How to play", run: () => page.command("help") },
    { label: "Settings", run: () => page.command("settings") },
    exit,
    { label: "All games", href: "#/" },
    ...after,
    { label: "Download record", run: () => page.download() },
    ...grave.map((action) => ({
      label: wordingOf(page, action).label,
      run: () => page.command(action.name),
    })),
  ];
  const contest = contestInWords(page);
  const resume = button("Resume", () => page.open(null));
  const element = dialog(
    "pause crested",
    "Paused",
    "Close",
    make("p", { class: "whereabouts" }, page.game.panel().heading),
    contest && make("p", { class: "standing" }, contest),
    assisted.length > 0 && make("p", { class: "small" }, assistsInWords(assisted)),
    rankedActions(
      [resume, ...menuButtons(page, items)],
      ...soundAndSwitches(page),
      !part.hasNoSeed && seedLine(seed),
    ),
  );
  addEmblem(element, page.listing.id);
  element.querySelector("h2")?.removeAttribute("autofocus");
  resume.autofocus = true;
  if (part.menuKey) addMenuKeys(page, element, part.menuKey);
  return element;
}
