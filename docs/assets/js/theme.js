// Loads Material's own script once the engine is up, or sooner if the reader needs it, and changes two of its requests.
// Pages read and scroll without it, and on a slow device it would take time from the first roll.

import { find, nearest } from "./dom.js";
import { events, status } from "./engine.js";

const LONGEST_WAIT_MS = 1500;

/** @type {string[]} */
const pages = JSON.parse(find(document, "#mettle-pages").textContent).map(
  (/** @type {string} */ page) => new URL(page, METTLE.root).href,
);

/** Material keeps the page, and so the engine, alive across a link only if the link is in sitemap.xml, whose
 * addresses are fixed at build time. This one is for wherever the site really is. */
function sitemap() {
  const xml = document.implementation.createDocument(null, "urlset");
  for (const page of pages) {
    const url = xml.documentElement.appendChild(xml.createElement("url"));
    url.appendChild(xml.createElement("loc")).textContent = page;
  }
  return URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(xml)]));
}

// Indexing for search takes a core for a while, so it waits for a quiet moment or for a reader who wants it.
const searching = new Promise((resolve) => {
  const box = find(document, ".md-search__input");
  if (new URLSearchParams(location.search).has("q") || box === document.activeElement) resolve(null);
  box.addEventListener("focus", resolve);
  addEventListener("mettle-idle", resolve);
});

window.XMLHttpRequest = class extends XMLHttpRequest {
  #waits = false;

  /** @param {string} method @param {string | URL} url */
  open(method, url) {
    this.#waits = String(url).endsWith("/search_index.json");
    super.open(method, String(url).endsWith("/sitemap.xml") ? sitemap() : url);
  }

  send() {
    if (this.#waits) searching.then(() => super.send());
    else super.send();
  }
};

/** @type {Promise<unknown> | undefined} */
let loading;

function load() {
  loading ??= new Promise((resolve) => {
    const script = Object.assign(document.createElement("script"), {
      src: find(document, "#mettle-theme").dataset.src,
    });
    script.onload = () => resolve(true);
    script.onerror = () => resolve(false);
    document.body.append(script);
  }).finally(() => removeEventListener("click", holdLink));
  return loading;
}

/** Follow a link to another page only once Material can keep the engine alive across it. @param {MouseEvent} event */
async function holdLink(event) {
  const link = /** @type {HTMLAnchorElement | null} */ (nearest(event, "a[href]"));
  if (!link || event.metaKey || event.ctrlKey || event.shiftKey || !pages.includes(link.href.split(/[?#]/)[0])) return;
  event.preventDefault();
  // Material takes up the last click once it has its sitemap, so the browser must not act on it meanwhile.
  if (await load()) link.addEventListener("click", (again) => again.preventDefault(), { once: true });
  link.click();
}

function loadIfEngineIsUp() {
  // The delay lets a tap that was waiting for the engine be answered first.
  if (status.state !== "loading") setTimeout(load, 150);
}

addEventListener("click", holdLink);
find(document, ".md-header").addEventListener("click", load);
addEventListener("keydown", load, { once: true });
events.addEventListener("change", loadIfEngineIsUp);
loadIfEngineIsUp();
setTimeout(load, LONGEST_WAIT_MS);
