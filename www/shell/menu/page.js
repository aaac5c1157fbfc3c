// The front page. It loads no game: catalogue.json and modes.json say all that it needs of them.

import { button, icon, make, refill } from "../dom.js";
import { pickFile } from "../files.js";
import { reasonFor } from "../messages.js";
import { isLesson } from "../modes.js";
import { loadModes, releaseUrl } from "../modules.js";
import { notify } from "../notices.js";
import { backupReminder } from "../reminder.js";
import { gamePage, HAS_GAME_PAGES } from "../site.js";
import { announceChange, keepFresh } from "../storage/changes.js";
import { Items } from "../storage/game-items.js";
import { itemsChanged } from "../storage/items.js";
import { listResults } from "../storage/results.js";
import { listSaves } from "../storage/saves.js";
import { Card } from "./card.js";
import { showClips } from "./clips.js";
import { todayBanner } from "./today-banner.js";

/** @import { Listing, RouteContext, Save } from "../types.js" */

/** @param {RouteContext} route */
function masthead({ signal }) {
  const openSettings = () =>
    import("../settings-dialog.js").then(
      ({ showSettings }) => showSettings(signal),
      (error) => notify(reasonFor(error)),
    );
  /** @param {string} words */
  const label = (words) => make("span", {}, words);
  return make(
    "header",
    { class: "masthead" },
    make(
      "h1",
      {},
      make("img", { src: releaseUrl("icon.svg"), alt: "", width: 52, height: 52 }),
      "Curio Arcade",
    ),
    make("p", {}, "Five odd, deep little games, rescued from machines that few people can run."),
    make(
      "nav",
      { class: "site-tools", "aria-label": "Arcade" },
      make("a", { class: "tool to-today", href: "#/today" }, icon("calendar"), label("Today")),
      make("a", { class: "tool", href: "#/records" }, icon("cup"), label("Records")),
      make("button", { class: "tool", onclick: pickFile }, icon("open"), label("Open a file")),
      make("button", { class: "tool", onclick: openSettings }, icon("settings"), label("Settings")),
    ),
  );
}

/** @param {Listing[]} catalogue */
function footer(catalogue) {
  const credits = catalogue.map(({ id, title, credit }) => {
    const words = [make("b", { class: "credit-title" }, title), `After ${credit}`];
    return make(
      "li",
      {},
      HAS_GAME_PAGES
        ? make("a", { class: "credit", href: gamePage(id) }, ...words)
        : make("p", { class: "credit" }, ...words),
    );
  });
  return make(
    "footer",
    { class: "small" },
    make("ul", { class: "credits", "aria-label": "About the games" }, ...credits),
    make(
      "p",
      {},
      "Each game is an independent remake, with art, sound and words of our own. Saves stay on your device.",
    ),
    make("p", { class: "stored" }, "Every game is now stored here, and plays with no network."),
  );
}

/** What is stored, and what should be said about it. The games can be played even if it cannot be read.
 * @param {Items[]} itemsOfEach Read again. @param {(save: Save) => boolean} isWorthKeeping */
async function readProgress(itemsOfEach, isWorthKeeping) {
  try {
    const [saves, results, itemsTime] = await Promise.all([
      listSaves(),
      listResults(),
      itemsChanged(),
      ...itemsOfEach.map((items) => items.load()),
    ]);
    const times = [
      ...saves.filter(isWorthKeeping).map(({ updated }) => updated),
      ...results.map(({ finished }) => finished),
    ];
    const changed = times.reduce((a, b) => Math.max(a, b), itemsTime);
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
  const modesById = await loadModes();
  const games = catalogue.map((listing) => {
    const { id } = listing;
    return { id, card: new Card(listing, modesById[id] ?? []), items: new Items(id) };
  });
  /** A glance at a lesson is no reason to ask for a backup. @param {Save} save */
  const isWorthKeeping = ({ game, steps, options }) =>
    steps > 0 && !modesById[game]?.some((mode) => isLesson(mode, options));
  const remarks = make("div", { class: "remarks" });
  const lead = make("div", { class: "lead" });
  const cards = make("div", { class: "cards" }, ...games.map(({ card }) => card.element));
  const front = make("div", { class: "front" }, masthead(route), lead, cards, remarks);
  const refresh = async () => {
    const { saves, results, remark } = await readProgress(
      games.map(({ items }) => items),
      isWorthKeeping,
    );
    refill(remarks, remark);
    const isReturning = results.length > 0 || saves.some(({ steps }) => steps > 0);
    front.classList.toggle("returning", isReturning);
    refill(lead, isReturning && todayBanner(catalogue, results, saves));
    for (const { id, card, items } of games) {
      const isOwn = (/** @type {{game: string}} */ { game }) => game === id;
      card.show({ saves: saves.filter(isOwn), results: results.filter(isOwn), items });
    }
  };
  await refresh();
  keepFresh(route.signal, refresh);
  route.show("", make("main", { class: "menu" }, front, footer(catalogue)));
  showClips(new Map(games.map(({ id, card }) => [id, card.art])), route.signal);
}
