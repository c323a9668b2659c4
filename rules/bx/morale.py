"""The morale check, and when to make it."""

from fractions import Fraction
from typing import Annotated

from rules.core.classic import Morale, morale_check
from rules.core.dice import Dice
from rules.core.inputs import Braver, MoraleRating, Number
from rules.core.numbers import TWO_D6
from rules.core.procedures import procedure
from rules.core.results import Result
from rules.core.sources import BX_RULES
from rules.core.triggers import Occasion, Trigger, trigger_sheet

HALF = Fraction(1, 2)
PASSES_TO_THE_DEATH = 2


class Check(Trigger):
    FIRST_DEATH = "first_death", "The first of their side dies", Occasion.LOSSES
    HALF_DOWN = "half_down", "Half of their side is down", Occasion.LOSSES


TRIGGERS = trigger_sheet("When to check in B/X", BX_RULES, Check)


@procedure("B/X morale", BX_RULES)
def morale(
    dice: Dice,
    morale: MoraleRating,
    modifier: Braver = 0,
    *,
    passes: Annotated[int, Number("Checks already passed", 0, PASSES_TO_THE_DEATH)] = 0,
) -> Result[Morale]:
    """Whether monsters keep fighting."""
    if passes >= PASSES_TO_THE_DEATH:
        dice.waive(TWO_D6)
        return Result(Morale.HOLDS, "They fight to the death", notes=(f"After {passes} passes there is no roll.",))
    result = morale_check(dice, morale, modifier)
    if result.outcome is Morale.HOLDS and passes + 1 == PASSES_TO_THE_DEATH:
        return result._replace(says="They fight to the death")
    return result
