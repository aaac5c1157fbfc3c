// The game itself, in the same page as offline, with the room as its menu.

import { rankedActions } from "../actions.js";
import { dialog, slider } from "../dialog.js";
import { button, link, make } from "../dom.js";
import { GamePage } from "../play/game-page.js";
import { helpOfMode } from "../play/help.js";
import { musicVolume, volume } from "../settings.js";

/** @import { Recovery } from "../crash.js" */
/** @import { RoomPage } from "./room-page.js" */

/** @param {RoomPage} room @param {GamePage} page */
function stopDialog(room, page) {
  const { matchNoun } = room.context.description;
  const actions = rankedActions([
    button("Keep playing", () => page.open(null)),
    button("End it", () => room.connection.send("stop"), "danger"),
  ]);
  const question = "Everyone goes back to the lobby, where you can choose another mode. The scores are lost.";
  return dialog("question", `End the ${matchNoun}?`, "Close", make("p", {}, question), actions);
}

/** @param {RoomPage} room @param {GamePage} page */
function roomDialog(room, page) {
  const { code, server, description } = room.context;
  const actions = rankedActions(
    [
      button(`Back to the ${description.matchNoun}`, () => page.open(null)),
      button("How to play", () => page.command("help")),
      link("Leave", server.route("rooms")),
      button("Settings", () => page.command("settings")),
      ...(room.isHost
        ? [button(`End the ${description.matchNoun}`, () => page.open(stopDialog(room, page)))]
        : []),
    ],
    slider("Volume", volume, page),
    slider("Music", musicVolume, page),
  );
  const caution = make("p", { class: "small" }, `The ${description.matchNoun} goes on while this is open.`);
  return dialog("pause online", `Room ${code}`, "Close", caution, actions, room.sections());
}

/** @param {RoomPage} room @param {AbortSignal} signal Ends this page, and not the room. @param {() => Recovery} recover */
export function showMatch(room, signal, recover) {
  const { route, listing, module, part } = room.context;
  const description = module.describe();
  const page = new GamePage({
    route: { ...route, signal },
    listing,
    moduleName: listing.rooms,
    description,
    help: () => helpOfMode(description, description.modes[room.modeIndex]?.name),
    core: room.client,
    can: { pause: false, save: false, hint: false },
    recover,
  });
  const own = part.mountInRoom?.(page) ?? {};
  const toggleMenu = () => {
    page.toggleDialog("pause", () => roomDialog(room, page));
    room.chat.showNewest();
  };
  page.begin({
    ...own,
    slots: {
      ...own.slots,
      badges: [...(own.slots?.badges ?? []), room.delay],
      afterBoard: [...(own.slots?.afterBoard ?? []), room.trouble, room.spokenChat],
    },
    commands: { ...own.commands, pause: toggleMenu },
    refresh(panel) {
      room.connection.flush();
      own.refresh?.(panel);
    },
  });
}
