// #/rooms: create a room, or join one by its link, by its code or from the list.

import { fill, link, make } from "../dom.js";
import { reasonFor } from "../messages.js";
import { parseRoute, queryOf } from "../routes.js";
import { readLocal, writeLocal } from "../storage/local.js";
import { BrowserPlace } from "./browser-place.js";
import {
  fieldWithButton,
  handover,
  loadRoomGame,
  nameField,
  relayNotice,
  showDamagedLink,
  showFront,
} from "./front.js";
import { createIdentity, findIdentity } from "./host-identity.js";
import { roomLink } from "./links.js";
import { loadNetwork, peerObstacle } from "./network.js";
import { Server, waitToAskAgain, waitUntilUp } from "./server.js";
import { serverForm } from "./server-form.js";

/** @import { Listing, RouteContext } from "../types.js" */
/** @import { PublicRoom } from "../../types/rooms.js" */
/** @import { RoomGame } from "./types.js" */

const LINES = ["Open a room and send its link. Your friends need only a browser, and a name."];

/** A site with a server uses it, and any other has its rooms in the browser, for which this gives no server.
 * @param {Server} named @param {Record<string, string>} query @returns {Promise<{server?: Server, obstacle?: string}>} */
async function choosePlace(named, query) {
  const obstacle = await named.obstacle();
  if (named.isThere || query.server || query.code) return { server: named, obstacle };
  const network = await loadNetwork();
  if (network.server) {
    const server = new Server(network.server);
    return { server, obstacle: await server.obstacle() };
  }
  const hindrance = peerObstacle(network);
  return hindrance ? { server: named, obstacle: network.relays.length > 0 ? hindrance : obstacle } : {};
}

/** @param {RouteContext} route @param {Listing} listing @param {string} _id @param {Record<string, string>} query */
export async function showPage(route, listing, _id, query) {
  const game = await loadRoomGame(listing);
  /** @param {HTMLElement[]} content */
  const show = (...content) => showFront(route, listing, game.description.title, LINES, ...content);
  let named;
  try {
    named = new Server(query.server);
  } catch (error) {
    return showDamagedLink(route, error);
  }
  const { server, obstacle } = await choosePlace(named, query);
  if (!server) return show(roomForm(game));
  if (obstacle) {
    show(serverForm(listing, server, obstacle, query.code, route.signal));
    if (!(await waitUntilUp(server, route.signal))) return;
  }
  const list = make("ul", {});
  show(roomForm(game, server), make("section", { class: "saved" }, make("h2", {}, "Public rooms"), list));
  do showRooms(list, { listing, place: server }, await server.publicRooms().catch(() => undefined));
  while (await waitToAskAgain(route.signal));
}

/** The route of a room, from its code or its whole link. @param {RoomGame} game @param {string} typed @param {Server} [server] */
function routeOf({ listing, module }, typed, server) {
  const { page, id, query } = parseRoute(typed.slice(Math.max(0, typed.search(/\/room\//))));
  if (page === "room") {
    handover.joining = module.readCode(id);
    const place = query.key ? {} : server?.query;
    return `#/room/${handover.joining}${queryOf({ ...place, ...query })}`;
  }
  if (!server) throw new Error("Paste the whole link. A code alone cannot find a room here.");
  handover.joining = module.readCode(typed);
  return roomLink({ listing, place: server }, handover.joining);
}

/** @param {Listing} listing */
const lastRoomOf = ({ id }) => `room.last.${id}`;

/** To the last room that was made in this browser, for as long as it can be hosted. @param {Listing} listing */
function reopenLink(listing) {
  const { code, key } = Object(readLocal(lastRoomOf(listing)));
  return (
    findIdentity(key) && link(`Reopen room ${code}`, roomLink({ listing, place: { query: { key } } }, code))
  );
}

/** @param {RoomGame} game @param {Server} [server] */
function roomForm(game, server) {
  const name = nameField();
  const code = make("input", {
    name: "code",
    placeholder: server ? "8 letters and digits" : "Paste it here",
    autocomplete: "off",
    autocapitalize: server ? "characters" : "off",
  });
  const join = make("button", { class: "button" }, "Join");
  const problem = make("p", { class: "caution", role: "alert" });
  const form = make(
    "form",
    {},
    name.element,
    make("button", { class: "button primary" }, "Create a room"),
    !server && reopenLink(game.listing),
    fieldWithButton(server ? "Or a friend’s code" : "Or a friend’s link", code, join),
    problem,
    server
      ? server.isElsewhere && make("p", { class: "small" }, `Rooms are on ${server.url.host}.`)
      : relayNotice(),
  );
  const create = async () => {
    const place = server ?? new BrowserPlace(await createIdentity());
    handover.creating = game.module.drawCode();
    if (!server) writeLocal(lastRoomOf(game.listing), { code: handover.creating, ...place.query });
    return roomLink({ listing: game.listing, place }, handover.creating);
  };
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const isJoining = event.submitter === join || document.activeElement === code;
    try {
      const route = isJoining ? routeOf(game, code.value, server) : await create();
      location.hash = route;
    } catch (error) {
      problem.textContent = reasonFor(error);
    }
  });
  return form;
}

/** @param {PublicRoom} room */
function summary({ players, seats, locked, started, secondsLeft }) {
  const timeLeft = secondsLeft === null ? "playing" : `${asMinutes(secondsLeft)} left`;
  const progress = started ? timeLeft : "in the lobby";
  return [`${players} of ${seats} seats`, progress, ...(locked ? ["locked"] : [])].join(" · ");
}

/** As M:SS. @param {number} seconds */
const asMinutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {HTMLElement} list @param {{listing: Listing, place: Server}} where @param {PublicRoom[] | undefined} rooms Of every game. */
function showRooms(list, where, rooms) {
  const focused = list.querySelector(":focus")?.getAttribute("href");
  const items = (rooms ?? [])
    .filter(({ game }) => game === where.listing.id)
    .map((room) => {
      const whose = make(
        "p",
        {},
        make("span", {}, make("bdi", {}, `${room.host}`), "’s room"),
        make("span", { class: "small" }, summary(room)),
      );
      const join = link("Join", roomLink(where, room.code));
      join.setAttribute("aria-label", `Join ${room.host}’s room`);
      return make("li", {}, whose, !room.locked && join);
    });
  const none = rooms ? "None just now. A host can list a room from its lobby." : "The list did not arrive.";
  fill(list, ...items, items.length === 0 && make("li", { class: "small" }, none));
  [...list.querySelectorAll("a")].find((join) => join.getAttribute("href") === focused)?.focus();
}
