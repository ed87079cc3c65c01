// Serves one whole version of the site from the cache. A release build fills in these two.
const VERSION = "";
/** @type {[path: string, hash: string][]} Each of the game's files but the page. */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies of the game in other folders of the same host have caches of their own.
const FAMILY = `beacon-table ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;
const FOLDER = new URL("./", worker.location.href).href;
const PAGE = `${FOLDER}index.html`;

/**
 * A host may add to the page, so it is known by the version that it names and not by a hash.
 * A host may also serve it at only one of its two addresses.
 * @returns {Promise<Response>}
 */
async function fetchPage() {
  for (const address of [PAGE, FOLDER]) {
    const response = await fetch(address, { cache: "no-cache" }).catch(() => undefined);
    if (response?.ok && (await response.clone().text()).includes(VERSION)) {
      // Browsers refuse to show a stored response that came by a redirect, but will show its copy.
      return new Response(await response.blob(), { headers: response.headers });
    }
  }
  throw new Error("The host does not have this version's page.");
}

/**
 * Stores nothing unless every file is this version's, so a half-deployed site is never taken.
 * @returns {Promise<void>}
 */
async function store() {
  const page = await fetchPage();
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(([path, hash]) => new Request(path, { cache: "no-cache", integrity: `sha256-${hash}` })));
  await cache.put(PAGE, page);
}

/**
 * The caches can be cleared while the worker stays. If this fails, the next visit tries again.
 * @returns {Promise<void>}
 */
async function restore() {
  const stored = await (await caches.open(CACHE)).keys();
  if (stored.length <= FILES.length) await store();
}

/** @returns {Promise<void>} */
async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const { origin, pathname } = new URL(request.url);
  const isFolder = origin + pathname === FOLDER;
  const options = { cacheName: CACHE, ignoreVary: true };
  const cached = await caches.match(isFolder ? PAGE : origin + pathname, options).catch(() => undefined);
  if (cached) return cached;
  const response = await fetch(request);
  // An installed game starts at the folder, even on a host that has no folder index.
  return isFolder && response.status >= 400 ? Response.redirect(PAGE) : response;
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// A new version waits until the player accepts it.
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  event.respondWith(respond(event.request));
  if (event.request.mode === "navigate") event.waitUntil(restore().catch(console.warn));
});
