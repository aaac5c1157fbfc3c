// The room's maze, in the same page as the offline game.

import { button, link, make } from "../../../shell/dom.js";
import { dialog, slider } from "../../../shell/play/dialogs.js";
import { PlayPage } from "../../../shell/play/play-page.js";
import { ambienceVolume, volume } from "../../../shell/settings.js";
import { mount } from "../index.js";

/** @import { Game, RouteContext } from "../../../shell/types.js" */
/** @import { RoomPage } from "./room-page.js" */

/** The part of a game that a shared page calls. @param {RoomPage} stay */
function standIn({ client, connection }) {
  /** @type {Partial<Game> & {view: () => unknown}} */
  const game = {
    control(control) {
      client.control(control);
      connection.flush();
    },
    tick() {
      client.tick();
      connection.flush();
    },
    render(context, frame) {
      client.render(context, frame);
      return true;
    },
    request: (request) => client.request(request),
    view: () => client.view(),
    panel: () => client.panel(),
    cues: () => client.cues(),
    speed: () => 1,
    summary: () => ({ seed: "", steps: 0, status: "playing", assisted: [], canUndo: false, canRedo: false }),
    options: () => ({}),
    free() {},
  };
  return /** @type {Game} */ (game);
}

/** @param {RoomPage} stay @param {PlayPage} page */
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

/** @param {RoomPage} stay @param {RouteContext} route @param {(error: unknown) => void} onCrash */
export function showHunt(stay, route, onCrash) {
  const { listing, module } = stay;
  const page = new PlayPage({
    route,
    listing,
    description: module.describe(),
    game: standIn(stay),
    onCrash,
  });
  page.begin(() => {
    const offline = mount(page);
    page.root.querySelector(".bar > h1")?.after(stay.delay);
    page.root.querySelector("main")?.append(stay.trouble, stay.spoken);
    return {
      ...offline,
      command(name) {
        if (name !== "pause") return !!offline.command?.(name);
        page.open(page.root.querySelector("dialog.online") ? null : roomDialog(stay, page));
        stay.chat.showNewest();
        return true;
      },
    };
  });
}
