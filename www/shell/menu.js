import { link, make } from "./dom.js";
import { releaseUrl } from "./modules.js";
import { playLink } from "./routes.js";
import { listSaves } from "./saves.js";

/** @import { Listing, Save, Visit } from "./types.js" */

/** @param {Save} save */
export function resumeLink(save) {
  return playLink(save.game, { seed: save.seed, ...save.options, save: save.id });
}

/** @param {Listing} listing @param {Save[]} saves */
function card(listing, saves) {
  const unfinished = saves.filter((save) => save.game === listing.id && save.status === "playing");
  // A link that was only opened must not hide a game in progress.
  const latest = unfinished.find((save) => save.steps > 0) ?? unfinished[0];
  const setup = `#/new/${listing.id}`;
  const art = make("img", { src: releaseUrl(`cards/${listing.id}.svg`), alt: "", width: 640, height: 400 });
  return make(
    "article",
    { class: "card", "aria-label": listing.title },
    make("a", { class: "art", href: setup, tabindex: -1, "aria-hidden": "true" }, art),
    make(
      "div",
      { class: "about" },
      make("p", { class: "eyebrow" }, `${listing.kind} · ${listing.length}`),
      make("h2", {}, listing.title),
      make("p", { class: "pitch" }, listing.pitch),
      make(
        "div",
        { class: "row" },
        latest && link("Continue", resumeLink(latest), "primary"),
        link("Play", setup, latest ? "" : "primary"),
        link("Daily", `#/daily/${listing.id}`),
        ...(listing.links ?? []).map(({ label, href }) => link(label, href)),
      ),
      make("p", { class: "small" }, `After ${listing.credit}.`),
    ),
  );
}

/** @param {Visit} visit @param {Listing[]} catalogue */
export async function showMenu(visit, catalogue) {
  const saves = await listSaves();
  const masthead = make(
    "header",
    { class: "masthead" },
    make("img", { src: releaseUrl("icon.svg"), alt: "", width: 52, height: 52 }),
    make("h1", {}, "Curio Arcade"),
    make("p", {}, "Odd, deep little games, rescued from machines that few people can run."),
  );
  const cards = make("div", { class: "cards" }, ...catalogue.map((listing) => card(listing, saves)));
  const small =
    "Each game is an independent remake, with art, sound and words of our own. Saves stay on your device.";
  visit.show("", make("main", { class: "menu" }, masthead, cards, make("footer", { class: "small" }, small)));
}
