// The records page: one game's bests, results and collection, and the backup of everything.

import { dailiesOf, dateInWords, streakNow } from "../calendar.js";
import { backLink, button, link, make, tool } from "../dom.js";
import { downloadRecord } from "../download.js";
import { reasonFor, showLoading } from "../messages.js";
import { modeOption } from "../modes.js";
import { loadGame } from "../modules.js";
import { notify } from "../notices.js";
import { loadCollection } from "../parts.js";
import { posterOf } from "../poster.js";
import { gameLink } from "../routes.js";
import { amountOf, assistsInWords, count } from "../scores.js";
import { challengeButton } from "../sharing/buttons.js";
import { stageTiles } from "../stages/tiles.js";
import { keepFresh, partOfDay } from "../storage/changes.js";
import { Items } from "../storage/game-items.js";
import { itemsOn } from "../storage/items.js";
import { moveInLocal } from "../storage/migration.js";
import { read } from "../storage/outbox.js";
import { listReplays, listResults, readReplay } from "../storage/results.js";
import { listSaves } from "../storage/saves.js";
import { loadStyles } from "../styles.js";
import { backupSection } from "./backup-section.js";
import { modesProgress } from "./modes.js";
import { plotSection } from "./plot.js";
import { withStandings } from "./ranking.js";

/** @import { Child } from "../dom.js" */
/** @import { GameModule, Listing, RankedResult, Result, RouteContext } from "../types.js" */
/** @typedef {{listing: Listing, results: RankedResult[], replays: Set<string>}} GameRecords One game's results, newest first. */

const GAMES_AT_A_TIME = 8;
/** A game's module ranks its results. The page that was left stays up for this long while that is fetched. */
const UNSEEN_WAIT_MS = 250;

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

/** @param {GameRecords} ofGame @param {number} streak */
function hero({ listing, results }, streak) {
  const figures = Object.entries({
    Finished: results.length,
    "Won unassisted": results.filter(({ isUnaidedWin }) => isUnaidedWin).length,
    "Daily streak": streak,
  });
  return make(
    "section",
    { class: "hero" },
    posterOf(listing),
    make("h2", {}, listing.title),
    make(
      "dl",
      {},
      ...figures.map(([label, value]) => make("div", {}, make("dt", {}, label), make("dd", {}, `${value}`))),
    ),
    make(
      "div",
      { class: "row" },
      link("Play", `#/start/${listing.id}`, "primary"),
      link("Daily", `#/daily/${listing.id}`),
    ),
  );
}

