// What the menu says about keeping progress safe, where the browser will not promise to.

import { DAY_MS } from "./calendar.js";
import { button, make } from "./dom.js";
import { pickFile } from "./files.js";
import { count } from "./scores.js";
import { announceChange } from "./storage/changes.js";
import { isDenied } from "./storage/database.js";
import { isPersistent, lastDone, noteDone, WEEK_MS } from "./storage/persistence.js";

export function backupAge() {
  const made = lastDone("backedUp");
  if (made === undefined) return "You have made no backup here yet.";
  const days = Math.floor((Date.now() - made) / DAY_MS);
  return `Your last backup was made ${days === 0 ? "less than a day" : count(days, "day")} ago.`;
}

/** @param {string} text @param {HTMLElement} offer */
function reminder(text, offer) {
  const putOff = () => {
    noteDone("putOff");
    announceChange();
  };
  const ways = make("div", { class: "row" }, offer, button("Not now", putOff));
  return make(
    "aside",
    { class: "reminder", "aria-label": "Backup" },
    make("p", { class: "reminder-words" }, text),
    ways,
  );
}

/** Nothing, unless a backup is due or wanted.
 * @param {number} changed When progress was last made, or 0 if there is none. */
export async function backupReminder(changed) {
  const backedUp = lastDone("backedUp") ?? 0;
  if (Date.now() - Math.max(backedUp, lastDone("putOff") ?? 0) < WEEK_MS || (await isDenied()))
    return undefined;
  // On an iPhone or iPad, an app on the Home Screen shares no storage with the browser.
  if (changed === 0 && matchMedia("(display-mode: standalone)").matches)
    return reminder(
      "Played in the browser before? This app may not see that progress. Back it up there, under Records, and merge the file here.",
      button("Merge a backup", pickFile),
    );
  if (changed <= backedUp || (await isPersistent())) return undefined;
  const backUp = () => import("./records/backup.js").then(({ backUpAndTell }) => backUpAndTell());
  return reminder(
    `This browser may clear your progress if you stay away. ${backupAge()}`,
    button("Back up now", backUp),
  );
}
