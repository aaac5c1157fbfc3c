// The game itself, in the same page as offline, with the room as its menu.

import { dialog, slider } from "../dialog.js";
import { button, link, make } from "../dom.js";
import { GamePage } from "../play/game-page.js";
import { musicVolume, volume } from "../settings.js";

/** @import { Recovery } from "../crash.js" */
/** @import { RoomPage } from "./room-page.js" */

/** @param {RoomPage} room @param {GamePage} page */
function roomDialog(room, page) {
  const { code, server, description } = room.context;
  const actions = make(
    "div",
    { class: "row" },
    button(`Back to the ${description.matchNoun}`, () => page.open(null), "primary"),
    button("Rules and controls", () => page.command("help")),
    button("Settings", () => page.command("settings")),
    link("Leave", server.route("rooms")),
    make("p", { class: "small" }, `The ${description.matchNoun} goes on while this is open.`),
  );
  const levels = make(
    "div",
    { class: "levels" },
    slider("Volume", volume, page),
    slider("Music", musicVolume, page),
  );
  return dialog("pause online", `Room ${code}`, "Close", actions, room.sections(), levels);
}

/** @param {RoomPage} room @param {AbortSignal} signal Ends this page, and not the room. @param {() => Recovery} recover */
export function showMatch(room, signal, recover) {
  const { route, listing, module, part } = room.context;
  const page = new GamePage({
    route: { ...route, signal },
    listing,
    moduleName: listing.rooms,
    description: module.describe(),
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
