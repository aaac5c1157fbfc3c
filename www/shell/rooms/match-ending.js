// The end of a turn-based game in a room. The room goes on behind it, and the next game closes it.

import { rankedActions } from "../actions.js";
import { dialog } from "../dialog.js";
import { button, link, make, setText } from "../dom.js";
import { settle } from "../input/presses.js";
import { smallFigures } from "../play/ending.js";
import { addEmblem, ratingView } from "../play/rating.js";
import { gameLink } from "../routes.js";

/** @import { Ending, Panel } from "../../types/core.js" */
/** @import { GamePage } from "../play/game-page.js" */
/** @import { RoomPage } from "./room-page.js" */

/** It opens a new tab, since this one must stay in the room. @param {RoomPage} room @param {string} label */
export function watchLastButton({ lastResult, context }, label) {
  if (!lastResult) return undefined;
  const href = gameLink("watch", context.listing.id, { replay: lastResult });
  return Object.assign(link(label, href), { target: "_blank" });
}

export class MatchEnding {
  #standing = make("p", { class: "standing", role: "status" });
  #replay = make("p", { class: "small kept" });
  /** @type {HTMLElement[]} The game's own, whose words may change. */
  #buttons = [];
  #isOver = false;
  /** @type {string | undefined} The room's last result as this game went on, which is not this game's. */
  #earlierResult;
  #room;
  #page;

  /** @param {RoomPage} room @param {GamePage} page */
  constructor(room, page) {
    this.#room = room;
    this.#page = page;
  }

  /** @param {Panel} panel */
  follow({ ending, aim, prompt }) {
    const wasOver = this.#isOver;
    this.#isOver = !!ending;
    // While the last move is shown there is neither an ending nor a prompt.
    if (!ending && prompt) this.#earlierResult = this.#room.lastResult;
    if (!ending) return wasOver && this.#page.showing === "ending" && this.#page.open(null);
    setText(this.#standing, `${aim} ${prompt}`);
    if (!wasOver) this.#show(ending);
    for (const [index, it] of this.#buttons.entries())
      setText(it, ending.buttons[index]?.label ?? it.textContent);
    const isKept = this.#room.lastResult !== this.#earlierResult;
    const watch =
      isKept && !this.#replay.hasChildNodes() && watchLastButton(this.#room, "Watch it in a new tab");
    if (watch) this.#replay.append("It is in your Records. ", Object.assign(watch, { className: "" }));
  }

  /** @param {Ending} ending */
  #show(ending) {
    const page = this.#page;
    this.#replay.replaceChildren();
    this.#buttons = ending.buttons.map(({ label, action }) => button(label, () => page.answer(action)));
    const actions = rankedActions([
      ...this.#buttons,
      button("See the board", () => page.open(null)),
      button("Chat", () => page.command("chat")),
    ]);
    const element = dialog(
      `ending crested ${ending.isTriumph ? "won triumph" : "lost"}`,
      ending.title,
      "Close",
      make("p", { class: "story" }, ending.story),
      ratingView(ending.rating),
      this.#standing,
      smallFigures(ending),
      this.#replay,
      actions,
    );
    addEmblem(element, page.listing.id);
    page.open(element);
    settle(element);
  }
}
