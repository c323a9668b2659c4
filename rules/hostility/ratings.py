"""The two ratings, what modifies each, and the roll against each."""

from typing import Annotated, NamedTuple

from rules.core.choices import Choice, Factor
from rules.core.dice import Dice
from rules.core.inputs import Number, Switch
from rules.core.numbers import TWO_D6, Modifier, Score, held_within, signed, situation
from rules.core.sources import HOSTILITY_POST
from rules.core.tables import OPEN, Sheet, Table, modifier_sheet

AVERAGE = 7
SITUATION_LIMIT = 2
LEADER_BONUS = 1

HostilityRating = Annotated[int, Number("Hostility", 2, 12)]


class Ratings(NamedTuple):
    hostility: int
    morale: int


EXAMPLES = {
    "Kobold": Ratings(8, 6),
    "Hobgoblin": Ratings(9, 8),
    "Dwarf": Ratings(5, 8),
    "Wolf": Ratings(7, 9),
    "Hill giant": Ratings(8, 6),
}
CREATURES = Sheet(
    "Sample ratings",
    HOSTILITY_POST,
    ("Creature", "Hostility", "Morale"),
    [(name, *map(str, ratings)) for name, ratings in EXAMPLES.items()],
)


class Disposition(Factor):
    POOR = "poor", "Ill disposed", -3
    NORMAL = "normal", "Normal", 0
    GOOD = "good", "Well disposed", +3


class Balance(Factor):
    OUTCLASSED = "outclassed", "Outclassed", -3
    EVEN = "even", "Even", 0
    OUTCLASSING = "outclassing", "Outclassing", +3


FOOD = Modifier(+2, "Food for a hungry animal")
UNEASY = Modifier(-1, "Uneasy allies")
MENACED_ROLL = Modifier(-2, "The party is menacing")
MENACED_RATING = Modifier(-1, MENACED_ROLL.reason)
OUTFLANKED = Modifier(-2, "Outflanked")

HOSTILITY_MODIFIERS = modifier_sheet(
    "Hostility modifiers",
    HOSTILITY_POST,
    "On the roll",
    [Disposition.POOR, Disposition.GOOD, FOOD, UNEASY, MENACED_ROLL],
)
MORALE_MODIFIERS = modifier_sheet(
    "Morale modifiers",
    HOSTILITY_POST,
    "On the rating",
    [Balance.OUTCLASSED, Balance.OUTCLASSING, MENACED_RATING, OUTFLANKED],
)

SIGN_RULING = HOSTILITY_POST.derived(
    "Where hostility and morale modifiers go",
    gap="The post lists morale modifiers under the roll, and puts Charisma on the hostility rating.",
    choice="Every hostility modifier goes on the roll, and every morale modifier on the rating.",
    reason="Otherwise being outclassed would make monsters braver, and charm would make them angrier.",
)
LIMIT_RULING = HOSTILITY_POST.house(
    "The limit on situational modifiers",
    gap="The post gives a range for situational bonuses, and no figure for a leader's.",
    choice=f"Their total for each roll is held to ±{SITUATION_LIMIT}. Disposition, the balance of strength, "
    f"Charisma and a leader's bonus ({signed(LEADER_BONUS)} unless you say otherwise) stand outside it.",
    reason="The post lists those apart from the situational ones.",
)
GRID_RULING = HOSTILITY_POST.house(
    "The full hostility table",
    gap="The post's full table was a picture, now lost. Only its list of results survives.",
    choice="The grid and its bands are Mettle's reconstruction, not the author's table.",
    reason="It uses every result in the list, and never contradicts the simple method.",
)


class Approach(NamedTuple):
    """What sways the hostility roll."""

    food: Annotated[bool, Switch(FOOD)] = False
    uneasy: Annotated[bool, Switch(UNEASY)] = False
    menacing: Annotated[bool, Switch(MENACED_ROLL.reason)] = False
    hostility_modifier: Annotated[int, Number("Other hostility modifier", -20, 20, hint="Plus is friendlier")] = 0
    charisma_bonus: Annotated[int, Number("Speaker's Charisma bonus", -5, 5)] = 0
    similar_species: Annotated[bool, Switch("The speaker is of a similar species")] = True
    compatible_alignment: Annotated[bool, Switch("Their alignments are compatible")] = True


class Footing(NamedTuple):
    """What sways the morale rating."""

    outflanked: Annotated[bool, Switch(OUTFLANKED)] = False
    morale_modifier: Annotated[int, Number("Other morale modifier", -20, 20, hint="Plus is braver")] = 0
    leader_bonus: Annotated[int, Number("Their leader's bonus", 0, 5)] = 0
    leader_charisma: Annotated[int, Number("Their leader's Charisma bonus", -5, 5)] = 0
    leader_similar: Annotated[bool, Switch("Their leader is of a similar species")] = True


class Attitude(Choice):
    MORTAL_FOE = "mortal_foe", "Mortal foe"
    HOSTILE = "hostile", "Hostile"
    NEUTRAL = "neutral", "Neutral"
    FRIENDLY = "friendly", "Friendly"


class Nerve(Choice):
    BOLD = "bold", "Bold"
    STEADY = "steady", "Steady"
    WARY = "wary", "Wary"
    COWED = "cowed", "Cowed"


HOSTILE = (Attitude.MORTAL_FOE, Attitude.HOSTILE)
ASSERTIVE = (Nerve.BOLD, Nerve.STEADY)

ATTITUDES = Table(
    "Attitude",
    GRID_RULING,
    ("Hostility roll minus rating", "Attitude"),
    [
        (OPEN, -4, Attitude.MORTAL_FOE),
        (-3, 0, Attitude.HOSTILE),
        (1, 2, Attitude.NEUTRAL),
        (3, OPEN, Attitude.FRIENDLY),
    ],
)
NERVES = Table(
    "Nerve",
    GRID_RULING,
    ("Morale roll minus rating", "Nerve"),
    [(OPEN, -4, Nerve.BOLD), (-3, 0, Nerve.STEADY), (1, 3, Nerve.WARY), (4, OPEN, Nerve.COWED)],
)


def roll_attitude(dice: Dice, hostility: int, disposition: Disposition, approach: Approach) -> Attitude:
    charms = approach.similar_species and approach.compatible_alignment
    situational = held_within(
        SITUATION_LIMIT,
        FOOD.times(approach.food),
        UNEASY.times(approach.uneasy),
        MENACED_ROLL.times(approach.menacing),
        situation(approach.hostility_modifier),
    )
    charisma = Modifier(approach.charisma_bonus, "Charisma").times(charms)
    return dice.against(TWO_D6, Score("Hostility", hostility), ATTITUDES, disposition.modifier, *situational, charisma)


def roll_nerve(dice: Dice, morale: int, balance: Balance, footing: Footing, *, menaced: bool) -> Nerve:
    situational = held_within(
        SITUATION_LIMIT,
        MENACED_RATING.times(menaced),
        OUTFLANKED.times(footing.outflanked),
        situation(footing.morale_modifier),
    )
    rating = Score("Morale", morale).plus(
        balance.modifier,
        *situational,
        Modifier(footing.leader_bonus, "Leader"),
        Modifier(footing.leader_charisma, "Leader's Charisma").times(footing.leader_similar),
    )
    return dice.against(TWO_D6, rating, NERVES, passes=lambda nerve: nerve in ASSERTIVE)
