"""The tables for PC morale, which the BECMI insert and the players' sheet share."""

from macros.handouts.blocks import Columns, Note, Table
from rules.becmi import heroes


def _base_scores() -> Table:
    table = heroes.BASE_SCORES
    return Table(table.sheet, house_cells=list(table.sheet.ruled))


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
    return Table(heroes.EFFECTS.sheet, [stacking], list(heroes.EFFECTS.sheet.ruled))
