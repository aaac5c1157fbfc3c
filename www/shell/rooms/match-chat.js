// The chat of a game that does not draw its own: a button that marks what is unread, and a dialog beside the board.

import { dialog } from "../dialog.js";
import { make, setText } from "../dom.js";

/** @import { Panel } from "../../types/core.js" */
/** @import { GamePage } from "../play/game-page.js" */
/** @import { RoomPage } from "./room-page.js" */

export class MatchChat {
  /** Whose turn it is, which the dialog would otherwise hide on a phone. */
  #aim = make("p", { class: "standing" });
  #room;
  #page;

  /** @param {RoomPage} room @param {GamePage} page */
  constructor(room, page) {
    this.#room = room;
    this.#page = page;
    this.button = page.commandButton("chat", "Chat", "chat");
  }

  toggle() {
    const { chat } = this.#room;
    this.#page.toggleDialog("talk", () => dialog("talk online", "Chat", "Close", this.#aim, chat.element));
    chat.showNewest();
    chat.focus();
    this.#page.update();
  }

  /** @param {Panel} panel */
  follow({ aim }) {
    setText(this.#aim, aim);
    this.button.classList.toggle("unread", this.#room.chat.hasUnread);
  }
}
