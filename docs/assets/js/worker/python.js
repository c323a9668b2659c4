// Starts Pyodide from files that are already on their way, so that nothing waits its turn.

/** @typedef {import("./download.js").Download} Download */

/**
 * @param {{wasm: Download, archive: Download, scripts: Promise<any>[], lock: object,
 *   snapshot: Promise<Uint8Array | undefined>, makeSnapshot: boolean}} parts
 * @returns {Promise<any>}
 */
export async function startPython({ wasm, archive, scripts, lock, snapshot, makeSnapshot }) {
  const headers = { "Content-Type": "application/wasm" };
  const compiled = WebAssembly.compileStreaming(new Response(wasm.stream, { headers }));
  const [loader, glue] = await Promise.all(scripts);

  // Pyodide has no option for bytes in hand. It fetches these two files itself, and so is handed them here.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await archive.checked : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiled;
    // It would only log a failure, and then wait for ever.
    const instance = await WebAssembly.instantiate(module, imports).catch(reportAndRethrow);
    return { module, instance };
  };

  const starting = loader.loadPyodide({
    indexURL: location.href.replace(/[^/]*$/, ""),
    createPyodideModule: glue.default,
    lockFileContents: lock,
    _loadSnapshot: await snapshot,
    _makeSnapshot: makeSnapshot,
  });
  const [pyodide] = await Promise.all([starting, compiled, wasm.checked, archive.checked]);
  return pyodide;
}

/** @param {unknown} error @returns {never} */
function reportAndRethrow(error) {
  Promise.reject(error);
  throw error;
}
