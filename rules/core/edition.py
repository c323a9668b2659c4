"""An edition: one table's own rules, as data. Tables, settings and triggers read it by key as they are defined."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from rules.core.numbers import Pool
    from rules.core.triggers import Trigger

NOTHING: Mapping[str, Any] = MappingProxyType({})


class Entry(NamedTuple):
    """What a row or a cell holds: a plain value for each of its parts, and any words of the reader's own."""

    parts: tuple[int | str | None, ...]
    words: str = ""


class Row(NamedTuple):
    low: int | None
    high: int | None
    entry: Entry


class OwnTable(NamedTuple):
    """With no `pool` it is a d66 table: one d6 gives the tens, and another the units."""

    title: str
    pool: "Pool | None"
    rows: tuple[Row, ...]

    @property
    def dice(self) -> str:
        return str(self.pool or "d66")


class Edition(NamedTuple):
    """Only what differs from the published rules. `text` is its file, and `triggers` are by their list's name.

    `axes` are the bands of each grid that has its own rows and columns, and `names` are for circumstances.
    """

    name: str = ""
    text: str = ""
    tables: Mapping[str, tuple[Row, ...]] = NOTHING
    dice: Mapping[str, "Pool"] = NOTHING
    grids: Mapping[str, tuple[tuple[Entry, ...], ...]] = NOTHING
    axes: Mapping[str, tuple[Row, ...]] = NOTHING
    words: Mapping[str, Mapping[str, tuple[str, ...]]] = NOTHING
    settings: Mapping[str, Any] = NOTHING
    names: Mapping[str, str] = NOTHING
    triggers: Mapping[str, tuple["Trigger", ...]] = NOTHING
    own: Mapping[str, OwnTable] = NOTHING

    def __repr__(self) -> str:
        return f"<edition {self.name!r}>" if self.name else "<the published rules>"

    def changes(self, key: str) -> bool:
        """Whether it gives a table other rows, dice, cells or words."""
        return key in self.tables or key in self.dice or key in self.grids or key in self.axes or key in self.words

    def moves_checks(self, system: str) -> bool:
        """Whether it changes when a system's monsters check, or any of its numbers."""
        return system in self.triggers or any(key.startswith(f"{system}.") for key in (*self.settings, *self.tables))


PUBLISHED = Edition()
_in_force = PUBLISHED


def in_force() -> Edition:
    return _in_force


def set_in_force(edition: Edition) -> None:
    """For `rules.editions.printings` alone, which also changes the modules that were made from the last one."""
    global _in_force
    _in_force = edition