/** @param {GameRecords} ofGame */
function bests({ results, replays }) {
  const all = results.filter(({ isBest }) => isBest);
  all.sort((a, b) => a.listName.localeCompare(b.listName, [], { numeric: true }));
  if (all.length === 0) return section("bests", "Bests", null, make("p", { class: "small" }, "No best yet."));
  /** @param {string} list @param {boolean} assisted */
  const cell = (list, assisted) => {
    const best = all.find((it) => it.list === list && it.assisted.length > 0 === assisted);
    const words = best && `${amountOf(best, best)}${best.won ? "" : ", lost"}`;
    const watchable =
      best && replays.has(best.id) && make("a", { href: watchLink(best), title: "Watch" }, words);
    return make("td", {}, watchable || words || "–");
  };
  const rows = [...new Map(all.map(({ list, listName }) => [list, listName]))].map(([list, name]) =>
    make("tr", {}, make("th", { scope: "row" }, name || "Every game"), cell(list, false), cell(list, true)),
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

/** @param {GameRecords} ofGame @param {RankedResult} result */
function gameRow({ replays }, result) {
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
  const details = [result.daily && `Daily ${result.daily}`, result.listName].flatMap((it) =>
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
      make("span", {}, make("b", {}, amountOf(result, result)), ` · ${result.verdictWords}`),
      make("span", { class: "small" }, ...details, make("time", {}, when)),
      isAssisted && make("span", { class: "small assists" }, assistsInWords(result.assisted)),
    ),
    make("div", { class: "ways" }, challengeButton(result, { label: "Challenge" }), ...ways),
  );
}

/** @param {GameRecords} ofGame */
function recentGames(ofGame) {
  const list = make("ol");
  const showMore = () => {
    const shown = list.childElementCount;
    list.append(
      ...ofGame.results.slice(shown, shown + GAMES_AT_A_TIME).map((result) => gameRow(ofGame, result)),
    );
    more.hidden = list.childElementCount === ofGame.results.length;
    if (shown > 0)
      /** @type {HTMLElement | null} */ (list.children[shown]?.querySelector(".button"))?.focus();
  };
  const more = button("Earlier games", showMore);
  showMore();
  return section(
    "recent",
    "Recent games",
    make("span", { class: "small" }, count(ofGame.results.length, "game")),
    list,
    more,
  );
}

/** Its stages' stars, and whatever the game adds. @param {Listing} listing @param {GameModule} module @param {Items} items @param {Result[]} results */
async function collections(listing, module, items, results) {
  const description = module.describe();
  const stars = description.modes.map(
    (mode) => mode.stages && stageTiles(items, mode, mode.stages, modeOption(description, mode)),
  );
  const own = (await loadCollection(listing)).showCollection?.(results, items, description);
  return [...stars, own].map(
    (shown) =>
      shown &&
      section("collection", shown.title, make("span", { class: "small" }, shown.tally), shown.element),
  );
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
  const [all, replays, saves, items] = await Promise.all([
    listResults(),
    listReplays(),
    listSaves(),
    read(itemsOn),
  ]);
  const changes = [
    saves.map(({ id, status, steps }) => [id, status, steps > 0]),
    items.map(([key, { updated }]) => [key, updated]),
  ];
  return { all, replays, saves, stamp: JSON.stringify([all, [...replays], changes, partOfDay()]) };
}

/** @param {Listing} listing @param {Awaited<ReturnType<typeof readRecords>>} records */
async function sections(listing, { all, replays, saves }) {
  const { id } = listing;
  const [module, items] = await Promise.all([loadGame(id), new Items(id).load()]);
  const results = withStandings(
    module,
    all.filter(({ game }) => game === listing.id),
  );
  const ofGame = { listing, replays, results };
  const past = { saves: saves.filter(({ game }) => game === id), results, items };
  const plot = results.length > 0 && plotSection(results);
  return [
    hero(ofGame, streakNow(dailiesOf(all), saves)),
    section("by-mode", "Progress", null, ...modesProgress({ id, modes: module.describe().modes }, past)),
    ...(plot
      ? [bests(ofGame), section("plot", "Over time", plot.chooser, ...plot.content)]
      : [invitation(listing)]),
    ...(await collections(listing, module, items, results)),
    plot && recentGames(ofGame),
  ];
}

/** A backup must stay within reach, even if a game will not load. @param {Parameters<typeof sections>} given */
function sectionsOrFault(...given) {
  return sections(...given).catch((error) => [
    section(
      "empty",
      given[0].title,
      null,
      make("p", { role: "alert" }, `Its records did not load: ${reasonFor(error)}`),
    ),
  ]);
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
  const back = backLink();
  const header = make("header", {}, back, make("h1", {}, "Records"));
  const nav = make("nav", { "aria-label": "Games" }, ...tabs);
  const backup = backupSection();
  const waiting = setTimeout(() => showLoading(route, "Records"), UNSEEN_WAIT_MS);
  const content = await sectionsOrFault(listing, records);
  clearTimeout(waiting);
  const lastSection = section("backup", "Backup", null, ...backup.content);
  await backup.show(records.all, records.replays);
  const page = make("main", { class: "records" }, header, nav, ...content, lastSection);
  route.show(`Records: ${listing.title}`, page);
  const current = tabs[catalogue.indexOf(listing)];
  current?.scrollIntoView({ block: "nearest", inline: "center" });
  if (hadTab) current?.focus();

  keepFresh(route.signal, async () => {
    const shown = records;
    records = await readRecords();
    await backup.show(records.all, records.replays);
    if (records.stamp === shown.stamp) return;
    const fresh = await sectionsOrFault(listing, records);
    const { scrollY } = window;
    for (const old of page.querySelectorAll(":scope > section")) if (old !== lastSection) old.remove();
    lastSection.before(...fresh.flatMap((part) => part || []));
    scrollTo(0, scrollY);
  });
}
