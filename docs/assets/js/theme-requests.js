// Runs before Material's own script, and changes two of the requests that it makes.
{
  /** @param {string} id */
  const embedded = (id) => JSON.parse(document.getElementById(id)?.textContent ?? "");
  const base = new URL(`${embedded("__config").base}/`.replace("//", "/"), location.href);

  // Material keeps a page alive across a link only if the link is in sitemap.xml, whose addresses are fixed at build
  // time. Give it one for wherever the site really is, so that the engine survives page changes on any host.
  const sitemap = () => {
    const xml = document.implementation.createDocument(null, "urlset");
    for (const page of embedded("mettle-pages")) {
      const url = xml.documentElement.appendChild(xml.createElement("url"));
      url.appendChild(xml.createElement("loc")).textContent = new URL(page, base).href;
    }
    return URL.createObjectURL(new Blob([new XMLSerializer().serializeToString(xml)]));
  };

  // Indexing for search takes a core for a second or so. It waits for the engine, or for a reader who wants it.
  const searching = new Promise((resolve) => {
    if (new URLSearchParams(location.search).has("q")) resolve(null);
    document.querySelector(".md-search__input")?.addEventListener("focus", resolve);
    document.getElementById("__search")?.addEventListener("change", resolve);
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
}
