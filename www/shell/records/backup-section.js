// The records page's part about backups, and about how safe progress is without one.

import { button, make, setText } from "../dom.js";
import { pickFile } from "../files.js";
import { backupAge } from "../reminder.js";
import { isPersistent } from "../storage/persistence.js";
import { REPLAY_ROOM } from "../storage/replay-space.js";
import { backUp } from "./backup.js";

/** @import { Result } from "../types.js" */

/** @param {number} bytes */
const megabytes = (bytes) => `${Math.ceil((bytes / 2 ** 20) * 10) / 10} MB`;

async function safety() {
  const promise = (await isPersistent())
    ? "This browser has agreed to keep your progress until you clear it."
    : "This browser may clear your progress: Safari does after a week without a visit, and others when space is short.";
  return `${promise} ${backupAge()}`;
}

/** @param {Result[]} results @param {Set<string>} replays */
function roomInWords(results, replays) {
  const used = results.reduce((sum, { id, bytes }) => sum + (replays.has(id) ? bytes : 0), 0);
  return `Replays take ${megabytes(used)} of ${megabytes(REPLAY_ROOM)}. Past that the oldest are deleted, and those of your bests go last. Saves, results and stars are never deleted.`;
}

/** Its `content` is made once, so that a report stays while `show` brings the figures up to date. */
export function backupSection() {
  const status = make("p", { role: "status" });
  const safeness = make("p");
  const room = make("span");
  const save = async () => setText(status, await backUp());
  /** @param {Result[]} results @param {Set<string>} replays */
  const show = async (results, replays) => {
    setText(room, roomInWords(results, replays));
    setText(safeness, await safety());
  };
  const content = [
    make(
      "p",
      {},
      "One file holds every game’s saves, results, replays, stars, programs, levels and settings. Merge it in on another device, and nothing there is lost.",
    ),
    safeness,
    make(
      "div",
      { class: "row" },
      button("Back up everything", save, "primary"),
      button("Merge a backup", pickFile),
      button("Open a record", pickFile),
    ),
    status,
    make("p", { class: "small" }, "You can also drop either file on any page. ", room),
  ];
  return { content, show };
}
