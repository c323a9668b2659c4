// Keeps one whole build of the site, and serves nothing from any other.

/** @type {{stamp: string, files: Record<string, string>}} Filled in by the build: each file's SHA-256, by path. */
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
    const response = await source();
    if (response && (await isWhole(address, response))) {
      // A new response, because one that was redirected cannot answer a navigation.
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "", "X-Kept": "1" };
      const copy = new Response(await response.blob(), { headers });
      await (await caches.open(CACHE)).put(address, copy.clone());
      return copy;
    }
  }
  throw new Error(`${address} is not this build's`);
}

async function keepEverything() {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map((request) => request.url));
  const missing = [...CHECKSUMS.keys()].filter((address) => !kept.has(address));
  const lane = async () => {
    for (let address = missing.pop(); address; address = missing.pop()) await keep(address);
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, lane));
}

async function ownWindows() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  return windows.filter((client) => client.url.startsWith(worker.registration.scope));
}

async function takeOver() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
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

worker.addEventListener("install", (event) => event.waitUntil(SWITCHED_OFF ? worker.skipWaiting() : keepEverything()));

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const address = addressOf(url.origin + url.pathname);
  if (event.request.method !== "GET") return;
  if (CHECKSUMS.has(address)) event.respondWith(serve(address, event.request));
  else if (CHECKSUMS.has(`${address}/`)) event.respondWith(Response.redirect(`${address}/${url.search}`));
});

/** @type {Record<string, () => Promise<boolean>>} */
const QUESTIONS = {
  ready: () => keepEverything().then(() => !SWITCHED_OFF),
  // Never under another tab, which may be in mid-fight on the old build.
  update: async () => (await ownWindows()).length <= 1 && worker.skipWaiting().then(() => true),
};

worker.addEventListener("message", (event) => {
  const answer = QUESTIONS[event.data]().catch(() => false);
  event.waitUntil(answer.then((yes) => event.ports[0].postMessage(yes)));
});
