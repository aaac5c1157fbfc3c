// Scream of the Stickster's page: the command line.

import { link } from "../../shell/dom.js";
import { CommandLine } from "./command-line.js";

/** @import { PlayPage } from "../../shell/play/play-page.js" */
/** @import { Part } from "../../shell/types.js" */

/** @param {PlayPage} page @returns {Part} */
export function mount(page) {
  const commandLine = new CommandLine(page);
  page.root.querySelector("main")?.append(commandLine.element);
  const { lesson, players } = page.game.options();
  page.root.classList.add("slim");
  page.root.classList.toggle("split", players === 2);
  if (lesson) {
    page.root.classList.add("teaching");
    page.root.querySelector(".panel")?.append(link("End lesson", page.againLink(""), "onward-hunt"));
  }
  return {
    refresh({ buttons }) {
      const isBetweenRounds = buttons.some(({ action }) => action === "result");
      page.root.classList.toggle("between-rounds", isBetweenRounds);
    },
    furnish(dialog) {
      const again = () => link("Same seed", page.againLink(page.game.summary().seed));
      if (dialog.matches(".ending")) dialog.querySelector(".primary")?.after(again());
    },
    command(name) {
      if (name === "command") commandLine.open();
      return name === "command";
    },
  };
}
