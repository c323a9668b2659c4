// Usage: node compile.js PYODIDE_FOLDER SITECUSTOMIZE SCRIPT ARCHIVE PACKAGE_FOLDER...
// Runs SCRIPT in Pyodide with the packages under /source, and saves the /python.zip that it makes as ARCHIVE.
// Imports are dynamic, so that Node runs this as a module or not, whatever package.json is above it.

async function main() {
  const { readFileSync, writeFileSync } = await import("node:fs");
  const { basename, join } = await import("node:path");
  const { pathToFileURL } = await import("node:url");

  const [pyodideFolder, startUp, script, archive, ...packages] = process.argv.slice(2);
  const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")).href);
  const pyodide = await loadPyodide({
    env: { PYTHONHASHSEED: "0" },
    /** @param {any} files @param {{sitePackages: string}} paths */
    fsInit: (files, { sitePackages }) => files.writeFile(`${sitePackages}/sitecustomize.py`, readFileSync(startUp)),
  });
  for (const folder of packages) {
    const mountPoint = `/source/${basename(folder)}`;
    pyodide.FS.mkdirTree(mountPoint);
    pyodide.mountNodeFS(mountPoint, folder);
  }
  pyodide.runPython(readFileSync(script, "utf8"));
  writeFileSync(archive, pyodide.FS.readFile("/python.zip"));
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
