"""Takes out of Pyodide its readiness to link extension modules, which Mettle never loads.

For their sake it wraps some 8,000 exports as it starts, and carries libraries for graphics and sound. Python and its
built-in modules are untouched. A new Pyodide may need other cuts: the build fails if one no longer fits.
"""

import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path

from macros.build import npm
from macros.build.engine import wasm

GLUE, WASM, LOADER = "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide.mjs"

_WEBGL = "emscripten_gl"
_OPENING = "async function _createPyodideModule(moduleArg={}){"
_CUTS = {
    _OPENING: "",
    "return moduleRtn}export default _createPyodideModule;": "export default moduleRtn;",
    # After a snapshot, these would be the only use of Python's compiler, which the browser must first compile.
    'API.rawRun("import _pyodide_core")': 't?[]:API.rawRun("import _pyodide_core")',
    'API.runPythonInternal_dict=API._pyodide._base.eval_code("{}"),': "",
    'API.runPythonInternal("import importlib; importlib")': 'API._pyodide._base.import_module("importlib")',
    'API.runPythonInternal("import __main__; __main__.__dict__")': 'o("__main__").__dict__',
    'API.runPythonInternal("import builtins; builtins.__dict__")': 'o("builtins").__dict__',
    "updateGOT(origExports);": "",
    ";updateTableMap(0,wasmTable.length)": "",
    "if(entry.value==-1){": f'if(entry.value==-1&&!symName.startsWith("{_WEBGL}")){{',
}
_WORD = re.compile(r"\w+")


def _once(pattern: str, script: str) -> re.Match[str]:
    found = list(re.finditer(pattern, script))
    if len(found) != 1:
        raise SystemExit(f"This Pyodide cannot be trimmed: its script has {len(found)} of {pattern}")
    return found[0]


def _with_used_imports(script: str, imported: bytes) -> str:
    """Each function that the WebAssembly might import is listed, and is given a signature."""
    listed = _once(r"(?<=var wasmImports=\{)[^}]+", script)
    pairs = ((each.split(":")[0], each) for each in listed[0].split(","))
    kept = ",".join(each for name, each in pairs if name.encode() in imported and not name.startswith(_WEBGL))
    names, script = set(_WORD.findall(kept)), script.replace(listed[0], kept)
    return re.sub(r'(?<=[;}])(\w+)\.(?:sig="\w+"|stub=true);', lambda found: found[0] * (found[1] in names), script)


def _with_used_properties(script: str, loader: str) -> str:
    """Everything is made a property of `Module`, whether or not anything reads it there."""
    read = Counter(re.findall(r'(?:\.|Module\[")(\w+)', script + loader))
    return re.sub(r'(?<=;)Module\["(\w+)"\]=\w+;', lambda found: found[0] * (read[found[1]] > 1), script)


def _with_used_exports(script: str, loader: str) -> str:
    assigned = _once(r"(?<=function assignWasmExports\(wasmExports\)\{)[^}]+", script)
    declared = script.rindex(";var ", 0, assigned.start())
    used = set(_WORD.findall(script[:declared] + script[assigned.end() :] + loader))
    kept = (each for each in assigned[0].split(";") if used.intersection(re.findall(r"(\w+)=", each)))
    return script.replace(assigned[0], ";".join(kept))


def _shaken(script: str) -> str:
    """esbuild drops what nothing uses, but only from a module's top level, and only where no `eval` could see it."""
    options = ["--tree-shaking=true", "--format=esm", "--minify-whitespace", "--log-level=error"]
    source = re.sub(r"\beval\(", "(0,eval)(", script).encode()
    return subprocess.run([npm.esbuild(), *options], input=source, stdout=subprocess.PIPE, check=True).stdout.decode()


def _trimmed(script: str, loader: str, imported: bytes) -> str:
    for old, new in _CUTS.items():
        script = script.replace(_once(re.escape(old), script)[0], new)
    script = _with_used_properties(_with_used_imports(script, imported), loader)
    script = _shaken(_with_used_exports(script, loader))
    ending = _once(r"export\{(\w+) as default\};", script)
    # In brackets, so that the browser compiles it as it reads it, and does not read it twice.
    return f"export default({_OPENING}{script[: ending.start()]}return {ending[1]}}});"


def trim(pyodide: Path, folder: Path) -> None:
    """Copy Pyodide to the folder, trimmed."""
    shutil.copytree(pyodide, folder, dirs_exist_ok=True)
    script, loader, module = ((pyodide / name).read_bytes() for name in (GLUE, LOADER, WASM))
    glue = _trimmed(script.decode(), loader.decode(), dict(wasm.sections(module))[wasm.IMPORTS])
    (folder / GLUE).write_bytes(glue.encode())
    (folder / WASM).write_bytes(wasm.exporting_only(module, set(_WORD.findall(glue))))
