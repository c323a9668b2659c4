"""Monster morale on the Cyclopedia's eight triggers."""

from fractions import Fraction
from typing import Annotated

from rules.core.choices import Choice
from rules.core.classic import Morale, morale_check
from rules.core.dice import Dice
from rules.core.errors import RuleError
from rules.core.inputs import MOST_HIT_POINTS, Braver, MoraleRating, Number, Pick
from rules.core.procedures import procedure
from rules.core.results import Result
from rules.core.sources import BECMI_POST, CYCLOPEDIA
from rules.core.triggers import Occasion, Trigger, trigger_sheet

CHASE_ROUNDS = 5
QUARTER = Fraction(1, 4)
HALF = Fraction(1, 2)


class Check(Trigger):
    EVASION = "evasion", "Their quarry starts to run", Occasion.CHASE
    CHASE = "chase", f"Every {CHASE_ROUNDS} rounds of a chase", Occasion.CHASE
    FIRST_HIT = "first_hit", "First wounded", Occasion.WOUNDS
    QUARTER_HP = "quarter_hp", "Down to a quarter of starting hit points", Occasion.WOUNDS
    FIRST_DEATH = "first_death", "The first death on either side", Occasion.LOSSES
    HALF_DOWN = "half_down", "Half of the side cannot act", Occasion.LOSSES
    DESPAIR = "despair", "A weapon master causes Despair", Occasion.SHOCK
    MAGIC = "magic", "A spell or item calls for a check", Occasion.SHOCK


TRIGGERS = trigger_sheet("When to check in BECMI", CYCLOPEDIA, Check)

PURSUIT = {
    (Check.EVASION, Morale.HOLDS): "They give chase",
    (Check.EVASION, Morale.BREAKS): "They let the quarry go",
    (Check.CHASE, Morale.HOLDS): "They keep up the chase",
    (Check.CHASE, Morale.BREAKS): "They give up the chase",
}


@procedure("BECMI monster morale", CYCLOPEDIA)
def morale(
    dice: Dice,
    morale: MoraleRating,
    trigger: Annotated[Check, Pick("Trigger", Check)] = Check.FIRST_DEATH,
    modifier: Braver = 0,
) -> Result[Morale]:
    """Whether monsters keep fighting, or keep chasing."""
    result = morale_check(dice, morale, modifier)
    return result._replace(says=PURSUIT.get((trigger, result.outcome), ""), cells=(TRIGGERS.cell(trigger),))


WOUND_RULING = BECMI_POST.derived(
    "Wound triggers",
    gap="The list does not say how to round a quarter, or what one heavy blow does.",
    choice="There is no rounding, and the quarter is of the hit points at the start of the fight. "
    "One blow can call for both checks, the first wound first.",
    reason="Each trigger is listed on its own, and neither excuses the other.",
)


def wound_checks(starting: int, before: int, after: int) -> list[Check]:
    """The checks that a blow calls for, in order. There are none for the fallen."""
    if after <= 0 or after >= before:
        return []
    first = [Check.FIRST_HIT] if before >= starting else []
    return [*first, Check.QUARTER_HP] if after <= starting * QUARTER < before else first


class Blow(Choice):
    NO_CHECK = "no_check", "No check"
    ONE_CHECK = "one_check", "One check"
    TWO_CHECKS = "two_checks", "Two checks"


def blow_result(checks: list[Check], *notes: str) -> Result[Blow]:
    lines = (*(f"{check.label}." for check in checks), *notes)
    return Result(list(Blow)[len(checks)], notes=lines, cells=tuple(map(TRIGGERS.cell, checks)))


StartingHitPoints = Annotated[int, Number("Starting hit points", 1, MOST_HIT_POINTS, start=20)]


@procedure("Does this blow call for a check?", CYCLOPEDIA, WOUND_RULING)
def wound(
    hit_points: StartingHitPoints,
    damage: Annotated[int, Number("This blow", 0, MOST_HIT_POINTS, start=6)],
    lost: Annotated[int, Number("Already lost", 0, MOST_HIT_POINTS)] = 0,
) -> Result[Blow]:
    """Which of the two wound triggers a blow sets off."""
    if lost >= hit_points:
        raise RuleError(f"must be less than the {hit_points} starting hit points, not {lost}", "lost")
    left = hit_points - lost - damage
    state = f"{left} of {hit_points} hit points left." if left > 0 else "The blow fells it."
    return blow_result(wound_checks(hit_points, hit_points - lost, left), state)
