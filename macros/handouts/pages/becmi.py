"""The BECMI screen insert."""

from macros.handouts.pages import heroes
from macros.handouts.pages.classic import MORALE_NOTES, THROWS
from rules.becmi import morale, reaction
from rules.core.classic import ABILITIES
from rules.core.tables import Sheet
from rules.paper.blocks import Block, Columns, Note, Page, Table
from rules.paper.views import sideways, triggers


def _bonuses() -> Sheet:
    rows = [row[:2] for row in ABILITIES.sheet.rows]
    return sideways(Sheet("Ability and Charisma bonus", ABILITIES.sheet.origin, ("Score", "Bonus"), rows))


def page(title: str) -> Page:
    reaction_notes = [
        Note(
            f"Up to {reaction.MOST_ROLLS} rolls.",
            f"Charisma counts after the first, and the party’s conduct is worth up to ±{reaction.CONDUCT_LIMIT}.",
        ),
        Note(
            "Still undecided?",
            "They stay neutral if they ever were, or else attack or leave. Conduct counts on every roll.",
            reaction.LAST_ROLL_RULING,
        ),
    ]
    chase = Note("In a chase,", "a pass pursues and a failure gives up.")
    body: list[Block] = [
        Columns(
            [
                [Table(reaction.REACTION.sheet, reaction_notes), Table(_bonuses())],
                [Table(triggers(morale.TRIGGERS.sheet), [*MORALE_NOTES, chase])],
            ]
        ),
        heroes.effects(),
        heroes.score(),
    ]
    subtitle = "Monsters that fail a check run. As an option, heroes check too, and take a penalty instead."
    return Page(title, subtitle, THROWS, body)
