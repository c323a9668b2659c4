"""Testing a follower's loyalty."""

from typing import Annotated

from rules.adnd.morale import BASE, MOST_SCORE
from rules.core.choices import Choice
from rules.core.dice import Dice
from rules.core.inputs import Number, Pick
from rules.core.numbers import D100, Score, situation
from rules.core.procedures import procedure
from rules.core.results import Result
from rules.core.sources import DUNGEON_MASTERS_GUIDE
from rules.core.tables import Sheet


class Conduct(Choice):
    LOYAL = "loyal", "Stays true"
    COOPERATES = "cooperates", "Takes the bribe"
    TESTIFIES = "testifies", "Agrees to testify"
    STEALS = "steals", "Steals"
    DESERTS = "deserts", "Deserts"
    REFUSES = "refuses", "Refuses"
    RUNS = "runs", "Runs"
    SURRENDERS = "surrenders", "Surrenders"


class Temptation(Choice):
    def __init__(self, key: str, label: str = "", failure: Conduct = Conduct.LOYAL) -> None:
        super().__init__(key, label)
        self.failure = failure

    BRIBE = "bribe", "Offered a bribe", Conduct.COOPERATES
    TESTIFY = "testify", "Told to testify against the liege", Conduct.TESTIFIES
    THEFT = "theft", "Given a chance to steal", Conduct.STEALS
    ABANDONED = "abandoned", "Left alone in danger, or abandoned", Conduct.DESERTS
    ORDERED = (
        "ordered",
        "Ordered into danger, heroics, a rescue, or to use up their own magic",
        Conduct.REFUSES,
    )
    COMBAT = "combat", "Fighting a dangerous foe, or the liege is down", Conduct.RUNS
    TERMS = "terms", "Offered terms, or surrounded by a superior foe", Conduct.SURRENDERS


CHECKS = Sheet(
    "Loyalty checks",
    DUNGEON_MASTERS_GUIDE,
    ("Check when", "On a failure"),
    [(temptation.label, temptation.failure.label) for temptation in Temptation],
)


@procedure("Loyalty check", DUNGEON_MASTERS_GUIDE)
def loyalty_check(
    dice: Dice,
    score: Annotated[int, Number("Loyalty score", -200, MOST_SCORE, start=BASE, step=5)],
    occasion: Annotated[Temptation, Pick("Occasion", Temptation)] = Temptation.BRIBE,
    modifier: Annotated[int, Number("Modifier", -200, 200, hint="On the score: plus is steadier", step=5)] = 0,
) -> Result[Conduct]:
    """Whether a follower stands by the liege."""
    true = dice.check(D100, Score("Loyalty", score).plus(situation(modifier))).passed
    return Result(Conduct.LOYAL if true else occasion.failure, cells=(CHECKS.cell(occasion),))
