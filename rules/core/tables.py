"""Tables that check themselves when they are defined, and print as plain text cells."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import inf
from typing import Generic, NamedTuple, TypeVar

from rules.core.choices import Choice, Factor
from rules.core.errors import RuleError
from rules.core.numbers import Modifier, Pool, plain, signed
from rules.core.origins import Origin

T = TypeVar("T")

OPEN = None
"""In place of a bound: the row runs on without end."""


def slug(title: str) -> str:
    """
    >>> slug("AD&D reaction: the leaning")
    'add-reaction-the-leaning'
    """
    return "-".join("".join(c for c in title.lower() if c.isalnum() or c == " ").split())


class Cell(NamedTuple):
    """A place in a table: a whole row, or one column of it."""

    table: str
    row: int
    column: int | None = None


class Sheet(NamedTuple):
    """A table as the words that pages and handouts print."""

    title: str
    origin: Origin
    header: Sequence[str]
    rows: Sequence[Sequence[str]]

    @property
    def key(self) -> str:
        return slug(self.title)

    def cell(self, choice: Choice) -> Cell:
        """The row for `choice`, in a sheet that lists its kind in order."""
        return Cell(self.key, choice.rank)


def glossary(title: str, origin: Origin, header: tuple[str, str], choices: Iterable[Choice]) -> Sheet:
    """Options and what each means."""
    return Sheet(title, origin, header, [(choice.label, choice.detail) for choice in choices])


def modifier_sheet(title: str, origin: Origin, applies_to: str, entries: Iterable[Modifier | Factor]) -> Sheet:
    """Circumstances and what each is worth."""
    modifiers = (entry.modifier if isinstance(entry, Factor) else entry for entry in entries)
    return Sheet(title, origin, ("Circumstance", applies_to), [(m.reason, signed(m.value)) for m in modifiers])


class Bands:
    """Whole-number ranges with no gap and no overlap, in the order that they are printed."""

    def __init__(self, name: str, *bounds: tuple[int | None, int | None]) -> None:
        self.name = name
        self.bounds = bounds
        if not bounds:
            raise RuleError(f"{name}: needs at least one row")
        spans = sorted(
            (-inf if low is None else low, inf if high is None else high, index)
            for index, (low, high) in enumerate(bounds)
        )
        for low, high, _ in spans:
            if low > high:
                raise RuleError(f"{name}: the row from {low} to {high} runs backwards")
        for (_, high, _), (low, _, _) in pairwise(spans):
            if low <= high:
                raise RuleError(f"{name}: two rows cover {low}")
            if low > high + 1:
                raise RuleError(f"{name}: no row covers {high + 1}")
        self._lowest = spans[0][0]
        self._highs = [high for _, high, _ in spans]
        self._indices = [index for _, _, index in spans]

    def index(self, number: int) -> int:
        """Which range holds `number`."""
        if not self._lowest <= number <= self._highs[-1]:
            raise RuleError(f"{self.name}: no row covers {number}")
        return self._indices[bisect_left(self._highs, number)]

    @property
    def labels(self) -> list[str]:
        return [_band_label(low, high) for low, high in self.bounds]


def _band_label(low: int | None, high: int | None) -> str:
    if low is None:
        return "any" if high is None else f"{plain(high)} or less"
    if high is None:
        return f"{plain(low)} or more"
    if low == high:
        return plain(low)
    return f"{plain(low)} to {plain(high)}" if low < 0 else f"{low}–{high}"


def _label(value: object) -> Sequence[str]:
    return (value.label if isinstance(value, Choice) else str(value),)


class Table(Generic[T]):
    """Rows of `(low, high, value)`. With `pool`, the rows must cover every total of those dice.

    >>> from rules.core.sources import BX_RULES
    >>> Table("Mood", BX_RULES, ("d12", "Mood"), [(2, 12, "calm")], pool=Pool(1, 12))
    Traceback (most recent call last):
    rules.core.errors.RuleError: Mood: no row covers 1
    """

    def __init__(
        self,
        title: str,
        origin: Origin,
        header: Sequence[str],
        rows: Sequence[tuple[int | None, int | None, T]],
        *,
        pool: Pool | None = None,
        show: Callable[[T], Sequence[str]] = _label,
    ) -> None:
        self.title = title
        self.key = slug(title)
        self.origin = origin
        self.pool = pool
        self.bands = Bands(title, *((low, high) for low, high, _ in rows))
        self.values = tuple(value for _, _, value in rows)
        self._header = header
        self._show = show
        if pool:
            self.bands.index(pool.totals[0])
            self.bands.index(pool.totals[-1])

    def at(self, number: int) -> T:
        return self.values[self.bands.index(number)]

    def cell(self, number: int) -> Cell:
        return Cell(self.key, self.bands.index(number))

    def band(self, value: T) -> str:
        """The range that gives `value`, as printed. Neighbouring rows that both give it read as one."""
        rows = [bounds for bounds, each in zip(self.bands.bounds, self.values, strict=True) if each == value]
        if not rows:
            raise RuleError(f"{self.title}: no row gives {value}")
        spans: list[tuple[int | None, int | None]] = []
        for low, high in sorted(rows, key=lambda bounds: -inf if bounds[0] is None else bounds[0]):
            joins = spans and low is not None and spans[-1][1] == low - 1
            spans.append((spans.pop()[0] if joins else low, high))
        return ", ".join(_band_label(*span) for span in spans)

    @property
    def sheet(self) -> Sheet:
        rows = [(band, *self._show(value)) for band, value in zip(self.bands.labels, self.values, strict=True)]
        return Sheet(self.title, self.origin, self._header, rows)


class Grid(Generic[T]):
    """A table that is read by row and column."""

    def __init__(
        self,
        title: str,
        origin: Origin,
        header: Sequence[str],
        rows: Sequence[str],
        cells: Sequence[Sequence[T]],
        *,
        show: Callable[[T], str] = str,
    ) -> None:
        if len(cells) != len(rows) or any(len(line) != len(header) - 1 for line in cells):
            raise RuleError(f"{title}: needs {len(rows)} rows of {len(header) - 1} cells")
        self.cells = tuple(tuple(line) for line in cells)
        self.origin = origin
        printed = [(label, *map(show, line)) for label, line in zip(rows, cells, strict=True)]
        self.sheet = Sheet(title, origin, header, printed)
        self.key = self.sheet.key

    def at(self, row: int, column: int) -> tuple[T, Cell]:
        return self.cells[row][column], Cell(self.key, row, column)
