"""Ways to put a table or a ruling on paper."""

from typing import Any

from rules.core.odds import row_chances
from rules.core.origins import Origin
from rules.core.tables import Sheet, Table
from rules.core.wording import percent
from rules.paper.blocks import Note


def ruled(origin: Origin) -> str:
    """What Mettle chose, in the ruling's own words."""
    return origin.ruling.choice if origin.ruling else ""


def ruling(lead: str, origin: Origin) -> Note:
    return Note(lead, ruled(origin), origin)


def with_chances(table: Table[Any]) -> Sheet:
    """The table, with the chance of each row on an unmodified roll."""
    sheet = table.sheet
    rows = [(*row, percent(chance)) for row, chance in zip(sheet.rows, row_chances(table), strict=True)]
    return sheet._replace(header=(*sheet.header, "Chance"), rows=rows)


def triggers(sheet: Sheet) -> Sheet:
    """A list of triggers without their occasions, which serve only to compare systems."""
    return sheet._replace(header=sheet.header[1:], rows=[row[1:] for row in sheet.rows], names=())


def sideways(sheet: Sheet) -> Sheet:
    """Rows as columns, for a long and narrow table that must lie across the page."""
    header, *rows = zip(sheet.header, *sheet.rows, strict=True)
    ruled = {(column - 1, row + 1): origin for (row, column), origin in sheet.ruled.items() if column}
    return sheet._replace(header=header, rows=rows, names=(), details=(), ruled=ruled)
