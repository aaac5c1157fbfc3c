// Has the whole site stored for play with no network, and takes up a new release only at the menu.

import { releaseUrl } from "./modules.js";
import { parseRoute } from "./routes.js";

/** The page that was asked for loads first. */
const HEAD_START_MS = 1500;
/** A game that has just been left is still writing its save. */
const SAVING_MS = 500;
const RELEASE = releaseUrl("");

let isOutdated = false;
let nextTry = 0;

function updateSoon() {
  clearTimeout(nextTry);
  nextTry = setTimeout(updateIfIdle, SAVING_MS);
}

function updateIfIdle() {
  if (!isOutdated || parseRoute(location.hash).page !== "") return;
  // The dialog may be the menu's own, or that of a page which stays up until the menu is ready.
  if (document.querySelector("dialog[open], [data-opening-file]")) updateSoon();
  else location.reload();
}

/** Asks the worker in charge which release it holds. */
function compare() {
  navigator.serviceWorker.controller?.postMessage(RELEASE);
}

/** Reloads, with the newest release if there is one to be had. */
export async function reloadAfresh() {
  const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  await registration?.update().catch(() => {});
  const coming = registration?.installing ?? registration?.waiting;
  while (coming && !["activated", "redundant"].includes(coming.state)) {
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  }
  location.reload();
}

/** Fails where storage is denied or the page is not secure. The site then needs its network. */
export async function keepOffline() {
  // A development build has no manifest, and is never stored.
  if (!document.querySelector("link[rel=manifest]")) return;
  const workers = navigator.serviceWorker;
  // Held until the page closes, so that its release is not discarded under it.
  navigator.locks.request(RELEASE, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  // Only a worker that takes over can be newer than this page, so a forced reload never loops.
  let tookOver = false;
  workers.addEventListener("controllerchange", () => {
    tookOver = true;
    compare();
  });
  workers.onmessage = ({ data }) => {
    // A worker that names no release has found another site at this address, and made way for it.
    document.documentElement.classList.toggle("works-offline", !!data);
    isOutdated = !data || (tookOver && data !== RELEASE);
    updateIfIdle();
  };
  addEventListener("hashchange", updateSoon);
  compare();
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  const registration = await workers.register("sw.js");
  // An installed arcade may stay open for weeks.
  const look = () => document.hidden || registration.update().catch(() => {});
  addEventListener("online", look);
  document.addEventListener("visibilitychange", look);
  look();
}
