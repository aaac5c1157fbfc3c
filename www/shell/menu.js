import { icon, link, make } from "./dom.js";
import { pickFile } from "./files.js";
import { notify, reasonFor } from "./messages.js";
import { releaseUrl } from "./modules.js";
import { listResults } from "./results.js";
import { resumeLink } from "./routes.js";
import { listSaves } from "./saves.js";
import { dailiesOf, inWords, streakOf, utcDate } from "./scores.js";

/** @import { Listing, Result, Save, Visit } from "./types.js" */

/** @param {Listing} listing @param {Result[]} results */
function dailyNews(listing, results) {
  const [dailies, date] = [dailiesOf(results.filter(({ game }) => game === listing.id)), utcDate(Date.now())];
  const [today, streak] = [dailies.get(date), streakOf(dailies, date)];
  const news = today ? `Today: ${inWords(listing, today).toLowerCase()}` : "Today’s daily is waiting";
  return streak > 0 && make("p", { class: "streak" }, make("b", {}, `${streak}-day streak`), news);
}

/** @param {Visit} visit */
function siteTools({ signal }) {
  const openSettings = () =>
    import("./settings-dialog.js").then(
      ({ showSettings }) => showSettings(signal),
      (error) => notify(reasonFor(error)),
    );
  return make(
    "nav",
    { class: "site-tools", "aria-label": "Arcade" },
    make("a", { class: "tool", href: "#/records" }, icon("cup"), "Records"),
    make("button", { class: "tool", onclick: pickFile }, icon("open"), "Open a file"),
    make("button", { class: "tool", onclick: openSettings }, icon("settings"), "Settings"),
  );
}

/** @param {Listing} listing @param {Save[]} saves @param {Result[]} results */
function card(listing, saves, results) {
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
      make("div", {}, make("p", { class: "pitch" }, listing.pitch), dailyNews(listing, results)),
      make(
        "div",
        { class: "row" },
        latest && link("Continue", resumeLink(latest), "primary"),
        link("Play", setup, latest ? "" : "primary"),
        link("Daily", `#/daily/${listing.id}`),
        ...(listing.links ?? []).map(({ label, href }) => link(label, href)),
      ),
      make(
        "p",
        { class: "small" },
        `After ${listing.credit}. `,
        make("a", { href: `#/demo/${listing.id}` }, "Watch a demo"),
      ),
    ),
  );
}

/** @param {Visit} visit @param {Listing[]} catalogue */
export async function showMenu(visit, catalogue) {
  const [saves, results] = await Promise.all([listSaves(), listResults()]);
  const masthead = make(
    "header",
    { class: "masthead" },
    make("img", { src: releaseUrl("icon.svg"), alt: "", width: 52, height: 52 }),
    make("h1", {}, "Curio Arcade"),
    make("p", {}, "Odd, deep little games, rescued from machines that few people can run."),
  );
  const cards = make("div", { class: "cards" }, ...catalogue.map((listing) => card(listing, saves, results)));
  const small =
    "Each game is an independent remake, with art, sound and words of our own. Saves stay on your device.";
  visit.show(
    "",
    make(
      "main",
      { class: "menu" },
      siteTools(visit),
      masthead,
      cards,
      make(
        "footer",
        { class: "small" },
        small,
        make("p", { class: "stored" }, "Every game is now stored here, and plays with no network."),
      ),
    ),
  );
}
