// Shows the page that the address names.

import { showMenu } from "./menu.js";
import { showLoadFailure, showLoading, showProblem } from "./messages.js";
import { loadCatalogue, loadGame, loadPage, loadPart } from "./modules.js";
import { dailySeed, parseRoute } from "./routes.js";

/** @import { Listing, Visit } from "./types.js" */

const SITE = "Curio Arcade";
const DAY_MS = 86_400_000;
let leave = new AbortController();

/** @param {Listing} [listing] */
function applyColors(listing) {
  const { style } = document.documentElement;
  style.cssText = "";
  for (const [name, color] of Object.entries(listing?.colors ?? {})) style.setProperty(`--${name}`, color);
}

/** @param {Visit} visit */
async function showRoute(visit) {
  const { page, id, query } = parseRoute(location.hash);
  const catalogue = await loadCatalogue();
  if (visit.signal.aborted) return;
  const owner = catalogue.find((entry) => entry.pages?.includes(page));
  const listing = owner ?? catalogue.find((entry) => entry.id === id);
  applyColors(listing);
  if (page === "") return showMenu(visit, catalogue);
  if (owner) {
    showLoading(visit, owner.title);
    return (await loadPage(owner, page)).showPage(visit, owner, id, query);
  }
  if (!listing || !["new", "play", "daily"].includes(page)) {
    return showProblem(visit, "Nothing here", `The arcade has no page called “${page}/${id}”.`);
  }
  showLoading(visit, listing.title);
  if (page === "new") {
    const [{ showSetup }, module, part] = await Promise.all([
      import("./setup.js"),
      loadGame(id),
      loadPart(listing),
    ]);
    return (part.showSetup ?? showSetup)(visit, listing, module);
  }
  const [{ openGame }, module, part] = await Promise.all([
    import("./play/open.js"),
    loadGame(id),
    loadPart(listing),
  ]);
  if (page === "play") return openGame(visit, listing, query);
  const day = Math.floor(Date.now() / DAY_MS);
  return openGame(visit, listing, { seed: dailySeed(), ...part.dailyOptions?.(module, day) });
}

function navigate() {
  leave.abort();
  leave = new AbortController();
  const { signal } = leave;
  /** @type {Visit} */
  const visit = {
    signal,
    show(title, content) {
      if (signal.aborted) return;
      document.title = title ? `${title} · ${SITE}` : SITE;
      document.getElementById("page")?.replaceChildren(content);
      scrollTo(0, 0);
    },
  };
  showRoute(visit).catch((error) => showLoadFailure(visit, error));
}

addEventListener("hashchange", navigate);
navigate();
