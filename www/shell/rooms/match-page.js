// The game itself, in the same page as offline, with the room as its menu.

import { rankedActions } from "../actions.js";
import { dialog } from "../dialog.js";
import { button, link, make } from "../dom.js";
import { GamePage } from "../play/game-page.js";
import { helpOfMode } from "../play/help.js";
import { questionDialog, soundAndSwitches } from "../play/pause-menu.js";
import { leaveDialog } from "./leave-dialog.js";
import { roomsLink } from "./links.js";
import { MatchChat } from "./match-chat.js";
import { MatchEnding, watchLastButton } from "./match-ending.js";

/** @import { Panel } from "../../types/core.js" */
/** @import { Recovery } from "../crash.js" */
/** @import { RoomPage } from "./room-page.js" */

const OWN_TURN = "Your turn · ";

/** @param {RoomPage} room @param {GamePage} page */
function stopDialog(room, page) {
  const { matchNoun } = room.context.description;
  const actions = rankedActions([
    button("Keep playing", () => page.open(null)),
    button("End it", () => room.connection.send("stop"), "danger"),
  ]);
  const question = "Everyone goes back to the lobby. The scores are lost.";
  return dialog("question", `End the ${matchNoun}?`, "Close", make("p", {}, question), actions);
}

class MatchPage extends GamePage {
  /** @type {Panel["questions"]} */
  #questions = [];

  /** @protected @override @param {Panel} panel */
  refresh(panel) {
    this.#questions = panel.questions;
    super.refresh(panel);
  }

  /** The key of an action that is asked about first works only while the menu offers it.
   * @protected @override @param {string} name */
  performUsual(name) {
    const question = this.#questions.find(({ action }) => action === name);
    if (question) this.open(questionDialog(this, question));
    else super.performUsual(name);
  }
}

/** @param {RoomPage} room @param {GamePage} page */
function roomDialog(room, page) {
  const { code, place, description } = room.context;
  const { matchNoun } = description;
  const grave = room.client
    .panel()
    .questions.map((question) => button(question.label, () => page.open(questionDialog(page, question))));
  const actions = rankedActions(
    [
      button(`Back to the ${matchNoun}`, () => page.open(null)),
      button("How to play", () => page.command("help")),
      place.isHere
        ? button("Leave", () => page.open(leaveDialog(room.context)))
        : link("Leave", roomsLink(room.context)),
      ...grave,
      button("Settings", () => page.command("settings")),
      watchLastButton(room, "Watch the last game"),
      room.isHost && button(`End the ${matchNoun}`, () => page.open(stopDialog(room, page))),
    ],
    ...soundAndSwitches(page),
  );
  const isRealTime = page.description.pace === "ticks";
  const caution = isRealTime && make("p", { class: "small" }, `The ${matchNoun} goes on while this is open.`);
  return dialog("pause online", `Room ${code}`, "Close", caution, actions, room.sections());
}

/** For someone who waits in another tab. @param {boolean} isOwnTurn */
function markTitle(isOwnTurn) {
  const title = `${isOwnTurn ? OWN_TURN : ""}${document.title.replace(OWN_TURN, "")}`;
  if (document.title !== title) document.title = title;
}

/** Gives what brings the page up to date after a message, if the game is turn-based and so draws no frames unasked.
 * @param {RoomPage} room @param {AbortSignal} signal Ends this page, and not the room. @param {() => Recovery} recover */
export function showMatch(room, signal, recover) {
  const { route, listing, module, part, place } = room.context;
  const description = module.describe();
  const page = new MatchPage({
    route: { ...route, signal },
    listing,
    moduleName: listing.rooms,
    description,
    help: () => helpOfMode(description, description.modes[room.modeIndex]?.name),
    core: room.client,
    can: { pause: false, save: false, hint: false },
    keys: { without: ["undo", "redo", "hint"] },
    recover,
  });
  const ending = description.pace === "turns" ? new MatchEnding(room, page) : undefined;
  const own = part.mountInRoom?.(page) ?? {};
  const toggleMenu = () => {
    page.toggleDialog("pause", () => roomDialog(room, page));
    room.chat.showNewest();
  };
  const chat = room.context.description.drawsChat ? undefined : new MatchChat(room, page);
  const askToLeave = place.isHere ? () => page.open(leaveDialog(room.context)) : undefined;
  page.begin({
    ...own,
    back: { label: "All games", href: "#/", ask: askToLeave },
    slots: {
      ...own.slots,
      tools: [...(own.slots?.tools ?? []), chat?.button],
      badges: [...(own.slots?.badges ?? []), room.delay],
      afterBoard: [...(own.slots?.afterBoard ?? []), room.trouble, room.latestLine],
    },
    commands: { ...own.commands, pause: toggleMenu, chat: () => chat?.toggle() },
    classes: (panel) => ({ ...own.classes?.(panel), "off-turn": !!ending && panel.phases.length === 0 }),
    leave() {
      own.leave?.();
      const line = own.unsaid?.();
      if (line) room.chat.giveBack(line, "That had not been sent when the game ended.");
    },
    refresh(panel) {
      room.connection.flush();
      own.refresh?.(panel);
      ending?.follow(panel);
      chat?.follow(panel);
      if (ending) markTitle(panel.phases.length > 0);
    },
  });
  return ending && (() => page.update());
}
