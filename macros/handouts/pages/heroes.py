"""The tables for PC morale, which the BECMI insert and the players' sheet share."""

from macros.handouts.blocks import Note, Table
from macros.handouts.views import ruled
from rules.becmi import heroes


def base_scores() -> Table:
    table = heroes.BASE_SCORES
    filled_in = ruled(heroes.LEVEL_RULING)
    cells = [(row, 0) for row, (low, _) in enumerate(table.bands.bounds) if filled_in.startswith(f"Level {low} ")]
    return Table(table.sheet, [Note("The gap.", filled_in, heroes.LEVEL_RULING)], cells)


def modifiers() -> Table:
    cap = Note("Level and temperament", f"together stop at {heroes.HIGHEST}.", heroes.CAP_RULING)
    return Table(heroes.MODIFIERS, [cap])


def bonuses() -> Table:
    notes = [Note("Strong emotion", "may add more."), Note("A berserker", "never rolls or suffers.")]
    return Table(heroes.BONUSES._replace(title="Ability bonus"), notes)


def effects() -> Table:
    stacking = Note(
        "Penalties",
        "lower ability scores. Different triggers stack, and the same one starts afresh.",
        heroes.STACKING_RULING,
    )
    return Table(heroes.EFFECTS, [stacking])
