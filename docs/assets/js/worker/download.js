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

/** Report a response's bytes as they come. @param {Source} source @param {Response} response */
async function follow({ onBytes }, response) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  for (let { value } = await reader.read(); value; { value } = await reader.read()) onBytes(value.length);
}

/** @param {Source} source @param {Part} part */
export async function download(source, part) {
  const response = await request(source, part);
  const [bytes] = await Promise.all([response.clone().arrayBuffer(), follow(source, response)]).catch(() => []);
  if (bytes?.byteLength !== part.size) throw failure(part, "did not arrive whole");
  // Browsers offer no digest on a plain http:// address other than localhost.
  if (crypto.subtle && (await sha256(bytes)) !== part.sha256) throw failure(part, "is damaged");
  return bytes;
}

/** An archive is compressed as one piece. @param {Source} source @param {Part} part */
export async function unpack(source, part) {
  const packed = /** @type {ReadableStream<BufferSource>} */ (new Response(await download(source, part)).body);
  return new Response(packed.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer().catch(() => {
    throw failure(part, "is damaged");
  });
}

/** Compiles the file as it arrives, which is also its check. @param {Source} source @param {Part} part */
export async function compile(source, part) {
  const response = await request(source, part);
  // The service worker's copy comes at once, so there is no progress worth the cost of watching.
  const followed = response.headers.has("X-Kept") || follow(source, response.clone());
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  const compiled = WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
  const [module] = await Promise.all([compiled, followed]).catch(() => []);
  if (!module) throw failure(part, "did not arrive whole, or this browser cannot run it");
  return module;
}
