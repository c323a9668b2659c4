"""Tables that check themselves when they are defined, and print as plain text cells."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from math import inf
from types import MappingProxyType
from typing import Generic, NamedTuple, TypeVar

from rules.core.choices import Choice
from rules.core.edition import in_force
from rules.core.entries import value_of
from rules.core.errors import RuleError
from rules.core.numbers import Pool, plain
from rules.core.origins import Origin, note_read
from rules.core.shelves import TABLES

T = TypeVar("T")

OPEN = None
"""In place of a bound: the row runs on without end."""

WHOSE = ", as "
"""In a table's title, what follows this says whose it is, and is left off once an edition has changed it."""


class Cell(NamedTuple):
    """A place in a table: a whole row, or one column of it."""

    table: str
    row: int
    column: int | None = None


Place = tuple[int, int]
"""A row and a column of a sheet, whose first column is 0."""


class Sheet(NamedTuple):
    """A table as the words that pages and handouts print.

    `names` are keys for the columns after the first, `details` has a sentence for each row where there is one, and
    `ruled` marks the cells that are Mettle's within someone else's table.
    """

    title: str
    origin: Origin
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    key: str = ""
    names: Sequence[str] = ()
    details: Sequence[str] = ()
    ruled: Mapping[Place, Origin] = MappingProxyType({})

    def only(self, *names: str) -> "Sheet":
        """The first column, and those with these names."""
        kept = [0, *(self.names.index(name) + 1 for name in names)]
        header, *rows = ([line[column] for column in kept] for line in (self.header, *self.rows))
        ruled = {(row, kept.index(column)): origin for (row, column), origin in self.ruled.items() if column in kept}
        return self._replace(header=header, rows=rows, names=names, ruled=ruled)


class Printed:
    """Anything that the catalogue holds as a table. One that an edition changes in any way is the reader's."""

    sheet: Sheet

    def __init__(self, sheet: Sheet) -> None:
        published = TABLES.published.get(sheet.key)
        is_changed = published and (published.sheet.header, published.sheet.rows) != (sheet.header, sheet.rows)
        if is_changed or in_force().changes(sheet.key):
            sheet = sheet._replace(title=sheet.title.partition(WHOSE)[0], origin=sheet.origin.changed, ruled={})
        self.sheet = sheet
        TABLES.add(sheet.key, self)

    @property
    def subject(self) -> str:
        """Its title, without any word on whose it is."""
        return self.sheet.title.partition(WHOSE)[0]

    def own_words(self, cell: Cell) -> tuple[str, object]:
        """The reader's words for a place, if there are any, and the value that they stand for."""
        return "", None

    def _cell(self, row: int, column: int | None = None) -> Cell:
        note_read(self.sheet.origin)
        return Cell(self.sheet.key, row, column)


class Bands:
    """Whole-number ranges with no gap and no overlap, in the order that they are printed."""

    def __init__(self, name: str, *bounds: tuple[int | None, int | None], noun: str = "row") -> None:
        self.name = name
        self.bounds = bounds
        if not bounds:
            raise RuleError(f"{name}: needs at least one {noun}")
        spans = sorted(
            (-inf if low is None else low, inf if high is None else high, index)
            for index, (low, high) in enumerate(bounds)
        )
        for low, high, _ in spans:
            if low > high:
                raise RuleError(f"{name}: the {noun} from {low} to {high} runs backwards")
        for (_, high, _), (low, _, _) in pairwise(spans):
            if low <= high:
                raise RuleError(f"{name}: two {noun}s {'have no lower end' if low == -inf else f'cover {low}'}")
            if low > high + 1:
                raise RuleError(f"{name}: no {noun} covers {high + 1}")
        self._lowest = spans[0][0]
        self._highs = [high for _, high, _ in spans]
        self.upwards = [index for _, _, index in spans]

    def cover(self, numbers: range) -> None:
        """Refuse to fall short of either end."""
        self.index(numbers[0])
        self.index(numbers[-1])

    def index(self, number: int) -> int:
        """Which range holds `number`."""
        if not self._lowest <= number <= self._highs[-1]:
            raise RuleError(f"{self.name}: no row covers {number}")
        return self.upwards[bisect_left(self._highs, number)]

    @property
    def labels(self) -> list[str]:
        return [band_label(low, high) for low, high in self.bounds]


