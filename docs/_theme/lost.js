// Inlined in the 404 page: finds where the site is hosted, by trying each folder above this address.

/** @param {string} id @param {Partial<HTMLAnchorElement>} properties */
const setLink = (id, properties) => Object.assign(document.getElementById(id) ?? {}, properties);

const parts = location.pathname.split("/");
for (let depth = parts.length - 1; depth > 0; depth--) {
  const root = `${location.origin}${parts.slice(0, depth).join("/")}/`;
  const manifest = await fetch(`${root}manifest.webmanifest`)
    .then((response) => response.json())
    .catch(() => null);
  if (!manifest?.start_url) continue;
  const words = parts
    .slice(depth)
    .join(" ")
    .replace(/\.\w+$|%\w\w/g, " ")
    .replace(/\W+/g, " ")
    .trim();
  setLink("home", { href: root });
  setLink("search", { href: `${root}?q=${encodeURI(words)}`, textContent: `Search for “${words}”`, hidden: !words });
  break;
}

export {};
