// #/room/<code>: from an invitation to a seat, and the ways on when there is none.

import { button, link, make } from "../../../shell/dom.js";
import { showProblem } from "../../../shell/messages.js";
import { reloadAfresh } from "../../../shell/offline.js";
import { errand, loadOnline, nameField, offlineLink, showDamagedLink, showFront } from "../online/front.js";
import { RoomPage } from "../online/room-page.js";
import { Server } from "../online/server.js";
import { playerName, Tickets } from "../online/tickets.js";

/** @import { Listing, RouteContext } from "../../../shell/types.js" */
/** @import { Place } from "../online/room-page.js" */
/** @import { Ticket } from "../online/types.js" */

/** @type {Record<string, string>} */
const TITLES = {
  unknown: "No such room",
  full: "The room is full",
  gallery_full: "No place to watch from",
  locked: "The room is locked",
  kicked: "You were kicked out",
  barred: "You cannot join yet",
  opened_elsewhere: "Opened elsewhere",
  version: "This page is out of date",
};

const reloadButton = () => button("Reload", reloadAfresh, "primary");

/** @param {RouteContext} route @param {Listing} listing @param {string} id @param {Record<string, string>} query */
export async function showPage(route, listing, id, query) {
  const { creating, joining } = { ...errand };
  Object.assign(errand, { creating: "", joining: "" });
  const module = await loadOnline(listing);
  let server;
  let code;
  try {
    server = new Server(query.server);
    code = module.readCode(id);
  } catch (error) {
    return showDamagedLink(route, error);
  }
  const obstacle = await server.obstacle();
  if (route.signal.aborted) return;
  if (obstacle) {
    showProblem(
      route,
      "No server",
      `${obstacle} This page keeps trying.`,
      link("Enter a server’s address", `#/rooms?code=${code}`, "primary"),
      offlineLink(listing),
    );
    if (!(await server.waitUntilUp(route.signal))) return;
  }
  const place = { route, listing, module, server, code, tickets: new Tickets(server, code, route.signal) };
  const ticket = place.tickets.find();
  const named = { name: playerName.get(), watching: false };
  if (creating === code) return enter(place, named, true);
  if (!ticket) return joining === code && named.name ? enter(place, named) : askName(place);
  if (joining === code) errand.name = named.name;
  return (await place.tickets.isOpenInAnotherTab(ticket)) ? askName(place, ticket) : enter(place, ticket);
}

/** @param {Place} place @param {Ticket} [held] A seat that another tab has. */
function askName(place, held) {
  const name = nameField();
  const form = make(
    "form",
    {},
    held && make("p", {}, "You are in this room already, in another tab."),
    held && button("Play in this tab instead", () => enter(place, held)),
    name.element,
    make("button", { class: "button primary" }, held ? "Join as another player" : "Join the hunt"),
    make("button", { class: "button", name: "watch" }, "Just watch"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    enter(place, {
      name: name.input.value.trim(),
      watching: event.submitter?.getAttribute("name") === "watch",
    });
  });
  const lines = [`You are invited to room ${place.code}.`, ...place.module.describe().story];
  showFront(place.route, place.listing, place.listing.title, lines, form);
  name.input.focus({ preventScroll: true });
}

/** @param {Place} place @param {Ticket} ticket */
function enter(place, ticket, creating = false) {
  const { route, listing, module, server } = place;
  if (route.signal.aborted) return;
  ticket.name = errand.name || ticket.name;
  errand.name = "";
  /** @param {string} label @param {Partial<Ticket>} [change] */
  const again = (label, change) =>
    button(label, () => enter(place, { ...ticket, ...change }, creating && !ticket.token), "primary");
  new RoomPage(place, ticket, creating, (reason, text) => {
    if (reason === "taken") {
      errand.creating = module.drawCode();
      return location.replace(server.route(`room/${errand.creating}`));
    }
    /** @type {Record<string, HTMLElement[]>} */
    const ways = {
      version: [reloadButton()],
      kicked: [],
      bad_name: [button("Choose a name", () => askName(place), "primary")],
      full: [again("Watch instead", { watching: true }), again("Try again")],
      opened_elsewhere: [again("Play here again"), button("Join as another player", () => askName(place))],
    };
    const onward = [
      ...(ways[reason] ?? [again("Try again")]),
      link("Other rooms", server.route("rooms")),
      offlineLink(listing),
    ];
    showProblem(route, TITLES[reason] ?? "The room cannot be reached", text, ...onward);
  });
}
