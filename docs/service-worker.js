// Keeps one whole build of the site, and serves nothing from any other.

/** Filled in by the build: each file's SHA-256 by its path, and the 404 page, which hosts do not all serve by name.
 * @type {{stamp: string, files: Record<string, string>, notFound: string}} */
const BUILD = JSON.parse("__BUILD__");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `mettle-site ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.stamp;
const DOWNLOADS_AT_ONCE = 4;

/** A page goes by its folder's address. @param {string} path */
const addressOf = (path) => new URL(path, worker.registration.scope).href.replace(/index\.html$/, "");
const CHECKSUMS = new Map(Object.entries(BUILD.files).map(([path, checksum]) => [addressOf(path), checksum]));
const SWITCHED_OFF = CHECKSUMS.size === 0;

/** Whether this is the build's own copy, whole. @param {string} address @param {Response | undefined} response */
async function isWhole(address, response) {
  if (!response?.ok) return false;
  if (address.endsWith("/")) {
    // Some hosts rewrite pages, so a page is known by its stamp.
    const text = await response.clone().text();
    return text.includes(BUILD.stamp) && text.includes("</html>");
  }
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex === CHECKSUMS.get(address);
}

/** Store a file from the cheapest place that has it whole. @param {string} address */
async function keep(address) {
  const sources = [
    () => caches.match(address),
    () => fetch(address, { cache: "force-cache", priority: "low" }),
    () => fetch(address, { cache: "reload", priority: "low" }),
  ];
  for (const source of sources) {
    const response = await source().catch(() => undefined);
    if (response && (await isWhole(address, response).catch(() => false))) {
      // A new response, because one that was redirected cannot answer a navigation.
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "", "X-Kept": "1" };
      const copy = new Response(await response.blob(), { headers });
      await (await caches.open(CACHE)).put(address, copy.clone());
      return copy;
    }
  }
  throw new Error(`${address.slice(worker.registration.scope.length) || "the home page"} could not be downloaded`);
}

async function keepEverything() {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map((request) => request.url));
  const missing = [...CHECKSUMS.keys()].filter((address) => !kept.has(address));
  const lane = async () => {
    for (let address = missing.pop(); address; address = missing.pop()) await keep(address);
  };
  const lanes = await Promise.allSettled(Array.from({ length: DOWNLOADS_AT_ONCE }, lane));
  const error = lanes.find((each) => each.status === "rejected")?.reason;
  if (!error) return;
  const problem = error.name === "QuotaExceededError" ? "this device has no room" : error.message;
  for (const client of await ownWindows()) client.postMessage(problem);
  throw error;
}

/** The site's address without its closing slash is beyond any service worker's reach. Asking for it leaves the
 * host's redirect in the browser's own cache, where it works with no signal. */
function keepTheRedirect() {
  const path = new URL(worker.registration.scope).pathname.slice(0, -1);
  if (path) fetch(worker.location.origin + path, { priority: "low" }).catch(() => {});
}

async function ownWindows() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.filter((client) => client.url.startsWith(worker.registration.scope));
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  return others;
}

async function takeOver() {
  const others = await dropOtherBuilds();
  await worker.clients.claim();
  if (!SWITCHED_OFF) return;
  await worker.registration.unregister();
  if (others.length) for (const client of await ownWindows()) client.navigate(client.url);
}

/** @param {string} address @param {Request} request */
async function serve(address, request) {
  // The engine asks with this header for a file that it found damaged.
  const kept = request.headers.has("X-Repair") ? null : await caches.match(address, { cacheName: CACHE });
  return kept ?? keep(address).catch(() => (request.mode === "navigate" ? fetch(request) : Response.error()));
}

const notFound = () => new Response(BUILD.notFound, { status: 404, headers: { "Content-Type": "text/html" } });

worker.addEventListener("install", (event) => event.waitUntil(SWITCHED_OFF ? worker.skipWaiting() : keepEverything()));

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const address = addressOf(url.origin + url.pathname);
  if (event.request.method !== "GET") return;
  if (CHECKSUMS.has(address)) event.respondWith(serve(address, event.request));
  else if (event.request.mode !== "navigate") return;
  else if (CHECKSUMS.has(`${address}/`)) event.respondWith(Response.redirect(`${address}/${url.search}`));
  else event.respondWith(fetch(event.request).catch(notFound));
});

/** @type {Record<string, () => Promise<boolean | null>>} */
const QUESTIONS = {
  async ready() {
    if (SWITCHED_OFF) return dropOtherBuilds().then(() => null);
    await keepEverything();
    keepTheRedirect();
    return true;
  },
  // Never under another tab, which may be in mid-fight on the old build.
  update: async () => (await ownWindows()).length <= 1 && worker.skipWaiting().then(() => true),
};

worker.addEventListener("message", (event) => {
  const answer = QUESTIONS[event.data]().catch(() => false);
  event.waitUntil(answer.then((yes) => event.ports[0].postMessage(yes)));
});
