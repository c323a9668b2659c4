// Starts Pyodide from files that are already on their way, so that nothing waits its turn.

/**
 * @param {{wasm: Promise<WebAssembly.Module>, archive: Promise<ArrayBuffer>, scripts: Promise<any>[],
 *   lock: object, snapshot: Promise<import("./snapshot.js").Snapshot | undefined>, makeSnapshot: boolean}} parts
 * @returns {Promise<any>}
 */
export async function startPython({ wasm, archive, scripts, lock, snapshot, makeSnapshot }) {
  const [loader, glue] = await Promise.all(scripts);

  // Pyodide has no option for files in hand. It fetches these two itself, and so is handed them here.
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? await archive : null);
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await wasm;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject); // Pyodide would only log this, and then wait for ever
      await (await snapshot)?.filled;
      return { module, instance: await instance };
    };
    const options = {
      indexURL: location.href.replace(/[^/]*$/, ""),
      createPyodideModule: glue.default,
      lockFileContents: lock,
      _makeSnapshot: makeSnapshot,
    };
    const starting = snapshot.then((found) => loader.loadPyodide({ ...options, _loadSnapshot: found?.bytes }));
    Promise.all([starting, wasm, archive, snapshot.then((found) => found?.filled)]).then(
      ([pyodide]) => resolve(pyodide),
      reject,
    );
  });
}
