// What the pages before a room share: the game, its picture, the name and the ways out.

import { backLink, button, link, make } from "../dom.js";
import { reasonFor, showProblem } from "../messages.js";
import { loadModule } from "../modules.js";
import { reloadAfresh } from "../offline.js";
import { loadPart } from "../parts.js";
import { nameField as anyNameField } from "../player-name.js";
import { posterOf } from "../poster.js";
import { loadStyles } from "../styles.js";
import { roomsLink } from "./links.js";
import { RELAY_NOTICE } from "./network.js";
import { newName } from "./tickets.js";

/** @import { Child } from "../dom.js" */
/** @import { Listing, RouteContext } from "../types.js" */
/** @import { RoomContext, RoomGame, RoomModule } from "./types.js" */

/** Passed from the page that draws a code to the page that opens its room. A link can never create one. */
export const handover = {
  creating: "",
  joining: "",
  /** @type {string[]} Each code that has been tried, with a game that it is not of. */ notOf: [],
};

/** @param {Listing} listing One that has `rooms`. @returns {Promise<RoomGame>} */
export async function loadRoomGame(listing) {
  const [, loaded, part] = await Promise.all([
    loadStyles("shell/style/rooms.css"),
    loadModule(`${listing.rooms}`),
    loadPart(listing),
  ]);
  const module = /** @type {RoomModule} */ (loaded);
  return { listing, module, description: module.describeRoom(), part };
}

export const reloadButton = () => button("Reload", reloadAfresh, "primary");

/** @param {Listing} listing */
export const offlineLink = (listing) => link("Play offline", `#/new/${listing.id}`);

/** @param {RoomContext} context */
export const exitLinks = (context) => [
  link(context.place.isInBrowser ? "Create a room" : "Other rooms", roomsLink(context)),
  offlineLink(context.listing),
];

export const relayNotice = () => make("p", { class: "small" }, RELAY_NOTICE);

/** @param {RouteContext} route @param {unknown} error */
export function showDamagedLink(route, error) {
  showProblem(route, "This link is damaged", reasonFor(error), link("Find a room", "#/rooms", "primary"));
}

/** A labelled field with its button. @param {string} label @param {HTMLInputElement} input @param {HTMLElement} button */
export function fieldWithButton(label, input, button) {
  input.id = `online-${input.name}`;
  return make(
    "div",
    { class: "field" },
    make("label", { class: "eyebrow", for: input.id }, label),
    make("div", { class: "field inline" }, input, button),
  );
}

export function nameField() {
  const field = anyNameField("Your name");
  Object.assign(field.input, { required: true, pattern: ".*\\S.*", title: "1 to 16 characters" });
  field.input.addEventListener("input", () => newName.set(field.input.value.trim()));
  return field;
}

/** @param {RouteContext} route @param {Listing} listing @param {string} title @param {string[]} lines @param {Child[]} content */
export function showFront(route, listing, title, lines, ...content) {
  const tale = make(
    "section",
    { class: "tale" },
    posterOf(listing),
    make("h1", {}, title),
    ...lines.map((line) => make("p", {}, line)),
  );
  const back = backLink();
  route.show(title, make("main", { class: "setup online", "data-game": listing.id }, back, tale, ...content));
}
