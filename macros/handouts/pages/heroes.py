"""The tables for PC morale, which the BECMI insert and the players' sheet share."""

from rules.becmi import heroes
from rules.paper.blocks import Columns, Note, Table


def _base_scores() -> Table:
    return Table(heroes.BASE_SCORES.sheet)


def _modifiers() -> Table:
    cap = Note("Level and temperament", f"together stop at {heroes.HIGHEST}.", heroes.CAP_RULING)
    return Table(heroes.MODIFIERS.sheet, [cap])


def _bonuses() -> Table:
    notes = [Note("Strong emotion", "may add more."), Note("A berserker", "never rolls or suffers.")]
    return Table(heroes.BONUSES.sheet._replace(title="Ability bonus"), notes)


def score() -> Columns:
    return Columns([[_base_scores()], [_modifiers()], [_bonuses()]], [13, 18, 14])


def effects() -> Table:
    stacking = Note(
        "Penalties",
        "lower ability scores. Different triggers stack, and the same one starts afresh.",
        heroes.STACKING_RULING,
    )
    return Table(heroes.EFFECTS.sheet, [stacking])
