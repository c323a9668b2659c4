"""The Menace conditions, as cards to cut out and as a table for other pages."""

from collections.abc import Iterable

from macros.handouts.blocks import Blanks, Card, Cards, Note, Page, Table
from macros.handouts.views import ruled
from rules.core.sources import MENACE_POST
from rules.menace.conditions import CONDITIONS, DURATION_RULING, GLOSSARY, Reaction


def _has_house_duration(name: str) -> bool:
    return name in ruled(DURATION_RULING)


def glossary(title: str, conditions: Iterable[str], notes: list[Note]) -> Table:
    names = {condition.title() for condition in conditions}
    rows = [row for row in GLOSSARY.rows if row[0] in names]
    cells = [(index, len(row) - 1) for index, row in enumerate(rows) if _has_house_duration(row[0])]
    return Table(GLOSSARY._replace(title=title, header=(*GLOSSARY.header[:-1], "Lasts"), rows=rows), notes, cells)


def _card(condition: Reaction) -> Card:
    name, effect = condition.title(), CONDITIONS[condition].effect
    lasts = Note("Lasts", f"{effect.duration}.", DURATION_RULING if _has_house_duration(name) else MENACE_POST)
    return Card(name, effect.text, [lasts], [Blanks({"Who": 3, "Since round": 2})])


def page(title: str) -> Page:
    subtitle = "Cut along the dashes, and hand a card to whoever gives way to a Menace. The mildest comes first."
    return Page(title, subtitle, [], [Cards([_card(condition) for condition in CONDITIONS])])
