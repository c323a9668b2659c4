"""Credits, and the list of every ruling."""

import sys
from collections.abc import Iterable

from markupsafe import Markup

import rules
from macros.handouts import HANDOUTS
from macros.pages.html import render
from rules.catalogue import SYSTEMS
from rules.core.origins import Origin

_SECTIONS = {**SYSTEMS, "encounter": "The tracker", "core": "Every system"}


def credit(*origins: Origin, handouts: Iterable[str] = (), root: str) -> Markup:
    """The line under a page's title: its sources, and the handouts that cover it."""
    return render("credit", origins=origins, handouts=[HANDOUTS[key] for key in handouts], root=root)


def rulings() -> dict[str, list[Origin]]:
    """Every ruling that a module of `rules` defines, under the heading of its package."""
    rules.procedures()
    seen: set[Origin] = set()
    found: dict[str, list[Origin]] = {}
    for package in sorted(_SECTIONS, key=lambda package: package != "core"):
        modules = [sys.modules[name] for name in sorted(sys.modules) if name.startswith(f"rules.{package}.")]
        origins = [value for module in modules for value in vars(module).values() if isinstance(value, Origin)]
        found[package] = [origin for origin in dict.fromkeys(origins) if origin.ruling and origin not in seen]
        seen.update(origins)
    return {title: found[package] for package, title in _SECTIONS.items()}
