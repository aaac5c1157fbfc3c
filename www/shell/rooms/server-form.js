// Asks for a server's address, when the site has no other way to its rooms.

import { make } from "../dom.js";
import { reasonFor } from "../messages.js";
import { readLocal, writeLocal } from "../storage/local.js";
import { fieldWithButton, offlineLink } from "./front.js";
import { roomLink, roomsLink } from "./links.js";
import { isLoopback, Server } from "./server.js";

/** @import { Listing } from "../types.js" */

/** @param {Listing} listing @param {Server} failed @param {string} obstacle @param {string | undefined} code @param {AbortSignal} signal */
export function serverForm(listing, failed, obstacle, code, signal) {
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
      const where = { listing, place: server };
      location.hash = code ? roomLink(where, code) : roomsLink(where);
    } catch (error) {
      problem.textContent = reasonFor(error);
    }
  });
  return form;
}
