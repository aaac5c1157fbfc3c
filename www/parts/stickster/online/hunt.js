// The room's maze, in the same page as the offline game.

import { button, link, make } from "../../../shell/dom.js";
import { dialog, slider } from "../../../shell/play/dialogs.js";
import { Sitting } from "../../../shell/play/sitting.js";
import { ambienceVolume, volume } from "../../../shell/settings.js";
import { mount } from "../index.js";

/** @import { Game, Visit } from "../../../shell/types.js" */
/** @import { Stay } from "./stay.js" */

/** The part of a game that a shared sitting calls. @param {Stay} stay */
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

/** @param {Stay} stay @param {Sitting} sitting */
function roomDialog(stay, sitting) {
  const ways = [
    button("Back to the hunt", () => sitting.open(null), "primary"),
    button("Rules and controls", () => sitting.command("help")),
    button("Settings", () => sitting.command("settings")),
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
      slider("Volume", volume, sitting),
      slider("Ambience", ambienceVolume, sitting),
    ),
  );
}

/** @param {Stay} stay @param {Visit} visit @param {(error: unknown) => void} onCrash */
export function showHunt(stay, visit, onCrash) {
  const { listing, module } = stay;
  const sitting = new Sitting({
    visit,
    listing,
    description: module.describe(),
    game: standIn(stay),
    onCrash,
  });
  sitting.begin(() => {
    const offline = mount(sitting);
    sitting.root.querySelector(".bar > h1")?.after(stay.delay);
    sitting.root.querySelector("main")?.append(stay.trouble, stay.spoken);
    return {
      ...offline,
      command(name) {
        if (name !== "pause") return !!offline.command?.(name);
        sitting.open(sitting.root.querySelector("dialog.online") ? null : roomDialog(stay, sitting));
        stay.chat.showNewest();
        return true;
      },
    };
  });
}
