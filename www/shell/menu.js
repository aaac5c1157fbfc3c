import { dailiesOf, streakOf, utcDate } from "./calendar.js";
import { button, icon, link, make, refill } from "./dom.js";
import { pickFile } from "./files.js";
import { reasonFor } from "./messages.js";
import { releaseUrl } from "./modules.js";
import { notify } from "./notices.js";
import { backupReminder } from "./reminder.js";
import { resumeLink } from "./routes.js";
import { inWords } from "./scores.js";
import { announceChange, keepFresh } from "./storage/changes.js";
import { itemsChanged } from "./storage/items.js";
import { listResults } from "./storage/results.js";
import { isUnfinished, listSaves } from "./storage/saves.js";

/** @import { Listing, Result, Save, RouteContext } from "./types.js" */

/** @param {Listing} listing @param {Result[]} results */
function dailyNews(listing, results) {
  const dailies = dailiesOf(results.filter(({ game }) => game === listing.id));
  const date = utcDate(Date.now());
  const today = dailies.get(date);
  const streak = streakOf(dailies, date);
  const news = today ? `Today: ${inWords(listing, today).toLowerCase()}` : "Today’s daily is waiting";
  return streak > 0 && make("p", { class: "streak" }, make("b", {}, `${streak}-day streak`), news);
}

/** @param {RouteContext} route */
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
  const latest = saves.find((save) => save.game === listing.id && isUnfinished(save));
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

/** What is stored, and what should be said about it. The games can be played even if it cannot be read. */
async function readProgress() {
  try {
    const [saves, results, items] = await Promise.all([listSaves(), listResults(), itemsChanged()]);
    const times = [
      ...saves.filter(({ steps }) => steps > 0).map(({ updated }) => updated),
      ...results.map(({ finished }) => finished),
    ];
    const changed = times.reduce((a, b) => Math.max(a, b), items);
    return { saves, results, remark: await backupReminder(changed) };
  } catch (error) {
    const text = `Your saves and results cannot be read just now: ${reasonFor(error)}. Nothing has been changed.`;
    const remark = make(
      "aside",
      { class: "reminder" },
      make("p", { class: "reminder-words", role: "alert" }, text),
      button("Try again", () => announceChange()),
    );
    return { saves: [], results: [], remark };
  }
}

/** @param {RouteContext} route @param {Listing[]} catalogue */
export async function showMenu(route, catalogue) {
  const remarks = make("div", { class: "remarks" });
  const cards = make("div", { class: "cards" });
  const refresh = async () => {
    const { saves, results, remark } = await readProgress();
    refill(remarks, remark);
    refill(cards, ...catalogue.map((listing) => card(listing, saves, results)));
  };
  await refresh();
  keepFresh(route.signal, refresh);
  const masthead = make(
    "header",
    { class: "masthead" },
    make("img", { src: releaseUrl("icon.svg"), alt: "", width: 52, height: 52 }),
    make("h1", {}, "Curio Arcade"),
    make("p", {}, "Odd, deep little games, rescued from machines that few people can run."),
  );
  const small =
    "Each game is an independent remake, with art, sound and words of our own. Saves stay on your device.";
  route.show(
    "",
    make(
      "main",
      { class: "menu" },
      siteTools(route),
      masthead,
      remarks,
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
