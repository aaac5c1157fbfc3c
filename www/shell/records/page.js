// The records page: one game's bests, results and collection, and the backup of everything.

import { button, downloadRecord, fill, icon, link, make, tool } from "../dom.js";
import { notify, reasonFor } from "../messages.js";
import { loadCollection, loadStyles, releaseUrl } from "../modules.js";
import { gameLink } from "../routes.js";
import {
  amountOf,
  assistsInWords,
  bestsOf,
  count,
  dailiesOf,
  dateInWords,
  modeOf,
  streakOf,
  utcDate,
} from "../scores.js";
import { challengeButton } from "../share.js";
import { keepFresh } from "../storage/changes.js";
import { itemsChanged, moveInLocal } from "../storage/items.js";
import { listReplays, listResults, readReplay } from "../storage/results.js";
import { backupSection } from "./backup-section.js";
import { plotSection } from "./plot.js";

/** @import { Child } from "../dom.js" */
/** @import { Listing, Result, RouteContext } from "../types.js" */
/** @typedef {{listing: Listing, results: Result[], replays: Set<string>}} Book One game's results, newest first. */

const GAMES_AT_A_TIME = 8;

/** @param {string} kind @param {string} title @param {Child} aside @param {Child[]} content */
function section(kind, title, aside, ...content) {
  return make(
    "section",
    { class: `record-section ${kind}` },
    make("header", {}, make("h3", {}, title), aside),
    ...content,
  );
}

/** @param {Result} result */
const watchLink = ({ game, id }) => gameLink("watch", game, { replay: id });

/** @param {Book} book */
function hero({ listing, results }) {
  const streak = streakOf(dailiesOf(results), utcDate(Date.now()));
  // Between two people at one screen, either side's win is the other's loss, and may be a gift.
  const alone = results.filter(({ options }) => Number(options.players ?? 1) === 1);
  const wins = alone.filter(({ won, assisted }) => won && assisted.length === 0);
  const figures = Object.entries({
    Finished: results.length,
    "Won unassisted": wins.length,
    "Daily streak": streak,
  });
  return make(
    "section",
    { class: "hero" },
    make("img", { src: releaseUrl(`cards/${listing.id}.svg`), alt: "", width: 640, height: 400 }),
    make("h2", {}, listing.title),
    make(
      "dl",
      {},
      ...figures.map(([label, value]) => make("div", {}, make("dt", {}, label), make("dd", {}, `${value}`))),
    ),
    make(
      "div",
      { class: "row" },
      link("Play", `#/new/${listing.id}`, "primary"),
      link("Daily", `#/daily/${listing.id}`),
    ),
  );
}

/** @param {Book} book */
function bests({ listing, results, replays }) {
  const all = bestsOf(results).sort((a, b) => a.mode.localeCompare(b.mode, [], { numeric: true }));
  if (all.length === 0) return section("bests", "Bests", null, make("p", { class: "small" }, "No best yet."));
  /** @param {Result} mode @param {boolean} assisted */
  const cell = (mode, assisted) => {
    const best = all.find((it) => modeOf(it) === modeOf(mode) && it.assisted.length > 0 === assisted);
    const words = best && `${amountOf(listing, best)}${best.won ? "" : ", lost"}`;
    const watchable =
      best && replays.has(best.id) && make("a", { href: watchLink(best), title: "Watch" }, words);
    return make("td", {}, watchable || words || "–");
  };
  const rows = [...new Map(all.map((best) => [modeOf(best), best])).values()].map((mode) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, mode.mode || "Every game"),
      cell(mode, false),
      cell(mode, true),
    ),
  );
  const head = make(
    "tr",
    {},
    ...["Game", "Unassisted", "Assisted"].map((name) => make("th", { scope: "col" }, name)),
  );
  return section(
    "bests",
    "Bests",
    null,
    make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows)),
  );
}

/** @param {Book} book @param {Result} result */
function gameRow({ listing, replays }, result) {
  const when = dateInWords(result.finished);
  const save = async () => {
    try {
      const record = await readReplay(result.id);
      if (record) downloadRecord(result.game, result.seed, record);
      else notify("That replay is no longer stored.");
    } catch (error) {
      notify(`That replay cannot be read just now: ${reasonFor(error)}.`);
    }
  };
  const isAssisted = result.assisted.length > 0;
  const details = [result.daily && `Daily ${result.daily}`, result.mode].flatMap((it) =>
    it ? `${it} · ` : [],
  );
  const ways = replays.has(result.id)
    ? [link("Watch", watchLink(result)), tool("Download record", "download", save)]
    : [make("span", { class: "small" }, "Replay not kept")];
  return make(
    "li",
    { class: isAssisted && "assisted" },
    make("span", { class: `rosette ${result.won ? "won" : "lost"}` }, result.won ? "Won" : "Lost"),
    make(
      "p",
      {},
      make("span", {}, make("b", {}, amountOf(listing, result)), ` · ${result.verdict}`),
      make("span", { class: "small" }, ...details, make("time", {}, when)),
      isAssisted && make("span", { class: "small assists" }, assistsInWords(result.assisted)),
    ),
    make("div", { class: "ways" }, challengeButton(result, "Challenge"), ...ways),
  );
}

