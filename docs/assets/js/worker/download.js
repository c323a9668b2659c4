// Fetches one of the engine's files, and checks that it is the one that the page was built with.

/** @typedef {{path: string, size: number, sha256: string}} Part */
/** @typedef {{stream: ReadableStream<Uint8Array>, checked: Promise<Uint8Array<ArrayBuffer>>}} Download */

/** @param {BufferSource} bytes */
export async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

const realFetch = fetch;

/**
 * `stream` gives the bytes as they come, and `checked` gives them all once they are known to be right.
 * @param {string} root @param {Part} part @param {boolean} repair @param {(count: number) => void} onBytes
 * @returns {Download}
 */
export function download(root, part, repair, onBytes) {
  const name = part.path.split("/").at(-1);
  /** @type {ReadableStreamDefaultController<Uint8Array>} */
  let outlet;
  const stream = new ReadableStream({ start: (controller) => void (outlet = controller) });

  async function receive() {
    /** @type {RequestInit} */
    const options = repair ? { cache: "reload", headers: { "X-Repair": "1" } } : { priority: "low" };
    const bytes = new Uint8Array(part.size);
    let length = 0;
    try {
      const response = await realFetch(root + part.path, options);
      if (!response.ok || !response.body) throw new Error();
      const reader = response.body.getReader();
      for (let { value } = await reader.read(); value; { value } = await reader.read()) {
        bytes.set(value, length);
        length += value.length;
        outlet.enqueue(value);
        onBytes(value.length);
      }
    } catch {
      throw new Error(`${name} could not be downloaded`);
    }
    if (length < part.size) throw new Error(`${name} was cut short`);
    outlet.close();
    // Browsers offer no digest on a plain http:// address other than localhost.
    if (crypto.subtle && (await sha256(bytes)) !== part.sha256) throw new Error(`${name} is damaged`);
    return bytes;
  }

  return { stream, checked: receive() };
}
