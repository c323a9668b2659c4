"""Tables on a page, with a bar for each row's chance where dice decide it."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

from markupsafe import Markup

import rules
from macros.pages.html import render
from rules import catalogue
from rules.catalogue import SYSTEMS, find
from rules.core.odds import row_chances
from rules.core.origins import Origin
from rules.core.tables import Sheet, Table
from rules.core.triggers import Occasion
from rules.encounter.systems import titles

# A table with more characters than this across, or longer words, shows each row as a card on a phone.
WIDEST_ROW = 84
WIDEST_WORDS = 36


def _render(sheet: Sheet, chances: Sequence[Fraction] = (), heading: str = "") -> Markup:
    columns = list(zip(*sheet.rows, strict=True))
    across = sum(max(map(len, column)) for column in columns)
    words = sum(max(len(word) for cell in column for word in cell.split() or [""]) for column in columns)
    stacks = len(columns) > 2 and (across > WIDEST_ROW or words > WIDEST_WORDS)
    return render("table", sheet=sheet, chances=chances, heading=heading, stacks=stacks)


def table(key: str) -> Markup:
    source = catalogue.table(key)
    if isinstance(source, Table) and source.pool:
        return _render(source.sheet, row_chances(source), "Unmodified")
    return _render(source.sheet)


def own_table(title: str, header: Sequence[str], rows: Sequence[Sequence[str]]) -> Markup:
    """A table that a page puts together to compare the rules, and that is no rule itself."""
    return _render(Sheet(title, Origin("derived", "the systems' own rules"), header, rows))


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
    return _render(sheet, [chance(name, outcomes, **inputs, **{field: value}) for value in values], "Chance")


def triggers_side_by_side() -> Markup:
    systems = {titles()[key]: catalogue.triggers(key) for key in SYSTEMS}
    return render("triggers", systems=systems, occasions=list(Occasion))
