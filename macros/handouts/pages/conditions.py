"""The Menace conditions, as cards to cut out and as a table for other pages."""

from collections.abc import Iterable

from rules.core.sources import MENACE_POST
from rules.menace.conditions import CONDITIONS, DURATION_RULING, GLOSSARY, Reaction
from rules.menace.recovery import RALLY, Rally
from rules.paper.blocks import Blanks, Card, Cards, Note, Page, Table
from rules.paper.views import ruled


def _has_house_duration(name: str) -> bool:
    return name in ruled(DURATION_RULING)


def glossary(title: str, conditions: Iterable[str], notes: list[Note]) -> Table:
    names = {condition.title() for condition in conditions}
    rows = [row for row in GLOSSARY.sheet.rows if row[0] in names]
    cells = {(index, len(row) - 1): DURATION_RULING for index, row in enumerate(rows) if _has_house_duration(row[0])}
    return Table(
        GLOSSARY.sheet._replace(title=title, header=(*GLOSSARY.sheet.header[:-1], "Lasts"), rows=rows, ruled=cells),
        notes,
        [0],
    )


def _card(condition: Reaction) -> Card:
    name, effect = condition.title(), CONDITIONS[condition].effect
    lasts = Note("Lasts", f"{effect.duration}.", DURATION_RULING if _has_house_duration(name) else MENACE_POST)
    rally = Note("Rally:", f"{RALLY.band(Rally.RALLIED)} on {RALLY.pool} + Charisma bonus.", RALLY.sheet.origin)
    notes = [lasts, rally] if "rall" in f"{effect.text} {effect.duration}" else [lasts]
    return Card(name, effect.text, notes, Blanks({"Who": 3, "Since round": 2}), MENACE_POST.credit)


def page(title: str) -> Page:
    subtitle = "Cut along the dashes, and hand a card to whoever gives way to a Menace. The mildest comes first."
    return Page(title, subtitle, [], [Cards([_card(condition) for condition in CONDITIONS])])
