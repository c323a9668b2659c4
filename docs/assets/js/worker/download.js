// Fetches the engine's files, and checks that they are the ones that the page was built with.

/** @typedef {{path: string, size: number, sha256: string}} Part */
/** @typedef {{root: string, repair: boolean, onBytes: (count: number) => void}} Source */

/** @param {BufferSource} bytes */
export async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

const realFetch = fetch;

/** @param {Part} part @param {string} fault */
const failure = (part, fault) => new Error(`${part.path.split("/").at(-1)} ${fault}`);

/** @param {Source} source @param {Part} part */
async function request({ root, repair }, part) {
  /** @type {RequestInit} */
  const options = repair ? { cache: "reload", headers: { "X-Repair": "1" } } : {};
  const response = await realFetch(root + part.path, options).catch(() => null);
  if (!response?.ok) throw failure(part, "could not be downloaded");
  return response;
}

/** @param {Source} source @param {Part} part @param {Response} response */
async function readChecked({ onBytes }, part, response) {
  const bytes = new Uint8Array(part.size);
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let length = 0;
  try {
    for (let { value } = await reader.read(); value; { value } = await reader.read()) {
      bytes.set(value, length);
      length += value.length;
      onBytes(value.length);
    }
  } catch {
    length = -1;
  }
  if (length !== part.size) throw failure(part, "did not arrive whole");
  // Browsers offer no digest on a plain http:// address other than localhost.
  if (crypto.subtle && (await sha256(bytes)) !== part.sha256) throw failure(part, "is damaged");
  return bytes;
}

/** @param {Source} source @param {Part} part */
export async function download(source, part) {
  return readChecked(source, part, await request(source, part));
}

/** Compiles the file as it arrives. @param {Source} source @param {Part} part */
export async function compile(source, part) {
  const response = await request(source, part);
  // The service worker checked its copy when it stored it. Damage since then would fail the compilation.
  const checked = response.headers.has("X-Checked") || readChecked(source, part, response.clone());
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  const compiled = WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers })).catch(
    () => {
      throw failure(part, "did not arrive whole");
    },
  );
  return (await Promise.all([compiled, checked]))[0];
}
