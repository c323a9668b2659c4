"""What an edition changes, in words."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rules import catalogue
from rules.core.edition import PUBLISHED, Edition, Entry, Row
from rules.core.numbers import counted, plain
from rules.core.settings import Setting
from rules.core.shelves import OWN, SETTINGS, TABLES
from rules.core.tables import Bands
from rules.editions import tables
from rules.editions.printings import using
from rules.editions.settings import options_of


class Difference(NamedTuple):
    """`kind` is table, grid, setting, triggers or own. `was` and `now` hold only the lines that differ."""

    kind: str
    key: str
    title: str
    was: list[str]
    now: list[str]

    @property
    def section(self) -> str:
        return OWN if self.kind == "own" else self.key.partition(".")[0]


def _between(kind: str, key: str, title: str, was: list[str], now: list[str]) -> Difference:
    return Difference(
        kind, key, title, [each for each in was if each not in now], [each for each in now if each not in was]
    )


def _entry(entry: Entry, parts: Sequence[tables.Part]) -> str:
    words = " / ".join(part.in_words(value) for part, value in zip(parts, entry.parts, strict=True))
    return f"“{entry.words}” ({words})" if entry.words else words


def _rows(rows: Sequence[Row], pool: object, parts: Sequence[tables.Part]) -> list[str]:
    labels = Bands("", *(row[:2] for row in rows)).labels
    lines = [f"{label}: {_entry(row.entry, parts)}" for label, row in zip(labels, rows, strict=True)]
    return [f"Roll {pool}", *lines] if pool else lines


def _cells(lines: Sequence[Sequence[Entry]], grid: Any) -> list[str]:
    parts = tables.parts_of(grid)
    return [
        f"{printed[0]}, {heading}: {_entry(entry, parts)}"
        for line, printed in zip(lines, grid.sheet.rows, strict=True)
        for entry, heading in zip(line, grid.sheet.header[1:], strict=True)
    ]


def setting_in_words(setting: Setting, value: Any) -> str:
    if type(value) is tuple:
        return ", ".join(map(plain, value))
    return plain(value) if isinstance(value, int) else options_of(setting).get(value, str(value))


def _differences(edition: Edition) -> Iterator[Difference]:
    for key in {**edition.tables, **edition.dice}:
        table: Any = TABLES[key]
        parts, rows = tables.parts_of(table), tables.published_rows(table)
        now = _rows(edition.tables.get(key, rows), edition.dice.get(key, table.pool), parts)
        yield _between("table", key, table.sheet.title, _rows(rows, table.pool, parts), now)
    for key, lines in edition.grids.items():
        grid: Any = TABLES[key]
        yield _between("grid", key, grid.sheet.title, _cells(tables.published_cells(grid), grid), _cells(lines, grid))
    for system, triggers in edition.triggers.items():
        was, now = ([each.label for each in listed] for listed in (catalogue.triggers(system), triggers))
        yield _between("triggers", system, catalogue.sheet(f"{system}.triggers").title, was, now)
    for key, value in edition.settings.items():
        setting = SETTINGS[key]
        was, now = ([setting_in_words(setting, each)] for each in (setting.value, value))
        yield Difference("setting", key, setting.label, was, now)
    for key, own in edition.own.items():
        yield Difference("own", key, own.title, [], [f"A new table of {counted(len(own.rows), 'row')}, on {own.pool}"])


def differences(edition: Edition) -> list[Difference]:
    with using(PUBLISHED):
        return list(_differences(edition))
