"""Calidar's demons: what harms them, and how plain iron can drive one off."""

from typing import Annotated

from rules.becmi.morale import QUARTER, Blow, StartingHitPoints, blow_result, wound_checks
from rules.core.choices import Choice, Factor
from rules.core.classic import NEVER_CHECKS
from rules.core.dice import Dice
from rules.core.inputs import MOST_HIT_POINTS, Number, Pick, Switch
from rules.core.numbers import TWO_D6, Modifier, Score, signed
from rules.core.procedures import procedure
from rules.core.results import Result
from rules.core.sources import DEMON_POST
from rules.core.tables import Sheet


class Rank(Factor):
    """`points` is the weapon bonus that it takes to harm one."""

    WRETCH = "wretch", "Wretch", +1
    RASCAL = "rascal", "Rascal", +2
    ARCHFIEND = "archfiend", "Archfiend", +3


NEEDS_EMPOWERMENT = Rank.ARCHFIEND
_BESIDES = {Rank.WRETCH: ", or any spell", NEEDS_EMPOWERMENT: ", and divine empowerment"}

IMMUNITIES = Sheet(
    "What harms a demon",
    DEMON_POST,
    ("Rank", "Weapon needed"),
    [(r.label, signed(r.points) + _BESIDES.get(r, "")) for r in Rank],
)

RANK_RULING = DEMON_POST.derived(
    "A demon's rank",
    gap="The hit dice that the post gives for the three ranks leave gaps.",
    choice="You pick the rank by name.",
    reason="Rank is a demon's place among its kind, and the hit dice only describe it.",
)
EMPOWERMENT_RULING = DEMON_POST.derived(
    "Iron against an archfiend",
    gap="The post does not say outright whether iron pains an archfiend in the hands of just anyone.",
    choice="It pains one only when the attackers are empowered.",
    reason="The post offers its loophole to empowered mortals who lack the magic.",
)


class Harm(Choice):
    HARMED = "harmed", "The weapon wounds it"
    PAINED = "pained", "It hurts, but does no damage", "Add the blow to the demon's pain."
    IMMUNE = "immune", "It feels nothing"


@procedure("Can it be harmed?", DEMON_POST, RANK_RULING, EMPOWERMENT_RULING)
def demon_immunity(
    rank: Annotated[Rank, Pick("Rank", Rank)] = Rank.RASCAL,
    weapon_bonus: Annotated[int, Number("Weapon bonus", 0, 10)] = 0,
    iron: Annotated[bool, Switch("The weapon is iron")] = True,
    empowered: Annotated[bool, Switch("Empowered by a god or an artifact")] = False,
) -> Result[Harm]:
    """What a weapon does to a demon."""
    if rank is NEEDS_EMPOWERMENT and not empowered:
        harm = Harm.IMMUNE
    elif weapon_bonus >= rank.points:
        harm = Harm.HARMED
    else:
        harm = Harm.PAINED if iron else Harm.IMMUNE
    return Result(harm, cells=(IMMUNITIES.cell(rank),))


STARTING_MORALE = NEVER_CHECKS
GOAL = Modifier(-1, "Goals won")
SETBACK = Modifier(+1, "Setbacks")

DRIVING_OFF_RULING = DEMON_POST.house(
    "Driving off a demon",
    gap="The post describes pain and planned goals, and gives no numbers for either.",
    choice="Iron damage fills a pool of pain that sets off the two wound checks and never kills. Each goal is "
    f"{signed(GOAL.value)} unless you say otherwise, and each setback {signed(SETBACK.value)}, never above "
    f"{STARTING_MORALE}. These escape the usual limit on modifiers. Every change calls for a check.",
    reason="It reuses the Cyclopedia's triggers, as the post asks, and makes each goal felt at once.",
)


def hit_points_after(hit_points: int, pain: int) -> int:
    """Pain counts like damage, except that it never fells."""
    return max(1, hit_points - pain)


@procedure("Iron pain", DRIVING_OFF_RULING)
def iron_pain(
    hit_points: StartingHitPoints,
    damage: Annotated[int, Number("This blow", 0, MOST_HIT_POINTS, start=6)],
    pain: Annotated[int, Number("Pain so far", 0, MOST_HIT_POINTS)] = 0,
) -> Result[Blow]:
    """Whether a blow of plain iron makes a demon check."""
    # Counted in quarter points, so that the last one left is within a quarter of even the smallest pool.
    pool = hit_points * QUARTER.denominator
    before, after = (hit_points_after(pool, felt * QUARTER.denominator) for felt in (pain, pain + damage))
    result = blow_result(wound_checks(pool, before, after), f"Its pain is now {pain + damage}.")
    return result._replace(value=pain + damage)


class Resolve(Choice):
    HOLDS = "holds", "The demon fights on"
    FLEES = (
        "flees",
        "The demon flees",
        "The battle is over. If it is an archfiend, its servants break free and its rivals turn on it.",
    )


def morale_after(morale: int, change: int) -> int:
    return min(STARTING_MORALE, morale + change)


def resolve(dice: Dice, score: Score) -> Result[Resolve]:
    return Result(Resolve.HOLDS if dice.check(TWO_D6, score).passed else Resolve.FLEES)


@procedure("Driving off a demon", DRIVING_OFF_RULING)
def demon_morale(
    dice: Dice,
    goals: Annotated[int, Number("Goals won", 0, 100, hint="Count a great one as more")] = 1,
    setbacks: Annotated[int, Number("Setbacks", 0, 100)] = 0,
) -> Result[Resolve]:
    """Whether a demon stays, after the party's successes and failures."""
    score = Score("Morale", STARTING_MORALE).plus(GOAL.times(goals), SETBACK.times(setbacks))
    score = score.plus(Modifier(morale_after(score.total, 0) - score.total, f"Held to {STARTING_MORALE}"))
    return resolve(dice, score)