def band_label(low: int | None, high: int | None) -> str:
    if low is None:
        return "any" if high is None else f"{plain(high)} or less"
    if high is None:
        return f"{plain(low)} or more"
    if low == high:
        return plain(low)
    return f"{plain(low)} to {plain(high)}" if low < 0 else f"{low}–{high}"


def _counts_as(words: str) -> str:
    return f"Counts as “{words}”."


def _label(value: object) -> Sequence[str]:
    return (value.label if isinstance(value, Choice) else str(value),)


class Table(Printed, Generic[T]):
    """Rows of `(low, high, value)`. With `pool`, the rows must cover every total of those dice.

    A cell in `ruled` is given by a number in its row, and its column. An edition changes a table that is `made_from`
    a setting only through that setting.

    >>> from rules.core.sources import BX_RULES
    >>> Table("bx.mood", "Mood", BX_RULES, ("d12", "Mood"), [(2, 12, "calm")], pool=Pool(1, 12))
    Traceback (most recent call last):
    rules.core.errors.RuleError: Mood: no row covers 1
    """

    def __init__(
        self,
        key: str,
        title: str,
        origin: Origin,
        header: Sequence[str],
        rows: Sequence[tuple[int | None, int | None, T]],
        *,
        pool: Pool | None = None,
        show: Callable[[T], Sequence[str]] = _label,
        ruled: Mapping[tuple[int, int], Origin] = MappingProxyType({}),
        made_from: str = "",
    ) -> None:
        self.made_from = made_from
        self._words = [""] * len(rows)
        if given := in_force().tables.get(key) or in_force().axes.get(key):
            rows = [(low, high, value_of(entry, rows[0][2])) for low, high, entry in given]
            self._words, ruled = [row.entry.words for row in given], {}
        if key in in_force().dice:
            pool = in_force().dice[key]
            header = (str(pool), *header[1:])
        self.pool = pool
        self.bands = Bands(title, *((low, high) for low, high, _ in rows))
        self.values = tuple(value for _, _, value in rows)
        if pool:
            self.bands.cover(pool.totals)
        lines = list(zip(self.bands.labels, self.values, self._words, strict=True))
        printed = [(band, words) if words else (band, *show(value)) for band, value, words in lines]
        names = getattr(self.values[0], "_fields", ())
        details = [_counts_as(show(value)[0]) if words else getattr(value, "detail", "") for _, value, words in lines]
        places = {(self.bands.index(number), column): ruling for (number, column), ruling in ruled.items()}
        super().__init__(Sheet(title, origin, header, printed, key, names, details if any(details) else (), places))

    def own_words(self, cell: Cell) -> tuple[str, object]:
        return self._words[cell.row], self.values[cell.row]

    def at(self, number: int) -> T:
        return self.values[self.cell(number).row]

    def cell(self, number: int) -> Cell:
        return self._cell(self.bands.index(number))

    def band(self, value: T) -> str:
        """The range that gives `value`, as printed. Neighbouring rows that both give it read as one."""
        rows = [bounds for bounds, each in zip(self.bands.bounds, self.values, strict=True) if each == value]
        if not rows and self.sheet.origin.kind == "own":
            return "no roll"
        if not rows:
            raise RuleError(f"{self.sheet.title}: no row gives {value}")
        spans: list[tuple[int | None, int | None]] = []
        for low, high in sorted(rows, key=lambda bounds: -inf if bounds[0] is None else bounds[0]):
            joins = spans and low is not None and spans[-1][1] == low - 1
            spans.append((spans.pop()[0] if joins else low, high))
        return ", ".join(band_label(*span) for span in spans)
