"""Reaction to a speaker: the table, its leanings, castles and sworn enemies."""

from typing import Annotated

from rules.adnd.charisma import CHARISMA
from rules.core.choices import Choice
from rules.core.dice import Dice
from rules.core.inputs import Charisma, Number, Pick
from rules.core.numbers import D100, Modifier, situation
from rules.core.procedures import procedure
from rules.core.results import Result, Sequel
from rules.core.settings import setting
from rules.core.sources import ADND_POST, DUNGEON_MASTERS_GUIDE
from rules.core.tables import OPEN, Listing, Table, glossary

LEANING_CHANCE = setting("adnd.leaning_chance", 55, "The chance of following a leaning")
SOFTER_FROM = setting("adnd.softer_from", 76, "The roll that softens a sworn enemy")

Friendlier = Annotated[int, Number("Modifier", -200, 200, hint="Plus is friendlier", step=5)]


class Reaction(Choice):
    VIOLENTLY_HOSTILE = "violently_hostile", "They attack at once"
    HOSTILE = "hostile", "They are hostile"
    UNCERTAIN_NEGATIVE = "uncertain_negative", "They are unsure, and lean against you"
    NEUTRAL = "neutral", "They are neutral"
    UNCERTAIN_POSITIVE = "uncertain_positive", "They are unsure, and lean your way"
    FRIENDLY = "friendly", "They are friendly"
    ENTHUSIASTIC = "enthusiastic", "They welcome you warmly"


REACTION = Table(
    "adnd.reaction",
    "AD&D reaction",
    DUNGEON_MASTERS_GUIDE,
    ("d100", "Reaction"),
    [
        (OPEN, 5, Reaction.VIOLENTLY_HOSTILE),
        (6, 25, Reaction.HOSTILE),
        (26, 45, Reaction.UNCERTAIN_NEGATIVE),
        (46, 55, Reaction.NEUTRAL),
        (56, 75, Reaction.UNCERTAIN_POSITIVE),
        (76, 95, Reaction.FRIENDLY),
        (96, OPEN, Reaction.ENTHUSIASTIC),
    ],
    pool=D100,
)


class Stance(Choice):
    NEGATIVE = "negative", "They turn against you"
    NEUTRAL = "neutral", "They stay neutral"
    POSITIVE = "positive", "They warm to you"


LEANINGS = {Reaction.UNCERTAIN_NEGATIVE: Stance.NEGATIVE, Reaction.UNCERTAIN_POSITIVE: Stance.POSITIVE}

LEANING_RULING = ADND_POST.derived(
    "Settling a leaning",
    key="adnd.settling_a_leaning",
    gap="The table gives a percentage for an uncertain reaction, and no way to use it.",
    choice=f"Roll a second d100: {LEANING_CHANCE} or less follows the leaning, and anything more is neutral.",
    reason="This gives the shares of negative, neutral and positive reactions that the post quotes.",
)

LEANING = Table(
    "adnd.leaning",
    "Settling a leaning",
    LEANING_RULING,
    ("d100", "An uncertain creature"),
    [(1, LEANING_CHANCE, True), (LEANING_CHANCE + 1, 100, False)],
    pool=D100,
    show=lambda follows: ("Follows its leaning" if follows else "Stays neutral",),
)


def _adjustments(charisma: int, modifier: int) -> tuple[Modifier, Modifier]:
    return Modifier(CHARISMA.at(charisma).reaction, f"Charisma {charisma}"), situation(modifier)


@procedure("adnd.reaction", "AD&D reaction", DUNGEON_MASTERS_GUIDE, ADND_POST)
def reaction(dice: Dice, charisma: Charisma = 10, modifier: Friendlier = 0) -> Result[Reaction]:
    """How a creature takes to whoever is speaking."""
    outcome = dice.read(REACTION, *_adjustments(charisma, modifier), label="Reaction")
    settle = (
        (Sequel("Settle the leaning", "adnd.leaning", {"toward": LEANINGS[outcome]}),) if outcome in LEANINGS else ()
    )
    return Result(outcome, cells=(CHARISMA.cell(charisma),), sequels=settle)


