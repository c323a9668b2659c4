"""Tables that are read by row and column."""

from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from rules.core.edition import Entry, Row, in_force
from rules.core.entries import entry_of, value_of
from rules.core.errors import RuleError
from rules.core.origins import Origin
from rules.core.tables import Bands, Cell, Printed, Sheet, Table

T = TypeVar("T")


class Axis:
    """The bands that pick a grid's row or its column. An edition may give the grid others, each with its own cells.

    Until it does, the bands of a `table` lead to the line of their result. `key` is that of the table, or of any
    setting that the bounds come from. Nothing below `least` is looked up.
    """

    def __init__(
        self,
        key: str,
        name: str,
        *bounds: tuple[int | None, int | None],
        table: Table[Any] | None = None,
        least: int | None = None,
    ) -> None:
        self.key, self.name, self.table, self.least = key, name, table, least
        self.is_own = key in in_force().axes
        given = in_force().axes.get(key) or in_force().tables.get(key)
        entries = map(entry_of, table.values) if table else [Entry(())] * len(bounds)
        self.rows = given or tuple(Row(*pair, entry) for pair, entry in zip(bounds, entries, strict=True))
        self.bands = Bands(name, *(row[:2] for row in self.rows))

    @classmethod
    def of(cls, table: Table[Any]) -> "Axis":
        return cls(table.sheet.key, table.sheet.header[0], *table.bands.bounds, table=table)

    def line(self, band: int) -> int:
        """The grid's row or column for one of the bands."""
        return int(self.table.values[band].rank) if self.table and not self.is_own else band

    def headings(self, published: Sequence[str] = (), worded: Callable[[str], str] = str) -> Sequence[str]:
        """A band with no name is `worded`."""
        if published and not self.is_own:
            return published
        results = [value.label for value in self.table.values] if self.table else [""] * len(self.rows)
        names = [row.entry.words or result for row, result in zip(self.rows, results, strict=True)]
        return [
            f"{name} ({band})" if name else worded(band) for name, band in zip(names, self.bands.labels, strict=True)
        ]


class Grid(Printed, Generic[T]):
    """A table that is read by row and column. An edition may give it other "rows" or "columns" where it has `axes`."""

    def __init__(
        self,
        key: str,
        title: str,
        origin: Origin,
        header: Sequence[str],
        rows: Sequence[str],
        cells: Sequence[Sequence[T]],
        *,
        show: Callable[[T], str] = str,
        axes: Mapping[str, Axis] = MappingProxyType({}),
    ) -> None:
        self.axes = axes
        self._words = [[""] * len(line) for line in cells]
        if given := in_force().grids.get(key):
            cells = [[value_of(entry, cells[0][0]) for entry in line] for line in given]
            self._words = [[entry.words for entry in line] for line in given]
        if len(cells) != len(rows) or any(len(line) != len(header) - 1 for line in cells):
            raise RuleError(f"{title}: needs {len(rows)} rows of {len(header) - 1} cells")
        self.cells = tuple(tuple(line) for line in cells)
        printed = [
            (label, *(f"{own}\n{show(value)}" if own else show(value) for value, own in zip(line, words, strict=True)))
            for label, line, words in zip(rows, cells, self._words, strict=True)
        ]
        super().__init__(Sheet(title, origin, header, printed, key))

    def own_words(self, cell: Cell) -> tuple[str, object]:
        column = cell.column or 0
        return self._words[cell.row][column], self.cells[cell.row][column]

    def at(self, row: int, column: int) -> tuple[T, Cell]:
        return self.cells[row][column], self._cell(row, column)
