"""Runs inside Pyodide at build time: uses the rules, then archives every module that this loaded, as bytecode."""

import json
import marshal
import pkgutil
import sys
import traceback
from importlib import import_module
from importlib.util import MAGIC_NUMBER

# Flags for bytecode that is never checked against a source file, and no source hash.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
SHEET = "Name;HD;ML\nSorcière;1–1;7\nCafé imp;½;5"


def use_the_rules() -> None:
    """Reach the standard library's late imports, which a list of `import` statements would miss."""
    import rules
    from rules.browser import handle
    from rules.creatures.files import text_of

    for module in pkgutil.walk_packages(rules.__path__, "rules."):
        import_module(module.name)
    while json.loads(handle('{"op": "warm"}'))["more"]:
        pass
    for name, entry in rules.procedures().items():
        str(rules.roll(name, **entry.starting_inputs))
        handle(json.dumps({"op": "roll", "rule": name, "inputs": {"é": "?"}}))
    handle('{"op": "link", "query": "?rule=bx.morale&morale=%C3%A9%FF"}')
    rules.read_stat_block("Café imp (2): HD ½, ML 7")
    rules.read_bestiary("Name;HD;ML\nImp;1;7\nMoth;2-Jan;6")
    rules.read_adventure("Wandering monsters\n1 Bats\n2 2-8 rats\n\n1. Café. Two ﬁre beetles, and an imp (HD 1).")
    for encoding in ("utf_8", "utf_8_sig", "utf_16", "cp1252"):
        assert text_of(SHEET.encode(encoding)) == SHEET
    try:
        handle('{"op": "roll"}')
    except KeyError:
        traceback.format_exc()


def archive_loaded_modules(path: str) -> None:
    specs = {spec.name: spec for module in list(sys.modules.values()) if (spec := getattr(module, "__spec__", None))}
    import zipfile  # only now, so that it is not in the list

    with zipfile.ZipFile(path, "w") as archive:
        for name, spec in sorted(specs.items()):
            if not (spec.origin or "").endswith(".py"):
                continue
            file = name.replace(".", "/") + ("/__init__.py" if spec.submodule_search_locations else ".py")
            # Pyodide's own modules read their docstrings as they start; no others need them.
            optimize = 1 if name.startswith(("pyodide", "_pyodide")) else 2
            code = compile(spec.loader.get_source(name), file, "exec", optimize=optimize, dont_inherit=True)
            archive.writestr(zipfile.ZipInfo(file + "c"), HEADER + marshal.dumps(code), zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.insert(0, "/source")
    use_the_rules()
    archive_loaded_modules("/python.zip")
