// What the pages before a room share: the module, the picture and the name.

import { icon, link, make } from "../../../shell/dom.js";
import { reasonFor, showProblem } from "../../../shell/messages.js";
import { loadGame, loadPart, loadStyles, releaseUrl } from "../../../shell/modules.js";
import { playerName } from "./tickets.js";

/** @import { Child } from "../../../shell/dom.js" */
/** @import { Listing, RouteContext } from "../../../shell/types.js" */
/** @import { OnlineModule } from "./types.js" */

/** Passed from the page that draws a code to the page that opens its room. A link can never create one.
 * `name` is one that was typed in this tab since it last entered a room. */
export const errand = { creating: "", joining: "", name: "" };

/** @param {Listing} listing */
export async function loadOnline(listing) {
  const styles = loadStyles(`parts/${listing.id}/online/style.css`);
  const [module] = await Promise.all([loadGame("online"), loadPart(listing), styles]);
  return /** @type {OnlineModule} */ (/** @type {unknown} */ (module));
}

/** @param {Listing} listing */
export const offlineLink = (listing) => link("Play offline", `#/new/${listing.id}`);

/** @param {RouteContext} route @param {unknown} error */
export function showDamagedLink(route, error) {
  showProblem(route, "This link is damaged", reasonFor(error), link("Find a room", "#/rooms", "primary"));
}

export function nameField() {
  const input = make("input", {
    name: "name",
    value: playerName.get(),
    required: true,
    maxlength: 16,
    pattern: ".*\\S.*",
    title: "1 to 16 characters",
    autocomplete: "nickname",
  });
  input.addEventListener("input", () => {
    errand.name = input.value.trim();
    playerName.set(errand.name);
  });
  return {
    input,
    element: make("label", { class: "field" }, make("span", { class: "eyebrow" }, "Your name"), input),
  };
}

/** @param {RouteContext} route @param {Listing} listing @param {string} title @param {string[]} lines @param {Child[]} content */
export function showFront(route, listing, title, lines, ...content) {
  const tale = make(
    "section",
    { class: "tale" },
    make("img", { src: releaseUrl(`cards/${listing.id}.svg`), alt: "", width: 640, height: 400 }),
    make("h1", {}, title),
    ...lines.map((line) => make("p", {}, line)),
  );
  const back = make("a", { class: "tool", href: "#/" }, icon("back"), "All games");
  route.show(title, make("main", { class: "setup online", "data-game": listing.id }, back, tale, ...content));
}
