// #/rooms: create a room, join one by its code or from the list, or say where the server is.

import { fill, link, make } from "../dom.js";
import { reasonFor } from "../messages.js";
import { readLocal, writeLocal } from "../storage/local.js";
import { handover, loadRoomGame, nameField, offlineLink, showDamagedLink, showFront } from "./front.js";
import { isLoopback, Server, waitToAskAgain } from "./server.js";

/** @import { Listing, RouteContext } from "../types.js" */
/** @import { PublicRoom } from "../../types/rooms.js" */
/** @import { RoomModule } from "./types.js" */

const LINES = ["Open a room and send its link. Your friends need only a browser, and a name."];

/** @param {RouteContext} route @param {Listing} listing @param {string} _id @param {Record<string, string>} query */
export async function showPage(route, listing, _id, query) {
  const { module, description } = await loadRoomGame(listing);
  let server;
  try {
    server = new Server(query.server);
  } catch (error) {
    return showDamagedLink(route, error);
  }
  const obstacle = await server.obstacle();
  if (obstacle) {
    showFront(
      route,
      listing,
      description.title,
      LINES,
      serverForm(listing, server, obstacle, query.code, route.signal),
    );
    if (!(await server.waitUntilUp(route.signal))) return;
  }
  const list = make("ul", {});
  const rooms = make("section", { class: "saved" }, make("h2", {}, "Public rooms"), list);
  showFront(route, listing, description.title, LINES, roomForm(module, server), rooms);
  do showRooms(list, server, await server.publicRooms().catch(() => undefined));
  while (await waitToAskAgain(route.signal));
}

/** A labelled field with its button. @param {string} label @param {HTMLInputElement} input @param {HTMLElement} button */
function fieldWithButton(label, input, button) {
  input.id = `online-${input.name}`;
  return make(
    "div",
    { class: "field" },
    make("label", { class: "eyebrow", for: input.id }, label),
    make("div", { class: "field inline" }, input, button),
  );
}

/** @param {Listing} listing @param {Server} failed @param {string} obstacle @param {string | undefined} code @param {AbortSignal} signal */
function serverForm(listing, failed, obstacle, code, signal) {
  const value = failed.isElsewhere ? failed.url.href : `${readLocal("room.server") ?? ""}`;
  const input = make("input", {
    name: "server",
    value,
    required: true,
    placeholder: "rooms.example.org",
    autocapitalize: "off",
    inputmode: "url",
  });
  const problem = make("p", { class: "caution", role: "alert" });
  const advice = isLoopback(location.hostname)
    ? "If you have just run scripts/serve, its server is still being built; this page will notice when it is up."
    : "Anyone can run one with “curio serve”. Everything else in the arcade works without it.";
  const form = make(
    "form",
    {},
    make("h2", {}, "No server"),
    make("p", {}, obstacle),
    make("p", { class: "small" }, advice),
    fieldWithButton("A server’s address", input, make("button", { class: "button primary" }, "Connect")),
    problem,
    offlineLink(listing),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    problem.textContent = "";
    try {
      const server = new Server(input.value);
      const obstacle = await server.obstacle();
      if (signal.aborted) return;
      if (obstacle) throw new Error(obstacle);
      writeLocal("room.server", input.value.trim());
      location.hash = server.route(code ? `room/${code}` : "rooms");
    } catch (error) {
      problem.textContent = reasonFor(error);
    }
  });
  return form;
}

/** @param {RoomModule} module @param {Server} server */
function roomForm(module, server) {
  const name = nameField();
  const code = make("input", {
    name: "code",
    placeholder: "8 letters and digits",
    autocomplete: "off",
    autocapitalize: "characters",
  });
  const join = make("button", { class: "button" }, "Join");
  const problem = make("p", { class: "caution", role: "alert" });
  const form = make(
    "form",
    {},
    name.element,
    make("button", { class: "button primary" }, "Create a room"),
    fieldWithButton("Or a friend’s code", code, join),
    problem,
    server.isElsewhere && make("p", { class: "small" }, `Rooms are on ${server.url.host}.`),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      if (event.submitter === join || document.activeElement === code) {
        handover.joining = module.readCode(/\/room\/(\w+)/.exec(code.value)?.[1] ?? code.value);
      } else handover.creating = module.drawCode();
      location.hash = server.route(`room/${handover.joining || handover.creating}`);
    } catch (error) {
      problem.textContent = reasonFor(error);
    }
  });
  return form;
}

/** @param {PublicRoom} room */
function summary({ players, seats, locked, secondsLeft }) {
  const progress = secondsLeft === null ? "in the lobby" : `${asMinutes(secondsLeft)} left`;
  return [`${players} of ${seats} seats`, progress, ...(locked ? ["locked"] : [])].join(" · ");
}

/** As M:SS. @param {number} seconds */
const asMinutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {HTMLElement} list @param {Server} server @param {PublicRoom[] | undefined} rooms */
function showRooms(list, server, rooms) {
  const focused = list.querySelector(":focus")?.getAttribute("href");
  const items = (rooms ?? []).map((room) => {
    const whose = make(
      "p",
      {},
      make("span", {}, make("bdi", {}, `${room.host}`), "’s room"),
      make("span", { class: "small" }, summary(room)),
    );
    const join = link("Join", server.route(`room/${room.code}`));
    join.setAttribute("aria-label", `Join ${room.host}’s room`);
    return make("li", {}, whose, !room.locked && join);
  });
  const none = rooms ? "None just now. A host can list a room from its lobby." : "The list did not arrive.";
  fill(list, ...items, items.length === 0 && make("li", { class: "small" }, none));
  [...list.querySelectorAll("a")].find((join) => join.getAttribute("href") === focused)?.focus();
}
