"""A grid's cells, and its own rows and columns, to and from an edition's file."""

from collections.abc import Sequence
from typing import Any

from rules.core.edition import Edition, Entry, Row
from rules.core.entries import entry_of
from rules.core.tables import Axis, Bands, Grid
from rules.editions import tables
from rules.editions.values import read_list, read_object, read_words, unknown

MOST_BANDS = 12
SIDES = ("rows", "columns")

Cells = tuple[tuple[Entry, ...], ...]
Axes = dict[str, tuple[Row, ...]]


def parts_of(axis: Axis) -> list[tables.Part]:
    """What a band counts as, where the rules need to know."""
    return tables.parts_of(axis.table) if axis.table else []


def opened(rows: Sequence[Row]) -> tuple[Row, ...]:
    """With no end either way, since any number may be looked up."""
    order = sorted(rows, key=tables.lowest)
    return tuple(
        Row(None if row is order[0] else row.low, None if row is order[-1] else row.high, row.entry) for row in rows
    )


def _read_axis(given: object, axis: Axis, what: str) -> tuple[Row, ...]:
    """In the order given, which is that of the cells."""
    rows = tables.read_bands(read_list(given, what, 1, MOST_BANDS, "bands"), parts_of(axis), what)
    for row in rows:
        read_words(row.entry.words, f"{what}: a heading", tables.LONGEST_NAME)
    return opened(rows)


def _read_cells(given: object, grid: Grid[Any], rows: Sequence[str], columns: Sequence[str]) -> Cells:
    title, parts, lines = grid.sheet.title, tables.parts_of(grid), []
    for line, name in zip(read_list(given, title, len(rows), len(rows), "rows"), rows, strict=True):
        cells, entries = read_list(line, f"{title}, {name}", len(columns), len(columns), "cells"), []
        for cell, heading in zip(cells, columns, strict=True):
            what, values = f"{title}, {name} / {heading}", cell if isinstance(cell, list) else [cell]
            read_list(values, what, len(parts), len(parts) + tables.takes_words(parts), "values")
            entries.append(tables.read_entry(values, parts, what))
        lines.append(tuple(entries))
    return tuple(lines)


def headings(grid: Grid[Any], axes: Sequence[Sequence[Row]]) -> list[Sequence[str]]:
    """Of the rows and of the columns: these bands, or with none, what is published."""
    own: list[Sequence[str]] = [Bands("", *(row[:2] for row in rows)).labels for rows in axes]
    return own or [[row[0] for row in grid.sheet.rows], grid.sheet.header[1:]]


def read_grid(given: object, grid: Grid[Any]) -> tuple[Cells, Axes]:
    """Its axes are given only if they are not the published ones."""
    if not (grid.axes and isinstance(given, dict)):
        return _read_cells(given, grid, *headings(grid, ())), {}
    fields = read_object(given, grid.sheet.title)
    for field in fields.keys() - {*SIDES, "cells"}:
        raise unknown("a field of a grid", field, (*SIDES, "cells"))
    axes = {
        axis.key: _read_axis(fields.get(side), axis, f"{grid.sheet.title}, {side}")
        for side, axis in zip(SIDES, grid.axes, strict=True)
    }
    is_published = all(axes[axis.key] == opened(axis.rows) for axis in grid.axes)
    return _read_cells(fields.get("cells"), grid, *headings(grid, [*axes.values()])), {} if is_published else axes


def own_axes(edition: Edition, grid: Grid[Any]) -> list[tuple[Row, ...]]:
    return [edition.axes[axis.key] for axis in grid.axes if axis.key in edition.axes]


def published_cells(grid: Grid[Any]) -> Cells:
    return tuple(tuple(map(entry_of, line)) for line in grid.cells)


def cells_as_json(lines: Sequence[Sequence[Entry]]) -> list[list[list[object]]]:
    return [list(map(tables.entry_as_json, line)) for line in lines]


def as_json(edition: Edition, grid: Grid[Any]) -> object:
    cells = cells_as_json(edition.grids[grid.sheet.key])
    axes = dict(zip(SIDES, map(tables.rows_as_json, own_axes(edition, grid)), strict=False))
    return {**axes, "cells": cells} if axes else cells
