// #/room/<code>: from an invitation to a seat, and the ways on when there is none.

import { button, link, make } from "../dom.js";
import { showProblem } from "../messages.js";
import { playerName } from "../player-name.js";
import {
  exitLinks,
  handover,
  loadRoomGame,
  nameField,
  offlineLink,
  reloadButton,
  showDamagedLink,
  showFront,
} from "./front.js";
import { RoomPage } from "./room-page.js";
import { Server } from "./server.js";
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
  version: "This page is out of date",
};

/** @param {RouteContext} route @param {Listing} listing @param {string} id @param {Record<string, string>} query */
export async function showPage(route, listing, id, query) {
  const { creating, joining } = handover;
  handover.creating = "";
  handover.joining = "";
  const game = await loadRoomGame(listing);
  let server;
  let code;
  try {
    server = new Server(query.server);
    code = game.module.readCode(id);
  } catch (error) {
    return showDamagedLink(route, error);
  }
  const obstacle = await server.obstacle();
  if (route.signal.aborted) return;
  if (obstacle) {
    const elsewhere = link("Enter a server’s address", `#/rooms?code=${code}`, "primary");
    showProblem(route, "No server", `${obstacle} This page keeps trying.`, elsewhere, offlineLink(listing));
    if (!(await server.waitUntilUp(route.signal))) return;
  }

  const tickets = new Tickets(server, code, route.signal);
  const context = { ...game, route, server, code, tickets };
  const ticket = tickets.find();
  const newTicket = { name: playerName.get(), watching: false };
  if (creating === code) return enter(context, newTicket, true);
  if (!ticket) return joining === code && newTicket.name ? enter(context, newTicket) : askName(context);
  if (joining === code) newName.set(newTicket.name);
  return (await tickets.isOpenInAnotherTab(ticket)) ? askName(context, ticket) : enter(context, ticket);
}

/** @param {RoomContext} context @param {Ticket} [held] A seat that another tab has. */
function askName(context, held) {
  const { route, listing, module, description, code } = context;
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
function enter(context, ticket, creating = false) {
  const { route, module, server } = context;
  if (route.signal.aborted) return;
  ticket.name = newName.take() || ticket.name;
  new RoomPage(context, ticket, creating, (reason, text) => {
    if (reason === "taken") {
      handover.creating = module.drawCode();
      return location.replace(server.route(`room/${handover.creating}`));
    }
    const ways = [...waysBack(context, ticket, creating, reason), ...exitLinks(context)];
    showProblem(route, TITLES[reason] ?? "The room cannot be reached", text, ...ways);
  });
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
