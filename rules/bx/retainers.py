"""Hiring retainers, and their morale. The Cyclopedia differs only in what Charisma adds to an offer."""

from typing import Annotated

from rules.core.choices import Choice
from rules.core.classic import ABILITIES, NEVER_CHECKS, NEVER_FIGHTS, Morale, morale_check
from rules.core.dice import Dice
from rules.core.inputs import Braver, Charisma, Friendlier, Number, Switch
from rules.core.numbers import TWO_D6, Modifier, signed, situation
from rules.core.procedures import procedure
from rules.core.results import Result
from rules.core.sources import BX_RULES
from rules.core.tables import OPEN, Table

ILL_WILL = Modifier(-1, "An insulted applicant has spread the word")
EAGER = Modifier(+1, "Joined eagerly")


class Answer(Choice):
    INSULTED = "insulted", f"Refuses, insulted: later offers nearby are at {signed(ILL_WILL.value)}"
    REFUSES = "refuses", "Refuses"
    UNDECIDED = "undecided", "Wavers: roll again"
    ACCEPTS = "accepts", "Accepts"
    EAGER = "eager", f"Accepts eagerly, with {signed(EAGER.value)} morale"


HIRING = Table(
    "Hiring a retainer",
    BX_RULES,
    ("2d6", "Answer"),
    [
        (OPEN, 2, Answer.INSULTED),
        (3, 5, Answer.REFUSES),
        (6, 8, Answer.UNDECIDED),
        (9, 11, Answer.ACCEPTS),
        (12, OPEN, Answer.EAGER),
    ],
    pool=TWO_D6,
)


@procedure("Hiring a retainer", BX_RULES)
def hiring(
    dice: Dice,
    charisma: Charisma = 10,
    modifier: Friendlier = 0,
    *,
    ill_will: Annotated[bool, Switch(ILL_WILL)] = False,
    cyclopedia: Annotated[bool, Switch("Use the BECMI Charisma bonus")] = False,
) -> Result[Answer]:
    """How an applicant answers an offer of work."""
    row = ABILITIES.at(charisma)
    employer = Modifier(row.bonus if cyclopedia else row.bx_reaction, f"Charisma {charisma}")
    answer = dice.read(HIRING, employer, ILL_WILL.times(ill_will), situation(modifier), label="Offer")
    return Result(answer, cells=(ABILITIES.cell(charisma),))


@procedure("Retainer morale", BX_RULES)
def retainer_morale(
    dice: Dice,
    charisma: Annotated[int, Number("Employer's Charisma", 3, 18)] = 10,
    modifier: Braver = 0,
    *,
    eager: Annotated[bool, Switch(EAGER)] = False,
    morale: Annotated[int | None, Number("Morale", NEVER_FIGHTS, NEVER_CHECKS, hint="Overrides Charisma")] = None,
) -> Result[Morale]:
    """Whether a retainer stands by the employer."""
    score = morale or ABILITIES.at(charisma).retainer_morale + EAGER.times(eager).value
    result = morale_check(dice, score, modifier)
    says = "Stays in service" if result.outcome is Morale.HOLDS else "Runs, or quits"
    return result._replace(says=says, value=score, cells=(ABILITIES.cell(charisma),))
