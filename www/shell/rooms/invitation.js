// The link to a room, as a friend must get it.

import { button, make } from "../dom.js";
import { notify } from "../notices.js";
import { copyText, useShareSheet } from "../sharing/buttons.js";
import { sharedLink } from "../site.js";
import { roomLink } from "./links.js";
import { isLoopback, Server } from "./server.js";

/** @import { RoomContext } from "./types.js" */

/** @param {RoomContext} context */
function addressOf(context) {
  const { listing, place, code } = context;
  const server = place instanceof Server ? place : undefined;
  const onlyHere = isLoopback(location.hostname) || (!!server && isLoopback(server.url.hostname));
  if (onlyHere && server?.publicUrl)
    return {
      href: sharedLink(listing.id, roomLink({ listing, place: { query: {} } }, code), server.publicUrl),
      onlyHere: isLoopback(new URL(server.publicUrl).hostname),
    };
  return { href: sharedLink(listing.id, roomLink(context, code)), onlyHere };
}

/** @param {RoomContext} context */
export function invitation(context) {
  const { description, place } = context;
  const { href, onlyHere } = addressOf(context);
  const shown = make("p", { class: "address" }, href);
  const copy = async () => {
    const copied = await copyText(href, () => getSelection()?.selectAllChildren(shown));
    outcome.textContent = copied ? "Copied." : "The link is selected: copy it by hand.";
  };
  const outcome = make("span", { class: "small", role: "status" });
  const share = async () => {
    const isHandled = await useShareSheet({ title: description.invitation, url: href });
    if (!isHandled) notify("The browser would not share the link. Copy it instead.");
  };
  const advice = place.isInBrowser
    ? []
    : [" To invite friends on your network, start the server with ", make("code", {}, "--lan"), "."];
  return make(
    "section",
    { class: "invitation", "aria-label": "Invitation" },
    make("p", { class: "eyebrow" }, "Send this link"),
    shown,
    make(
      "div",
      { class: "row" },
      button("Copy link", copy),
      "share" in navigator && button("Share", share),
      outcome,
    ),
    place.isHere &&
      make(
        "p",
        { class: "small" },
        "The room runs in this tab. Keep it open, and come back to it after sending the link.",
      ),
    onlyHere && make("p", { class: "caution" }, "This link works only on this computer.", ...advice),
  );
}
