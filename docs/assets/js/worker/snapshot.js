// A snapshot of Python's memory with the rules loaded, made and kept on the device. The engine starts without one too.
// More than half of it is zeros, so only the other blocks are stored: a header says which.

import { sha256 } from "./download.js";

const BLOCK = 65_536;

/** @param {string} root */
const cacheName = (root) => `mettle-snapshot ${root}`;

/** @typedef {{bytes: Uint8Array, filled: Promise<void>}} Snapshot */

/** The snapshot, if there is one. Its size is known at once, which is all that Pyodide needs in order to begin.
 * @param {string} root @param {string} key @returns {Promise<Snapshot | undefined>} */
export async function loadSnapshot(root, key) {
  try {
    const response = await caches.match(key, { cacheName: cacheName(root) });
    if (!response) return undefined;
    const { size, starts, checksum } = JSON.parse(response.headers.get("X-Snapshot") ?? "");
    const bytes = new Uint8Array(size);
    const filled = response.arrayBuffer().then(async (packed) => {
      const digest = sha256(packed);
      for (const [index, start] of starts.entries()) {
        bytes.set(new Uint8Array(packed, index * BLOCK, Math.min(BLOCK, size - start)), start);
      }
      if ((await digest) !== checksum) throw new Error("its snapshot is damaged");
    });
    return { bytes, filled };
  } catch {
    return undefined;
  }
}

/** @param {string} root @param {string} key @param {Uint8Array<ArrayBuffer>} bytes */
export async function saveSnapshot(root, key, bytes) {
  const block = (/** @type {number} */ start) => bytes.subarray(start, start + BLOCK);
  const every = Array.from({ length: Math.ceil(bytes.length / BLOCK) }, (_, index) => index * BLOCK);
  const starts = every.filter((start) => block(start).some(Boolean));
  const packed = await new Blob(starts.map(block)).arrayBuffer();
  const headers = { "X-Snapshot": JSON.stringify({ size: bytes.length, starts, checksum: await sha256(packed) }) };
  await caches.delete(cacheName(root));
  await (await caches.open(cacheName(root))).put(key, new Response(packed, { headers }));
}