/** @param {Book} book */
function recentGames(book) {
  const list = make("ol");
  const showMore = () => {
    const shown = list.childElementCount;
    list.append(...book.results.slice(shown, shown + GAMES_AT_A_TIME).map((result) => gameRow(book, result)));
    more.hidden = list.childElementCount === book.results.length;
    if (shown > 0)
      /** @type {HTMLElement | null} */ (list.children[shown]?.querySelector(".button"))?.focus();
  };
  const more = button("Earlier games", showMore);
  showMore();
  return section(
    "recent",
    "Recent games",
    make("span", { class: "small" }, count(book.results.length, "game")),
    list,
    more,
  );
}

/** It may need the game's module, so the rest of the page does not wait for it. @param {Book} book */
function collection({ listing, results }) {
  const tally = make("span", { class: "small" });
  const element = section("collection", "Collection", tally);
  loadCollection(listing)
    .then(({ showCollection }) => showCollection(results, listing))
    .then(
      (shown) => {
        element.querySelector("h3")?.replaceChildren(shown.title);
        fill(tally, shown.tally);
        element.append(shown.element);
      },
      (error) => element.append(make("p", { class: "small" }, `This did not load: ${reasonFor(error)}`)),
    );
  return element;
}

/** @param {Listing} listing */
function invitation({ id }) {
  const words =
    "Finish a game, and it will be here with its replay, beside your bests and a plot of how you are doing.";
  return section(
    "empty",
    "Nothing finished yet",
    null,
    make("p", {}, words),
    link("Watch a demo", `#/demo/${id}`),
  );
}

/** All that the page shows, and a `stamp` that changes when any of it does. */
async function readRecords() {
  const [all, replays, changed] = await Promise.all([listResults(), listReplays(), itemsChanged()]);
  return { all, replays, stamp: JSON.stringify([all, [...replays], changed, utcDate(Date.now())]) };
}

/** @param {Listing} listing @param {Awaited<ReturnType<typeof readRecords>>} records */
function sections(listing, { all, replays }) {
  const book = { listing, replays, results: all.filter(({ game }) => game === listing.id) };
  const plot = book.results.length > 0 && plotSection(listing, book.results);
  return [
    hero(book),
    ...(plot
      ? [bests(book), section("plot", "Over time", plot.chooser, ...plot.content)]
      : [invitation(listing)]),
    collection(book),
    plot && recentGames(book),
  ];
}

/** Without a game, it shows the one last finished. @param {RouteContext} route @param {Listing[]} catalogue @param {Listing} [listing] */
export async function showRecords(route, catalogue, listing) {
  let [records] = await Promise.all([moveInLocal().then(readRecords), loadStyles("shell/style/records.css")]);
  if (!route.isCurrent()) return;
  if (!listing) {
    const latest = catalogue.find(({ id }) => id === records.all[0]?.game) ?? catalogue[0];
    return location.replace(`#/records/${latest?.id}`);
  }
  const tabs = catalogue.map(({ id, title }) =>
    make("a", { href: `#/records/${id}`, "aria-current": id === listing.id && "page" }, title),
  );
  const hadTab = document.activeElement?.matches(".records nav a");
  const back = make("a", { class: "tool", href: "#/" }, icon("back"), "All games");
  const header = make("header", {}, back, make("h1", {}, "Records"));
  const nav = make("nav", { "aria-label": "Games" }, ...tabs);
  const backup = backupSection();
  const lastSection = section("backup", "Backup", null, ...backup.content);
  await backup.show(records.all, records.replays);
  const page = make("main", { class: "records" }, header, nav, ...sections(listing, records), lastSection);
  route.show(`Records: ${listing.title}`, page);
  const current = tabs[catalogue.indexOf(listing)];
  current?.scrollIntoView({ block: "nearest", inline: "center" });
  if (hadTab) current?.focus();

  keepFresh(route.signal, async () => {
    const shown = records;
    records = await readRecords();
    await backup.show(records.all, records.replays);
    if (records.stamp === shown.stamp) return;
    const { scrollY } = window;
    for (const old of page.querySelectorAll(":scope > section")) if (old !== lastSection) old.remove();
    lastSection.before(...sections(listing, records).flatMap((part) => part || []));
    scrollTo(0, scrollY);
  });
}
