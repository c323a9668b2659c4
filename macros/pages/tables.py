"""Tables on a page, with a bar for each row's chance where dice decide it."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from markupsafe import Markup

import rules
from macros.pages.html import render
from rules import catalogue
from rules.catalogue import SYSTEMS, find
from rules.core.odds import row_chances
from rules.core.origins import Origin
from rules.core.tables import Grid, Sheet, Table
from rules.core.triggers import Occasion
from rules.core.wording import percent
from rules.encounter.systems import titles

# A table with more characters than this across, or longer words, shows each row as a card on a phone.
WIDEST_ROW = 84
WIDEST_WORDS = 36

# For the cells that are Mettle's in someone else's table: one for each ruling.
MARKS = "†‡§¶*"


class Chances(NamedTuple):
    """A table's odds: the words and the share for each row and column. A whole row's column is None."""

    heading: str
    at: Mapping[tuple[int, int | None], tuple[str, float]]


def draw(
    sheet: Sheet, chances: Chances | None = None, *, grid: bool = False, aimed: Sequence[tuple[int, int | None]] = ()
) -> Markup:
    columns = list(zip(*sheet.rows, strict=True))
    across = sum(max(map(len, column)) for column in columns)
    words = sum(max(len(word) for cell in column for word in cell.split() or [""]) for column in columns)
    stacks = not grid and len(columns) > 2 and (across > WIDEST_ROW or words > WIDEST_WORDS)
    marks = dict(zip(dict.fromkeys(sheet.ruled.values()), MARKS, strict=False))
    return render("table", sheet=sheet, chances=chances, grid=grid, stacks=stacks, marks=marks, aimed=aimed)


def _by_row(heading: str, chances: Iterable[Fraction]) -> Chances:
    return Chances(heading, {(row, None): (percent(chance), float(chance)) for row, chance in enumerate(chances)})


def table(key: str) -> Markup:
    source = catalogue.table(key)
    if isinstance(source, Table) and source.pool:
        return draw(source.sheet, _by_row("Unmodified", row_chances(source)))
    return draw(source.sheet, grid=isinstance(source, Grid))


def own_table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> Markup:
    """A table that a page puts together to compare the rules, and that is no rule itself."""
    return draw(Sheet(title, Origin("derived", "the systems' own rules"), header, rows))


def chance(name: str, outcomes: str, **inputs: Any) -> Fraction:
    """The chance of any of the space-separated outcomes."""
    odds = rules.odds(name, **inputs)
    return sum((odds[outcome] for outcome in outcomes.split()), Fraction(0))


def odds_table(title: str, name: str, outcomes: str, field: str, values: Iterable[int], **inputs: Any) -> Markup:
    """How the chance of some outcomes moves with one input."""
    entry = find(name)
    values = list(values)
    origin = entry.origins[0]._replace(kind="derived", ruling=None)
    sheet = Sheet(title, origin, [entry.signature.fields[field].input.label], [[str(value)] for value in values])
    return draw(sheet, _by_row("Chance", (chance(name, outcomes, **inputs, **{field: value}) for value in values)))


def triggers_side_by_side() -> Markup:
    systems = {titles()[key]: catalogue.triggers(key) for key in SYSTEMS}
    return render("triggers", systems=systems, occasions=list(Occasion))
