// Serves one whole version of the site from the cache. A release build fills in these two.
const VERSION = "";
/** @type {string[]} */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies of the game in other folders of the same host have caches of their own.
const FAMILY = `beacon-table ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

/**
 * A file that fails its hash fails the install, so a half-deployed site is never mixed with
 * this one.
 * @param {string} entry A path, and then its hash.
 * @returns {Request}
 */
function requestFor(entry) {
  const [path = "", hash = ""] = entry.split(" ");
  return new Request(path, { cache: "no-cache", integrity: `sha256-${hash}` });
}

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(requestFor));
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
  const address = new URL(request.url);
  address.pathname = address.pathname.replace(/index\.html$/, "");
  const cached = await caches.match(address, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true });
  return cached ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// A new version waits until the player accepts it.
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
