// Scream of the Stickster's page: the command line.

import { link } from "../../shell/dom.js";
import { CommandLine } from "./command-line.js";

/** @import { Sitting } from "../../shell/play/sitting.js" */
/** @import { Part } from "../../shell/types.js" */

/** @param {Sitting} sitting @returns {Part} */
export function mount(sitting) {
  const commandLine = new CommandLine(sitting);
  sitting.root.querySelector("main")?.append(commandLine.element);
  const { lesson, players } = sitting.game.options();
  sitting.root.classList.add("slim");
  sitting.root.classList.toggle("split", players === 2);
  if (lesson) {
    sitting.root.classList.add("teaching");
    sitting.root.querySelector(".panel")?.append(link("End lesson", sitting.againLink(""), "onward-hunt"));
  }
  return {
    refresh({ buttons }) {
      const isBetweenRounds = buttons.some(({ action }) => action === "result");
      sitting.root.classList.toggle("between-rounds", isBetweenRounds);
    },
    furnish(dialog) {
      const again = () => link("Same seed", sitting.againLink(sitting.game.summary().seed));
      if (dialog.matches(".ending")) dialog.querySelector(".primary")?.after(again());
    },
    command(name) {
      if (name === "command") commandLine.open();
      return name === "command";
    },
  };
}
