"""Runs as Pyodide's Python starts, and stands in for the parts of Pyodide that Mettle never uses.

They are its event loop, its package installer, its help texts and its calls from Python to JavaScript. Loading them
takes a good part of the start, and brings asyncio, ssl and zipfile into the download. A new version of Pyodide may need
other stand-ins: the build and the browser tests fail if so.
`logging` has one too, since charset-normalizer would bring it and `threading`.

It also lets Python import from the archives that arrive after it has started.
"""

# Not `pathlib`, which would join the first archive.
# ruff: noqa: PTH110, PTH123

import gc
import marshal
import os
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any


class _Folder:
    """Pyodide calls `__str__` on its folders from JavaScript, where a plain string would have none."""

    def __str__(self) -> str:
        return "/lib"


class _Silent:
    """A logger, a handler or a formatter that does nothing."""

    def __call__(self, *_: object, **__: object) -> "_Silent":
        return self

    def __getattr__(self, _: str) -> "_Silent":
        return self

    def __bool__(self) -> bool:
        return False


class _LaterArchive:
    """An index, and then each module's bytecode. `zipimport` would read every module twice, and takes no package that
    is spread over several archives.
    """

    def __init__(self, path: str) -> None:
        self._path = path
        self._index: dict[str, tuple[bool, int, int]] = {}
        self._start = 0

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if not self._index and os.path.exists(self._path):
            with open(self._path, "rb") as file:
                self._index = marshal.loads(file.read(size := int.from_bytes(file.read(4))))
            self._start = 4 + size
        if name not in self._index:
            return None
        loader: Any = self
        spec = ModuleSpec(name, loader, origin=self._path, is_package=self._index[name][0])
        spec.has_location = True
        return spec

    def create_module(self, _: ModuleSpec) -> None: ...

    def exec_module(self, module: ModuleType) -> None:
        _, offset, size = self._index[module.__name__]
        with open(self._path, "rb", buffering=0) as file:
            file.seek(self._start + offset)
            code = marshal.loads(file.read(size))
        exec(code, vars(module))


def _skip_event_loop() -> None:
    # A memory snapshot expects the references to JavaScript that the real loop's first import leaves behind.
    loop = vars(sys.modules["pyodide.webloop"])
    loop["scheduleCallback"] = __import__("pyodide_js._api", fromlist=["scheduleCallback"]).scheduleCallback
    loop["blank"] = __import__("pyodide.ffi", fromlist=["to_js"]).to_js({})


def _real(module: str, name: str) -> Any:
    """A member of a module that is slow to load, and that has had a stand-in until now."""
    if name.startswith("__"):
        raise AttributeError(name)
    if not hasattr(sys.modules[module], "__file__"):
        del sys.modules[module]
    return getattr(import_module(module), name)


def _print_exception(*given: object, **named: object) -> None:
    _real("traceback", "print_exception")(*given, **named)


def _eval_code(*given: object, **named: object) -> object:
    return _real("_pyodide._base", "eval_code")(*given, **named)


_STAND_INS: dict[str, dict[str, object]] = {
    "_colorize": {"__getattr__": lambda name: _real("_colorize", name)},
    "inspect": {"__getattr__": lambda name: _real("inspect", name), "iscoroutinefunction": lambda _: False},
    "traceback": {"__getattr__": lambda name: _real("traceback", name), "print_exception": _print_exception},
    "_pyodide._base": {"import_module": import_module, "pyimport_impl": import_module},
    "pyodide.code": {"eval_code": _eval_code},
    "_pyodide.jsbind": dict.fromkeys(("no_default", "default_signature")),
    "asyncio": {"InvalidStateError": RuntimeError, "get_event_loop": None},
    "logging": dict.fromkeys(("getLogger", "Formatter", "NullHandler", "StreamHandler", "INFO"), _Silent()),
    "pyodide.webloop": {"_initialize_event_loop": _skip_event_loop},
    "pyodide._package_loader": {"SITE_PACKAGES": _Folder(), "DSO_DIR": _Folder(), "init_loaded_packages": lambda: None},
    "_pyodide.docstring": {"get_cmeth_docstring": lambda _: ""},
}

if __name__ == "sitecustomize":
    for _name, _members in _STAND_INS.items():
        sys.modules[_name] = ModuleType(_name)
        vars(sys.modules[_name]).update(_members)
    sys.meta_path[:0] = map(_LaterArchive, ("/lib/rollers.bin", "/lib/rest.bin"))
    gc.disable()  # until `rules.browser` has warmed up: starting makes little garbage
