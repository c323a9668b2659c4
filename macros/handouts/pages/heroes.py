"""The tables for PC morale, which the BECMI insert and the players' sheet share."""

from macros.handouts.blocks import Columns, Note, Table
from macros.handouts.views import ruled
from rules.becmi import heroes
from rules.becmi.morale import Check


def _base_scores() -> Table:
    table = heroes.BASE_SCORES
    filled_in = ruled(heroes.LEVEL_RULING)
    cells = [(row, 0) for row, (low, _) in enumerate(table.bands.bounds) if filled_in.startswith(f"Level {low} ")]
    return Table(table.sheet, house_cells=cells)


def _modifiers() -> Table:
    cap = Note("Level and temperament", f"together stop at {heroes.HIGHEST}.", heroes.CAP_RULING)
    return Table(heroes.MODIFIERS, [cap])


def _bonuses() -> Table:
    notes = [Note("Strong emotion", "may add more."), Note("A berserker", "never rolls or suffers.")]
    return Table(heroes.BONUSES._replace(title="Ability bonus"), notes)


def score() -> Columns:
    return Columns([[_base_scores()], [_modifiers()], [_bonuses()]], [13, 18, 14])


def effects() -> Table:
    stacking = Note(
        "Penalties",
        "lower ability scores. Different triggers stack, and the same one starts afresh.",
        heroes.STACKING_RULING,
    )
    magic_duration = heroes.PC_CHECKS.index(Check.MAGIC), heroes.EFFECTS.header.index("Lasts")
    return Table(heroes.EFFECTS, [stacking], [magic_duration])
