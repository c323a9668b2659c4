"""Takes out of Pyodide its readiness to link extension modules, which Mettle never loads.

As it starts, Pyodide wraps each of some 8,000 exports for them, and compiles a stub for each WebGL function. Python and
its built-in modules are untouched. A new Pyodide may need other cuts: the build fails if one no longer fits.
"""

import re
import shutil
from io import BytesIO
from pathlib import Path

GLUE, WASM, LOADER = "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide.mjs"

_CUTS = {
    "updateGOT(origExports);": "",
    ";updateTableMap(0,wasmTable.length)": "",
    "if(entry.value==-1){": 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){',
}
# A variable is declared for each export, and then assigned.
_EXPORTS = re.compile(r"var (?P<declared>[\w,]+);function assignWasmExports\(wasmExports\)\{(?P<assigned>[^}]+)\}")
_WORD = re.compile(r"\w+")

_PREAMBLE = 8
_EXPORT_SECTION = 7
_FUNCTION, _GLOBAL = 0, 3


def _trimmed_glue(glue: str, loader: str) -> str:
    for old, new in _CUTS.items():
        if glue.count(old) != 1:
            raise SystemExit(f"This Pyodide cannot be trimmed: its script has no single “{old}”")
        glue = glue.replace(old, new)
    found = _EXPORTS.search(glue, glue.rindex(";var ", 0, glue.index("function assignWasmExports")))
    if not found:
        raise SystemExit("This Pyodide cannot be trimmed: its script names its exports in another way")
    before, after = glue[: found.start()], glue[found.end() :]
    used = set(_WORD.findall(before + after + loader))
    assigned = ";".join(each for each in found["assigned"].split(";") if used.intersection(_variables(each)))
    used.update(_variables(assigned))
    declared = ",".join(filter(used.__contains__, found["declared"].split(",")))
    return f"{before}var {declared};function assignWasmExports(wasmExports){{{assigned}}}{after}"


def _variables(assignments: str) -> list[str]:
    return re.findall(r"(\w+)=", assignments)


def _read_number(stream: BytesIO) -> int:
    """WebAssembly writes seven bits to a byte, the lowest first."""
    number = shift = 0
    while (byte := stream.read(1)[0]) & 0x80:
        number, shift = number | (byte & 0x7F) << shift, shift + 7
    return number | byte << shift


def _number(number: int) -> bytes:
    """
    >>> _read_number(BytesIO(_number(624_485))), _number(624_485).hex()
    (624485, 'e58e26')
    """
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _number(number >> 7)


def _named_exports(section: bytes, names: set[str]) -> bytes:
    stream, kept = BytesIO(section), []
    for _ in range(_read_number(stream)):
        start = stream.tell()
        name, kind = stream.read(_read_number(stream)).decode(), stream.read(1)[0]
        _read_number(stream)
        if name in names or kind not in (_FUNCTION, _GLOBAL):
            kept.append(section[start : stream.tell()])
    return _number(len(kept)) + b"".join(kept)


def _trimmed_wasm(wasm: bytes, names: set[str]) -> bytes:
    stream = BytesIO(wasm)
    parts = [stream.read(_PREAMBLE)]
    while kind := stream.read(1):
        section = stream.read(_read_number(stream))
        section = _named_exports(section, names) if kind[0] == _EXPORT_SECTION else section
        parts += [kind, _number(len(section)), section]
    return b"".join(parts)


def trim(pyodide: Path, folder: Path) -> None:
    """Copy Pyodide to the folder, with only the exports that its scripts name."""
    shutil.copytree(pyodide, folder, dirs_exist_ok=True)
    glue = _trimmed_glue((pyodide / GLUE).read_bytes().decode(), (pyodide / LOADER).read_bytes().decode())
    (folder / GLUE).write_bytes(glue.encode())
    (folder / WASM).write_bytes(_trimmed_wasm((pyodide / WASM).read_bytes(), set(_WORD.findall(glue))))