@procedure("adnd.leaning", "Settle a leaning", LEANING_RULING)
def leaning(
    dice: Dice, toward: Annotated[Stance, Pick("If they follow the leaning", LEANINGS.values())] = Stance.NEGATIVE
) -> Result[Stance]:
    """Which way an uncertain creature comes down."""
    return Result(toward if dice.read(LEANING, label="Leaning") else Stance.NEUTRAL)


@procedure("adnd.settled_reaction", "Reaction with the leaning settled", LEANING_RULING)
def settled_reaction(dice: Dice, charisma: Charisma = 10, modifier: Friendlier = 0) -> Result[Stance]:
    """A reaction and, if it is uncertain, the roll that settles it."""
    first = reaction(dice, charisma, modifier).outcome
    if first in LEANINGS:
        return leaning(dice, LEANINGS[first])
    if first is Reaction.NEUTRAL:
        return Result(Stance.NEUTRAL)
    return Result(Stance.NEGATIVE if first.rank < Reaction.NEUTRAL.rank else Stance.POSITIVE, first.label)


class Welcome(Choice):
    NEGATIVE = (
        "negative",
        "A false welcome",
        "The hosts ply the party with drink, rob them and hold them to ransom.",
    )
    NEUTRAL = (
        "neutral",
        "A challenge at the gate",
        "No one enters without a joust or some other bloodless bout.",
    )
    FRIENDLY = "friendly", "A feast", "The gates open and the party are honoured guests."


WELCOMES = glossary("adnd.castle", "Castle welcomes", ADND_POST, ("Welcome", "What happens"), Welcome)

CASTLE_RULING = ADND_POST.derived(
    "Uncertain castles",
    key="adnd.uncertain_castles",
    gap="A castle has three responses, and the reaction table has more rows than that.",
    choice="Settle any leaning first, then read the result as negative, neutral or friendly.",
    reason="The post sorts reactions into the same three kinds.",
)


@procedure("adnd.castle", "Castle reaction", ADND_POST, CASTLE_RULING)
def castle(dice: Dice, charisma: Charisma = 10, modifier: Friendlier = 0) -> Result[Welcome]:
    """How a stronghold receives travellers."""
    welcome = list(Welcome)[settled_reaction(dice, charisma, modifier).outcome.rank]
    return Result(welcome, cells=(WELCOMES.cell(welcome),))


class Enmity(Choice):
    HOSTILE = "hostile", "They are hostile"
    SOFTER = "softer", "Hostile, but not out for blood"


SOFTER_OUTCOMES = (
    "They overrate the party and keep away.",
    "They order the party off their land.",
    "They name a steep toll.",
    "They fight to take prisoners for ransom.",
)
SOFTER = Listing("adnd.softer", "Softer enemies", ADND_POST, ("Pick one",), {each: (each,) for each in SOFTER_OUTCOMES})

SWORN_RULING = ADND_POST.house(
    "Sworn enemies",
    key="adnd.sworn_enemies",
    gap="The post softens an enemy on a very high roll, and gives no number.",
    choice=f"The softer outcomes are on offer at {SOFTER_FROM} or more.",
    reason="That is where anyone else would turn friendly.",
)

SWORN = Table(
    "adnd.sworn_enemy",
    "Sworn enemies",
    SWORN_RULING,
    ("d100", "Reaction"),
    [(OPEN, SOFTER_FROM - 1, Enmity.HOSTILE), (SOFTER_FROM, OPEN, Enmity.SOFTER)],
    pool=D100,
)


@procedure("adnd.sworn_enemy", "Sworn enemies", ADND_POST, SWORN_RULING)
def sworn_enemy(dice: Dice, charisma: Charisma = 10, modifier: Friendlier = 0) -> Result[Enmity]:
    """How a foe that can never be friendly shows its hostility."""
    outcome = dice.read(SWORN, *_adjustments(charisma, modifier), label="Reaction")
    return Result(outcome, notes=("Pick one:", *SOFTER_OUTCOMES) if outcome is Enmity.SOFTER else ())
