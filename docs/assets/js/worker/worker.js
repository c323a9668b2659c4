// The worker. Its first message says what to do: serve requests, or make a snapshot and stop.

import { download } from "./download.js";
import { startPython } from "./python.js";
import { loadSnapshot, saveSnapshot } from "./snapshot.js";

/** @typedef {import("./download.js").Part} Part */
/** @typedef {Record<"loader" | "glue" | "wasm" | "archive", Part> & {lock: object}} Manifest */
/** @typedef {{job: "serve" | "snapshot", manifest: Manifest, root: string, repair: boolean}} Orders */

const WARM_UP = `
import json, rules.browser
while json.loads(rules.browser.handle('{"op": "warm"}'))["more"]: pass`;

/** @param {unknown} error */
function giveUp(error) {
  const lines = (error instanceof Error ? error.message : String(error)).trim().split("\n");
  postMessage({ failed: lines.at(-1) || "it crashed" });
}

/** @param {Orders} orders */
async function work({ job, manifest, root, repair }) {
  const total = manifest.wasm.size + manifest.archive.size;
  let received = 0;
  /** @param {number} bytes */
  const onBytes = (bytes) => {
    const step = (/** @type {number} */ count) => Math.floor((count / total) * 50);
    if (job === "serve" && step(received + bytes) > step(received)) postMessage({ progress: received / total });
    received += bytes;
  };
  const key = `${root}snapshot/${manifest.wasm.sha256}-${manifest.archive.sha256}`;
  const snapshot = job === "serve" && !repair ? loadSnapshot(root, key) : Promise.resolve(undefined);
  const pyodide = await startPython({
    wasm: download(root, manifest.wasm, repair, onBytes),
    archive: download(root, manifest.archive, repair, onBytes),
    scripts: [manifest.loader, manifest.glue].map((part) => script(root, part, repair)),
    lock: manifest.lock,
    snapshot,
    makeSnapshot: job === "snapshot",
  });
  if (job === "snapshot") {
    pyodide.runPython(WARM_UP);
    await saveSnapshot(root, key, pyodide.makeMemorySnapshot());
    postMessage({ saved: true });
    return;
  }
  const { handle } = pyodide.pyimport("rules.browser");
  onmessage = ({ data }) => {
    try {
      postMessage({ reply: handle(data) });
    } catch (error) {
      giveUp(error);
    }
  };
  postMessage({ ready: true, restored: Boolean(await snapshot) });
}

/** @param {string} root @param {Part} part @param {boolean} repair */
async function script(root, part, repair) {
  if (repair) await download(root, part, repair, () => {}).checked;
  return import(root + part.path);
}

// Pyodide reports some failures only as a rejection that no one awaits, and would then wait for ever.
onunhandledrejection = (event) => giveUp(event.reason);
onmessage = ({ data }) => work(data).catch(giveUp);
