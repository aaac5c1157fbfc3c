// #/room/<code>: from an invitation to a seat, and the ways on when there is none.

import { button, link, make } from "../dom.js";
import { showLoadFailure, showLoading, showProblem } from "../messages.js";
import { loadCatalogue } from "../modules.js";
import { playerName } from "../player-name.js";
import { BrowserPlace } from "./browser-place.js";
import {
  exitLinks,
  handover,
  loadRoomGame,
  nameField,
  offlineLink,
  relayNotice,
  reloadButton,
  showDamagedLink,
  showFront,
} from "./front.js";
import { roomLink, roomsLink } from "./links.js";
import { RoomPage } from "./room-page.js";
import { Server, waitUntilUp } from "./server.js";
import { newName, Tickets } from "./tickets.js";

/** @import { Listing, RouteContext } from "../types.js" */
/** @import { EndReason } from "./connection.js" */
/** @import { RoomContext, Ticket } from "./types.js" */

/** @type {Partial<Record<EndReason, string>>} */
const TITLES = {
  unknown: "No such room",
  full: "The room is full",
  spectators_full: "No place to watch from",
  locked: "The room is locked",
  kicked: "You were kicked out",
  barred: "You cannot join yet",
  opened_elsewhere: "Opened elsewhere",
  host_left: "The host has left",
  version: "This page is out of date",
};

/** @param {RouteContext} route @param {Listing} listing @param {string} id @param {Record<string, string>} query */
export async function showPage(route, listing, id, query) {
  const { creating, joining } = handover;
  handover.creating = "";
  handover.joining = "";
  const game = await loadRoomGame(listing);
  let place;
  let code;
  try {
    place = query.key === undefined ? new Server(query.server) : new BrowserPlace(query.key);
    code = game.module.readCode(id);
  } catch (error) {
    return showDamagedLink(route, error);
  }
  const obstacle = await place.obstacle();
  if (route.signal.aborted) return;
  if (obstacle) {
    const elsewhere = place.isInBrowser
      ? []
      : [link("Enter a server’s address", roomsLink({ listing }, code), "primary")];
    const title = place.isInBrowser ? "The room cannot be reached" : "No server";
    const isBare = Object.keys(place.query).length === 0;
    const words = `${obstacle}${isBare ? " The link may have lost its end." : ""} This page keeps trying.`;
    showProblem(route, title, words, ...elsewhere, offlineLink(listing));
    if (!(await waitUntilUp(place, route.signal))) return;
  }

  const tickets = new Tickets(place, code, route.signal);
  const context = { ...game, route, place, code, tickets };
  const ticket = tickets.find();
  const newTicket = { name: playerName.get(), watching: false };
  if (creating === code) return enter(context, newTicket, true);
  if (!ticket) return joining === code && newTicket.name ? enter(context, newTicket) : askName(context);
  if (joining === code) newName.set(newTicket.name);
  return (await tickets.isOpenInAnotherTab(ticket)) ? askName(context, ticket) : enter(context, ticket);
}

/** @param {RoomContext} context @param {Ticket} [held] A seat that another tab has. */
function askName(context, held) {
  const { route, listing, module, description, code, place } = context;
  const name = nameField();
  const form = make(
    "form",
    {},
    held && make("p", {}, "You are in this room already, in another tab."),
    held && button("Play in this tab instead", () => enter(context, held)),
    name.element,
    make(
      "button",
      { class: "button primary" },
      held ? "Join as another player" : `Join the ${description.matchNoun}`,
    ),
    make("button", { class: "button", name: "watch" }, "Just watch"),
    place.isInBrowser && relayNotice(),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const watching = event.submitter?.getAttribute("name") === "watch";
    enter(context, { name: name.input.value.trim(), watching });
  });
  const lines = [`You are invited to room ${code}.`, ...module.describe().story];
  showFront(route, listing, listing.title, lines, form);
  name.input.focus({ preventScroll: true });
}

/** @param {RoomContext} context @param {Ticket} ticket */
async function enter(context, ticket, creating = false) {
  const { route, listing, module, place } = context;
  if (route.signal.aborted) return;
  ticket.name = newName.take() || ticket.name;
  showLoading(route, listing.title);
  const dial = await place.prepare(context).catch((error) => showLoadFailure(route, error));
  if (!dial || route.signal.aborted) return;
  new RoomPage({ context, dial, ticket, creating }, async (reason, text) => {
    if (reason === "taken") {
      handover.creating = module.drawCode();
      return location.replace(roomLink(context, handover.creating));
    }
    if (reason === "other_game" && (await tryAnotherGame(context, ticket))) return;
    const reminder = place.isHere ? " The room still runs in this tab." : "";
    const ways = [...waysBack(context, ticket, creating, reason), ...exitLinks(context)];
    showProblem(route, TITLES[reason] ?? "The room cannot be reached", `${text}${reminder}`, ...ways);
  });
}

/** A code that was typed does not say whose it is. Says whether there was a game left to try.
 * @param {RoomContext} context @param {Ticket} ticket */
async function tryAnotherGame({ listing, place, code }, { watching }) {
  handover.notOf.push(`${code} ${listing.id}`);
  const other = (await loadCatalogue()).find(
    ({ id, rooms }) => rooms && !handover.notOf.includes(`${code} ${id}`),
  );
  if (!other) return false;
  handover.joining = watching ? "" : code;
  location.replace(roomLink({ listing: other, place }, code));
  return true;
}

/** What might get someone into the room after all.
 * @param {RoomContext} context @param {Ticket} ticket @param {boolean} creating @param {EndReason} reason */
function waysBack(context, ticket, creating, reason) {
  /** @param {string} label @param {Partial<Ticket>} [change] */
  const again = (label, change) =>
    button(label, () => enter(context, { ...ticket, ...change }, creating && !ticket.token), "primary");
  switch (reason) {
    case "version":
      return [reloadButton()];
    case "host_left":
      return [again("Wait for the host")];
    case "kicked":
      return [];
    case "bad_name":
      return [button("Choose a name", () => askName(context), "primary")];
    case "full":
      return [again("Watch instead", { watching: true }), again("Try again")];
    case "opened_elsewhere":
      return [again("Play here again"), button("Join as another player", () => askName(context))];
    default:
      return [again("Try again")];
  }
}
