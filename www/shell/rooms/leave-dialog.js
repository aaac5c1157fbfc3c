// The question before a host leaves a room that runs in their own tab.

import { rankedActions } from "../actions.js";
import { dialog } from "../dialog.js";
import { button, link, make } from "../dom.js";
import { roomsLink } from "./links.js";

const WARNING =
  "The room runs in this tab, so it closes for everyone. Within a day, you can open it again as it was.";

/** @param {import("./types.js").RoomContext} context */
export function leaveDialog(context) {
  const actions = rankedActions([
    button("Stay", () => element.close()),
    link("Leave", roomsLink(context), "danger"),
  ]);
  /** @type {HTMLDialogElement} */
  const element = dialog("question", "Leave the room?", "Close", make("p", {}, WARNING), actions);
  return element;
}
