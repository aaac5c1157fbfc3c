// The room's maze, in the same page as the offline game.

import { dialog, slider } from "../../../shell/dialog.js";
import { button, link, make } from "../../../shell/dom.js";
import { GamePage } from "../../../shell/play/game-page.js";
import { ambienceVolume, volume } from "../../../shell/settings.js";
import { mountInRoom } from "../index.js";

/** @import { RouteContext } from "../../../shell/types.js" */
/** @import { RoomPage } from "./room-page.js" */

/** @param {RoomPage} stay @param {GamePage} page */
function roomDialog(stay, page) {
  const ways = [
    button("Back to the hunt", () => page.open(null), "primary"),
    button("Rules and controls", () => page.command("help")),
    button("Settings", () => page.command("settings")),
    link("Leave", stay.server.route("rooms")),
  ];
  return dialog(
    "pause online",
    `Room ${stay.code}`,
    "Close",
    make(
      "div",
      { class: "row" },
      ...ways,
      make("p", { class: "small" }, "The hunt goes on while this is open."),
    ),
    stay.lounge(),
    make(
      "div",
      { class: "levels" },
      slider("Volume", volume, page),
      slider("Ambience", ambienceVolume, page),
    ),
  );
}

/** @param {RoomPage} stay @param {RouteContext} route @param {() => import("../../../shell/crash.js").Recovery} recover */
export function showHunt(stay, route, recover) {
  const { listing, module, client, connection } = stay;
  const page = new GamePage({
    route,
    listing,
    moduleName: "online",
    description: module.describe(),
    core: client,
    can: { pause: false, save: false, hint: false },
    recover,
  });
  const part = mountInRoom(page);
  const toggleMenu = () => {
    page.toggleDialog("pause", () => roomDialog(stay, page));
    stay.chat.showNewest();
  };
  page.begin({
    ...part,
    slots: {
      badges: [stay.delay],
      afterBoard: [...(part.slots?.afterBoard ?? []), stay.trouble, stay.spoken],
    },
    commands: { ...part.commands, pause: toggleMenu },
    refresh: () => connection.flush(),
  });
}
