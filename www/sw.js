// Keeps one whole release for play with no network. scripts/release/seal.js fills in the three constants.

const RELEASE = "release";
/** @type {Record<string, string>} Each of the release's files, with its SHA-256. */
const FILES = {};
/** The folder of each page: the front page's, and each game's. */
const PAGES = [""];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** A cache is named by the address of its release's folder, since other sites may share the origin. */
const CACHE = `${scope}${RELEASE}/`;

/** A page is asked for by name, since some hosts refuse the bare folder. */
const PAGE_FILE = "index.html";
/** Sent to each page in place of a release's address. */
const RETIRED = "";

/** @param {string} path */
async function download(path) {
  // The browser's cache may hold what a cut-off try left behind, or the last release's page.
  const isPage = PAGES.includes(path);
  const response = await fetch(new URL(isPage ? `${path}${PAGE_FILE}` : path, scope), { cache: "no-cache" });
  const bytes = await response.arrayBuffer();
  const hash = [...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))];
  // Hosts add things to pages, such as the site's address, so a page need only be this release's.
  const isRight = isPage
    ? new TextDecoder().decode(bytes).includes(`${RELEASE}/`)
    : hash.map((byte) => byte.toString(16).padStart(2, "0")).join("") === FILES[path];
  if (!response.ok || !isRight) throw new Error(`${path || "the front page"} is not that of ${RELEASE}`);
  const headers = new Headers(response.headers);
  for (const name of ["content-encoding", "content-length", "vary"]) headers.delete(name);
  return new Response(bytes, { headers });
}

/** Nothing is stored until everything has arrived. If this fails, the old worker and release stay. */
async function install() {
  const files = await Promise.all(
    [...PAGES, ...Object.keys(FILES)].map(async (path) => ({ path, response: await download(path) })),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(new URL(path, scope), response)));
  // Open pages lose nothing by it: their releases' files are still served.
  await worker.skipWaiting();
}

/** Each page holds a lock named for its release, and so does a worker while it installs one. */
async function discardUnused() {
  if (worker.registration.installing || worker.registration.waiting) return;
  const { held = [] } = await navigator.locks.query();
  const isUnused = (/** @type {string} */ name) =>
    name.startsWith(`${scope}release-`) && name !== CACHE && held.every((lock) => lock.name !== name);
  await Promise.all((await caches.keys()).filter(isUnused).map((name) => caches.delete(name)));
}

/** @param {Request} request @param {string} path @param {string} cacheName */
async function answer(request, path, cacheName) {
  const kept = await caches.match(new URL(path, scope), { cacheName }).catch(() => undefined);
  return kept ?? fetch(request);
}

/** The address may have passed to another site, as a port on a developer's computer does. If there is no answer, or
 * the host is only in trouble, the arcade stays: that is what it was stored for. */
async function retireIfReplaced() {
  const response = await fetch(new URL(PAGE_FILE, scope), { cache: "no-cache" });
  const isLocal = /^(localhost|127\..*|\[::1\])$/.test(new URL(scope).hostname);
  const isReplaced = response.ok
    ? !/release-\d+\//.test(await response.text())
    : isLocal && response.status === 404;
  if (!isReplaced) return;
  const pages = await worker.clients.matchAll({ type: "window" });
  await worker.registration.unregister();
  const ours = (await caches.keys()).filter((name) => name.startsWith(`${scope}release-`));
  await Promise.all(ours.map((name) => caches.delete(name)));
  for (const page of pages) page.postMessage(RETIRED);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(navigator.locks.request(CACHE, { mode: "shared" }, install));
});

worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  event.source?.postMessage(CACHE);
  event.waitUntil(retireIfReplaced().catch(() => {}));
  if (event.data === CACHE) event.waitUntil(discardUnused());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  const folder = /^release-\d+\//.exec(path)?.[0];
  const page = PAGES.find((page) => path === page || path === `${page}${PAGE_FILE}`);
  if (folder) event.respondWith(answer(request, path, `${scope}${folder}`));
  else if (page !== undefined) event.respondWith(answer(request, page, CACHE));
  else if (PAGES.includes(`${path}/`)) event.respondWith(Response.redirect(`${scope}${path}/`));
  else if (path in FILES) event.respondWith(answer(request, path, CACHE));
});
