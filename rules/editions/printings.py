"""Putting an edition in force.

Tables derive from tables and settings are imported by value, so nothing is patched. Each edition gets a printing of
its own: the systems, imported afresh as they are needed, with their own shelves. The core is shared.
"""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from types import ModuleType
from typing import Any

from rules.core.edition import PUBLISHED, Edition, set_in_force
from rules.core.shelves import PROCEDURES, RULINGS, SECTIONS, SETTINGS, SHARED_BY, SYSTEMS, TABLES, TRIGGERS, Shelf
from rules.editions.own_tables import file_own_tables

MOST_KEPT = 3

_SHELVES: tuple[Shelf[Any], ...] = (PROCEDURES, RULINGS, SETTINGS, TABLES, TRIGGERS)
_REPRINTED = {*SYSTEMS.values(), SECTIONS["classic"], "rules.creatures", "rules.encounter"}
_WITHIN = tuple(f"{name}." for name in _REPRINTED)


class _Printing:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.modules: dict[str, ModuleType] = {}
        self.entries: list[dict[str, Any]] = [{} for _ in _SHELVES]


_published = _open = _Printing(PUBLISHED)
_kept: dict[str, _Printing] = {}


def _switch(to: _Printing) -> None:
    global _open
    if to is _open:
        return
    loaded = [name for name in sys.modules if name in _REPRINTED or name.startswith(_WITHIN)]
    _open.modules = {name: sys.modules.pop(name) for name in loaded}
    _open.entries = [shelf.entries for shelf in _SHELVES]
    sys.modules.update(to.modules)
    for name in _REPRINTED:
        package, _, last = name.rpartition(".")
        names = vars(sys.modules[package]) if package else {}
        names.pop(last, None)
        if name in to.modules:
            names[last] = to.modules[name]
    for shelf, entries in zip(_SHELVES, to.entries, strict=True):
        shelf.entries = entries
    set_in_force(to.edition)
    _open = to


@contextmanager
def _within(printing: _Printing) -> Iterator[None]:
    before = _open
    _switch(printing)
    try:
        yield
    finally:
        _switch(before)


def sections_under(section: str) -> tuple[str, ...]:
    """Those that a change to this one can reach."""
    return (section, *SHARED_BY.get(section, ()))


def sections_of(edition: Edition) -> list[str]:
    """Every section that may differ from the published one."""
    parts = (
        edition.tables,
        edition.dice,
        edition.grids,
        edition.words,
        edition.settings,
        edition.names,
        edition.triggers,
    )
    return sorted({section for part in parts for key in part for section in sections_under(key.partition(".")[0])})


def _printing_of(edition: Edition) -> _Printing:
    if not edition.name:
        return _published
    if edition.text == _open.edition.text:
        return _open
    if not (printing := _kept.pop(edition.text, None)):
        with _within(_published):
            for section in sections_of(edition):
                TABLES.of(section)
        with _within(printing := _Printing(edition)):
            file_own_tables(edition)
    _kept[edition.text] = printing
    if len(_kept) > MOST_KEPT:
        del _kept[next(iter(_kept))]
    return printing


def discard(edition: Edition) -> None:
    """Forget a printing that failed part of the way."""
    _kept.pop(edition.text, None)


def use(edition: Edition) -> None:
    """From now on."""
    _switch(_printing_of(edition))


def using(edition: Edition) -> AbstractContextManager[None]:
    return _within(_printing_of(edition))
