"""First contact: one roll for hostility and one for morale."""

from typing import Annotated

from rules.core.choices import Choice
from rules.core.dice import Dice
from rules.core.inputs import MoraleRating, Pick, Switch
from rules.core.numbers import D6
from rules.core.procedures import procedure
from rules.core.results import Result
from rules.core.sources import HOSTILITY_POST
from rules.core.tables import Grid
from rules.core.wording import mid_sentence
from rules.hostility.deception import SECRET_RULING, Intelligence, deception
from rules.hostility.ratings import (
    ASSERTIVE,
    AVERAGE,
    GRID_RULING,
    HOSTILE,
    LIMIT_RULING,
    SIGN_RULING,
    Approach,
    Balance,
    Disposition,
    Footing,
    HostilityRating,
    roll_attitude,
    roll_nerve,
)
from rules.hostility.results import RESPONSES, Act

DispositionPick = Annotated[Disposition, Pick("They are", Disposition)]
BalancePick = Annotated[Balance, Pick("They think themselves", Balance)]


class Simple(Choice):
    ATTACK = "attack", "They attack"
    BARGAIN = "bargain", "They come forward to bargain"
    HOSTILE_RETREAT = "hostile_retreat", "They back off, hostile"
    PEACEFUL_RETREAT = "peaceful_retreat", "They back off peaceably"


SIMPLE = Grid(
    "The simple method",
    HOSTILITY_POST,
    ("Hostility roll", "Morale roll at or under", "Morale roll over"),
    ["At or under", "Over"],
    [(Simple.ATTACK, Simple.HOSTILE_RETREAT), (Simple.BARGAIN, Simple.PEACEFUL_RETREAT)],
    show=lambda outcome: outcome.label,
)


@procedure("Hostility: the simple method", HOSTILITY_POST, SIGN_RULING, LIMIT_RULING)
def simple(
    dice: Dice,
    hostility: HostilityRating = AVERAGE,
    morale: MoraleRating = AVERAGE,
    disposition: DispositionPick = Disposition.NORMAL,
    balance: BalancePick = Balance.EVEN,
    *,
    approach: Approach,
    footing: Footing,
) -> Result[Simple]:
    """Are they hostile, and do they have the nerve to act on it?"""
    peaceable = roll_attitude(dice, hostility, disposition, approach) not in HOSTILE
    timid = roll_nerve(dice, morale, balance, footing, menaced=approach.menacing) not in ASSERTIVE
    outcome, cell = SIMPLE.at(int(peaceable), int(timid))
    return Result(outcome, cells=(cell,))


@procedure("First contact", GRID_RULING, HOSTILITY_POST, SIGN_RULING, LIMIT_RULING, SECRET_RULING)
def contact(
    dice: Dice,
    hostility: HostilityRating = AVERAGE,
    morale: MoraleRating = AVERAGE,
    balance: BalancePick = Balance.EVEN,
    can_talk: Annotated[bool, Switch("The sides can talk")] = False,
    *,
    disposition: DispositionPick = Disposition.NORMAL,
    cornered: Annotated[bool, Switch("They are cornered or outrun")] = False,
    party_flees: Annotated[bool, Switch("The party flees")] = False,
    intelligence: Annotated[Intelligence, Pick("Intelligence", Intelligence)] = Intelligence.AVERAGE,
    can_pose: Annotated[bool, Switch("They could pass as friendly without talking")] = False,
    approach: Approach,
    footing: Footing,
) -> Result[Act]:
    """A whole meeting on the full table: attitude, nerve and any deceit."""
    attitude = roll_attitude(dice, hostility, disposition, approach)
    nerve = roll_nerve(dice, morale, balance, footing, menaced=approach.menacing)
    response, cell = RESPONSES.at(attitude.rank, nerve.rank)
    variants = [
        ("If the party flees", party_flees, response.chase),
        ("If cornered", cornered, response.cornered),
        ("If the sides can talk", can_talk, response.talking),
        ("Otherwise", True, response.first),
    ]
    act = next(act for _, applies, act in variants if applies and act)
    others = [f"{when}: {other.label}." for when, _, other in variants if other and other is not act]
    secret = ""
    if (can_talk or can_pose) and intelligence is not Intelligence.ANIMAL:
        if attitude in HOSTILE:
            secret = deception(dice, intelligence).secret
        else:
            dice.waive(D6)
            secret = "They have nothing to hide."
    return Result(
        act,
        f"{act.label}: {mid_sentence(act.detail).removesuffix('.')}",
        notes=(
            f"{attitude.label} and {nerve.label.lower()}, on Mettle's reconstructed table.",
            " ".join(others),
        ),
        cells=(cell,),
        secret=secret,
    )
