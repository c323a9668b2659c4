// A snapshot of Python's memory with the rules loaded, made and kept on the device. The engine starts without one too.

import { sha256 } from "./download.js";

/** @param {string} root */
const cacheName = (root) => `mettle-snapshot ${root}`;

/** The snapshot, if there is one and it is intact. @param {string} root @param {string} key */
export async function loadSnapshot(root, key) {
  try {
    const response = await caches.match(key, { cacheName: cacheName(root) });
    if (!response) return undefined;
    const bytes = new Uint8Array(await response.arrayBuffer());
    return (await sha256(bytes)) === response.headers.get("X-Checksum") ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** @param {string} root @param {string} key @param {Uint8Array<ArrayBuffer>} bytes */
export async function saveSnapshot(root, key, bytes) {
  await caches.delete(cacheName(root));
  const cache = await caches.open(cacheName(root));
  await cache.put(key, new Response(bytes, { headers: { "X-Checksum": await sha256(bytes) } }));
}
