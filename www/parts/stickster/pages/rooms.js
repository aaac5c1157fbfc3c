// #/rooms: create a room, join one by its code or from the list, or say where the server is.

import { fill, link, make } from "../../../shell/dom.js";
import { reasonFor } from "../../../shell/messages.js";
import { readLocal, writeLocal } from "../../../shell/storage/local.js";
import { errand, loadOnline, nameField, offlineLink, showDamagedLink, showFront } from "../online/front.js";
import { isLoopback, pause, Server } from "../online/server.js";

/** @import { Listing, RouteContext } from "../../../shell/types.js" */
/** @import { OnlineModule, PublicRoom } from "../online/types.js" */

const TITLE = "Hunt together";
const LINES = ["Open a room and send its link. Your friends need only a browser, and a name."];

/** @param {RouteContext} route @param {Listing} listing @param {string} _id @param {Record<string, string>} query */
export async function showPage(route, listing, _id, query) {
  const module = await loadOnline(listing);
  let server;
  try {
    server = new Server(query.server);
  } catch (error) {
    return showDamagedLink(route, error);
  }
  const obstacle = await server.obstacle();
  if (obstacle) {
    showFront(route, listing, TITLE, LINES, serverForm(listing, server, obstacle, query.code, route.signal));
    if (!(await server.waitUntilUp(route.signal))) return;
  }
  const list = make("ul", {});
  const rooms = make("section", { class: "saved" }, make("h2", {}, "Public rooms"), list);
  showFront(route, listing, TITLE, LINES, roomForm(module, server), rooms);
  do showRooms(list, server, await server.publicRooms().catch(() => undefined));
  while (await pause(route.signal));
}

/** A labelled field with its button. @param {string} label @param {HTMLInputElement} input @param {HTMLElement} button */
function entry(label, input, button) {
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
    entry("A server’s address", input, make("button", { class: "button primary" }, "Connect")),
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

/** @param {OnlineModule} module @param {Server} server */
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
    entry("Or a friend’s code", code, join),
    problem,
    server.isElsewhere && make("p", { class: "small" }, `Rooms are on ${server.url.host}.`),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      if (event.submitter === join || document.activeElement === code) {
        errand.joining = module.readCode(/\/room\/(\w+)/.exec(code.value)?.[1] ?? code.value);
      } else errand.creating = module.drawCode();
      location.hash = server.route(`room/${errand.joining || errand.creating}`);
    } catch (error) {
      problem.textContent = reasonFor(error);
    }
  });
  return form;
}

/** @param {PublicRoom} room */
function about({ players, seats, locked, secondsLeft }) {
  const timer = `${Math.floor((secondsLeft ?? 0) / 60)}:${`${(secondsLeft ?? 0) % 60}`.padStart(2, "0")} left`;
  return [
    `${players} of ${seats} seats`,
    secondsLeft === null ? "in the lobby" : timer,
    locked ? "locked" : [],
  ]
    .flat()
    .join(" · ");
}

/** @param {HTMLElement} list @param {Server} server @param {PublicRoom[] | undefined} rooms */
function showRooms(list, server, rooms) {
  const focused = list.querySelector(":focus")?.getAttribute("href");
  const items = (rooms ?? []).map((room) => {
    const whose = make(
      "p",
      {},
      make("span", {}, make("bdi", {}, `${room.host}`), "’s room"),
      make("span", { class: "small" }, about(room)),
    );
    const join = link("Join", server.route(`room/${room.code}`));
    join.setAttribute("aria-label", `Join ${room.host}’s room`);
    return make("li", {}, whose, !room.locked && join);
  });
  const none = rooms ? "None just now. A host can list a room from its lobby." : "The list did not arrive.";
  fill(list, ...items, items.length === 0 && make("li", { class: "small" }, none));
  [...list.querySelectorAll("a")].find((join) => join.getAttribute("href") === focused)?.focus();
}
