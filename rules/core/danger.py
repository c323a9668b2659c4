"""Weighing one side against another. The tests are OD&D's, and an edition may lend them to any system."""

from collections.abc import Iterable, Iterator

from rules.core.hit_dice import HitDice
from rules.core.triggers import Trigger, Watch

WEIGHED = (Watch.OUTMATCHED, Watch.SWAMPED)


def foes_needed(triggers: Iterable[Trigger], heads: int, each: HitDice, foe: HitDice) -> Iterator[tuple[int, Trigger]]:
    """The fewest foes that set off each of the triggers that foes of this strength could."""
    for trigger in triggers:
        if trigger.watch is Watch.SWAMPED:
            yield int(heads * each.dice) + 1, trigger
        elif trigger.watch is Watch.OUTMATCHED and foe.dice > each.dice:
            yield heads, trigger


def frightening(triggers: Iterable[Trigger], heads: int, each: HitDice, foes: int, foe: HitDice) -> Trigger | None:
    """The last of the triggers that holds."""
    holding = [trigger for needed, trigger in foes_needed(triggers, heads, each, foe) if foes >= needed]
    return holding[-1] if holding and heads else None
