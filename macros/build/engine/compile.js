// Usage: node compile.js PYODIDE_FOLDER SITECUSTOMIZE SCRIPT OUTPUT_FOLDER PACKAGE_FOLDER...
// Runs SCRIPT in Pyodide with the packages under /source, and OUTPUT_FOLDER as /archives.
// Imports are dynamic, so that Node runs this as a module or not, whatever package.json is above it.

async function main() {
  const { readFileSync } = await import("node:fs");
  const { basename, join } = await import("node:path");
  const { pathToFileURL } = await import("node:url");

  const [pyodideFolder, startUp, script, output, ...packages] = process.argv.slice(2);
  const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")).href);
  const pyodide = await loadPyodide({
    // Bytecode is smaller without the columns that tracebacks underline.
    env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
    /** @param {any} files @param {{sitePackages: string}} paths */
    fsInit: (files, { sitePackages }) => files.writeFile(`${sitePackages}/sitecustomize.py`, readFileSync(startUp)),
  });
  const mounts = [[output, "/archives"], ...packages.map((folder) => [folder, `/source/${basename(folder)}`])];
  for (const [folder, mountPoint] of mounts) {
    pyodide.FS.mkdirTree(mountPoint);
    pyodide.mountNodeFS(mountPoint, folder);
  }
  // Not `runPython`, whose modules would then seem to be needed from the start.
  pyodide.globals.get("exec")(readFileSync(script, "utf8"), pyodide.globals);
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
