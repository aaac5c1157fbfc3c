// Shows the page that the address names. In a release, all that this imports comes in one file, and each
// `import()` in a file of its own.

import { followDisplay } from "./display.js";
import { loadFonts, SITE_FONTS } from "./fonts.js";
import { followLayout } from "./input/layout.js";
import { guardPresses } from "./input/presses.js";
import { guardTyping } from "./input/typing.js";
import { showMenu } from "./menu/page.js";
import { reasonFor, showLoadFailure, showLoading, showProblem } from "./messages.js";
import { loadCatalogue, loadGame } from "./modules.js";
import { notify, placeNotices } from "./notices.js";
import { keepOffline } from "./offline.js";
import { loadPage, loadPart } from "./parts.js";
import { openGame } from "./play/open.js";
import { parseRoute } from "./routes.js";
import { applyColors } from "./site.js";
import { wakeAudioOnLinks } from "./sound/device.js";
import { warnIfDenied } from "./storage/outbox.js";
import { beginAskingForStyles, withdrawUnwantedStyles } from "./styles.js";

/** @import { Listing, PageModule, RouteContext } from "./types.js" */

const SITE = "Curio Arcade";
/** The pages that every game has, beyond its play.
 * @type {Record<string, () => Promise<{showPage(route: RouteContext, listing: Listing, query: Record<string, string>, page: string): unknown}>>} */
const PAGES = {
  start: () => import("./start.js"),
  new: () => import("./setup/page.js"),
  daily: () => import("./today/part-page.js"),
  challenge: () => import("./sharing/challenge-page.js"),
  watch: () => import("./watch/open.js"),
  demo: () => import("./watch/open.js"),
};
/** The pages of the games that have rooms. @type {Record<string, () => Promise<PageModule>>} */
const ROOM_PAGES = {
  rooms: () => import("./rooms/list-page.js"),
  room: () => import("./rooms/entry-page.js"),
};
const PAGE_EVENTS = ["click", "input", "change", "submit", "keydown", "pointerdown", "close"];
const siteFonts = loadFonts(SITE_FONTS);
let leave = new AbortController();

/** @param {RouteContext} route */
async function showRoute(route) {
  const { page, id, query } = parseRoute(location.hash);
  const catalogue = await loadCatalogue();
  const loadRoomPage = Object.hasOwn(ROOM_PAGES, page) ? ROOM_PAGES[page] : undefined;
  const roomGame = page === "rooms" ? id : query.game?.toLowerCase();
  /** @param {Listing} entry */
  const ownsRoom = (entry) => entry.rooms && (roomGame ? entry.id === roomGame : entry.hasPlainRoomLinks);
  const owner = catalogue.find((entry) => (loadRoomPage ? ownsRoom(entry) : entry.pages?.includes(page)));
  const listing = owner ?? catalogue.find((entry) => entry.id === id);
  const gameFonts = loadFonts(listing?.fonts);
  await siteFonts;
  if (route.signal.aborted) return;
  applyColors(listing);
  if (page === "") return showMenu(route, catalogue);
  if (owner) {
    showLoading(route, owner.title);
    const [shown] = await Promise.all([loadRoomPage?.() ?? loadPage(owner, page), gameFonts]);
    return shown.showPage(route, owner, id, query);
  }
  if (page === "records") return (await import("./records/page.js")).showRecords(route, catalogue, listing);
  if (page === "today") return (await import("./today/page.js")).showToday(route, id);
  if (page === "replay") return (await import("./sharing/replay-link-page.js")).showReplayLink(route, query);
  if (!listing || !["play", ...Object.keys(PAGES)].includes(page)) {
    return showProblem(route, "Nothing here", `The arcade has no page called “${page}/${id}”.`);
  }
  showLoading(route, listing.title);
  const [shown] = await Promise.all([PAGES[page]?.(), loadGame(id), loadPart(listing), gameFonts]);
  return shown ? shown.showPage(route, listing, query, page) : openGame(route, listing, query);
}

/** A record or a backup may be dropped on any page that has no use of its own for the file. @param {DragEvent} event */
function takeFile(event) {
  if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  const [file] = event.type === "drop" ? event.dataTransfer.files : [];
  if (!file) return;
  import("./files.js").then(
    ({ openFile }) => openFile(file),
    (error) => notify(reasonFor(error)),
  );
}

/** A page that has been left stays up until the next is ready, but its game is freed, so it must hear nothing.
 * @param {AbortSignal} signal Ends the silence. */
function deafenPage(signal) {
  /** @param {Event} event */
  const ignore = (event) => {
    event.stopPropagation();
    if (event.type === "submit") event.preventDefault();
  };
  for (const type of PAGE_EVENTS)
    document.getElementById("page")?.addEventListener(type, ignore, { capture: true, signal });
}

function navigate() {
  leave.abort();
  beginAskingForStyles();
  leave = new AbortController();
  const { signal } = leave;
  const waiting = new AbortController();
  signal.addEventListener("abort", () => waiting.abort());
  deafenPage(waiting.signal);
  let address = location.hash;
  /** @type {RouteContext} */
  const route = {
    signal,
    isCurrent: () => !signal.aborted && location.hash === address,
    rename(hash) {
      if (!route.isCurrent()) return;
      history.replaceState(null, "", hash);
      address = location.hash;
    },
    show(title, content) {
      if (signal.aborted) return;
      document.title = title ? `${title} · ${SITE}` : SITE;
      document.getElementById("page")?.replaceChildren(content);
      withdrawUnwantedStyles();
      waiting.abort();
      scrollTo(0, 0);
    },
  };
  showRoute(route).catch((error) => showLoadFailure(route, error));
}

function start() {
  placeNotices();
  warnIfDenied();
  guardTyping();
  guardPresses();
  followLayout();
  wakeAudioOnLinks();
  addEventListener("hashchange", navigate);
  for (const type of /** @type {const} */ (["dragover", "drop"])) addEventListener(type, takeFile);
  addEventListener(
    "gamepadconnected",
    () => import("./gamepad/index.js").catch((error) => notify(reasonFor(error))),
    { once: true },
  );
  followDisplay();
  navigate();
  keepOffline().catch(() => {});
}

if (!document.querySelector(".too-old")) start();
