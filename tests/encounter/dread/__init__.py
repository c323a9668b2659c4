"""A small seventh system, whole in one package: roll a d6 at or under their nerve."""

from fractions import Fraction
from typing import Annotated

from rules.core.choices import Choice
from rules.core.dice import Dice
from rules.core.inputs import Number
from rules.core.numbers import D6, Score
from rules.core.origins import Origin
from rules.core.procedures import procedure
from rules.core.results import Result
from rules.core.triggers import Watch, trigger

ZINE = Origin("rulebook", "A zine", "Zine")
FIFTH_DOWN = trigger("dread.fifth_down", Watch.SHARE_DOWN, "{share} of the side is down", share=Fraction(1, 5))


class Answer(Choice):
    YES = "yes", "They stay"
    NO = "no", "They go"


@procedure("dread.nerve", "Nerve", ZINE)
def nerve(dice: Dice, nerve: Annotated[int, Number("Nerve", 1, 6)] = 4) -> Result[Answer]:
    """Whether they stay."""
    return Result(Answer.YES if dice.check(D6, Score("Nerve", nerve)).passed else Answer.NO)


@procedure("dread.greeting", "Greeting", ZINE)
def greeting(dice: Dice) -> Result[Answer]:
    """Whether they will talk."""
    return nerve(dice, 3)
