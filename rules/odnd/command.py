"""Giving orders in a melee, and what hirelings do without them."""

from typing import Annotated

from rules.core.choices import Choice, Factor
from rules.core.dice import Dice
from rules.core.inputs import MOST_CREATURES, MOST_FEET, Charisma, Number, Pick, Switch, tally
from rules.core.numbers import D6, Modifier, Pool, counted, plain, signed
from rules.core.procedures import procedure
from rules.core.results import Result
from rules.core.sources import MEN_AND_MAGIC, ODND_POST
from rules.core.tables import Sheet, Table
from rules.odnd.reaction import CHARISMA
from rules.odnd.situations import Situation, succeeds

INCHES_PER_POINT = 1
MELEE_DIVISOR = 2
FEET_PER_BONUS = 10
HEIGHT = Modifier(+1, f"Each {FEET_PER_BONUS} feet above the fray")
STANDARD = Modifier(+1, "Battle standard")


class Rank(Factor):
    COMMANDER = "commander", "Commander", 0
    LIEUTENANT = "lieutenant", "Lieutenant", -1
    SERGEANT = "sergeant", "Sergeant", -2


RANGE_RULING = ODND_POST.derived(
    "Command range",
    gap="The post gives no order for its adjustments, and no range for sergeants.",
    choice="Halve for melee first, keeping half inches, then add height and a standard. A relay starts from the "
    f"commander's Charisma ({signed(Rank.LIEUTENANT.points)} for a lieutenant, {signed(Rank.SERGEANT.points)} for "
    "a sergeant) and adjusts for their own position.",
    reason="Melee muffles the voice, while height and a standard help the eye. Each relay loses the same again.",
)

RANGES = Sheet(
    "Command range, in order",
    RANGE_RULING,
    ("Step", "Inches"),
    [
        ("Each point of the commander's Charisma", str(INCHES_PER_POINT)),
        *((f"Relayed by a {rank.label.lower()}", signed(rank.points)) for rank in Rank if rank.points),
        ("The speaker is in melee", f"÷{MELEE_DIVISOR}"),
        *((each.reason, signed(each.value)) for each in (HEIGHT, STANDARD)),
    ],
)


class Reach(Choice):
    IN_RANGE = "in_range", "The order carries"
    OUT_OF_RANGE = "out_of_range", "They are out of earshot"


@procedure("Command range", ODND_POST, RANGE_RULING)
def command_range(
    charisma: Charisma = 10,
    rank: Annotated[Rank, Pick("Who shouts", Rank)] = Rank.COMMANDER,
    in_melee: Annotated[bool, Switch("The speaker is in melee")] = False,
    *,
    height: Annotated[int, Number("Feet above the fray", 0, MOST_FEET, step=FEET_PER_BONUS)] = 0,
    standard: Annotated[bool, Switch(STANDARD)] = False,
    distance: Annotated[int | None, Number("Inches to the troops", 0, MOST_FEET)] = None,
) -> Result[Reach]:
    """How far an order carries, in table inches."""
    voice = (charisma * INCHES_PER_POINT + rank.points) / (MELEE_DIVISOR if in_melee else 1)
    sight = HEIGHT.times(height // FEET_PER_BONUS).value + STANDARD.times(standard).value
    inches = voice + sight
    reach = f"Orders carry {counted(inches, 'inch', 'inches')}"
    working = (f"{plain(voice)} by voice and {sight} by sight.",) if sight else ()
    if distance is not None and distance > inches:
        return Result(Reach.OUT_OF_RANGE, notes=(f"{reach}.", *working), value=inches)
    return Result(Reach.IN_RANGE, reach, notes=working, value=inches)


class Following(Choice):
    WITHIN_LIMIT = "within_limit", "They can all be kept"
    TOO_MANY = "too_many", "Too many to keep"


@procedure("Hireling limit", MEN_AND_MAGIC, ODND_POST)
def hireling_limit(
    charisma: Charisma = 10,
    hirelings: Annotated[int, tally("Hirelings, sergeants included")] = 4,
    in_bands: Annotated[int, tally("Warriors in sergeants' bands")] = 0,
    bands_count_as_one: Annotated[bool, Switch("A sergeant's band counts as one")] = False,
) -> Result[Following]:
    """Whether a leader's Charisma can hold this many followers."""
    limit = CHARISMA.at(charisma).hirelings
    count = hirelings + (0 if bands_count_as_one else in_bands)
    outcome = Following.WITHIN_LIMIT if count <= limit else Following.TOO_MANY
    return Result(outcome, notes=(f"{count} against a limit of {limit}.",), value=limit)


FIFTHS = 5
LARGE_GROUP = 10

NOTICE_RULING = ODND_POST.house(
    "Noticing orders in a crowd",
    gap="The post rolls for larger groups in fifths, and does not say how large.",
    choice=f"{LARGE_GROUP} or more hirelings roll as fifths, and only the fifths that missed roll again.",
    reason="That puts at least two in each fifth, and an order once heard stays heard.",
)


class Notice(Choice):
    ALL = "all", "Everyone has the order"
    SOME = "some", "Some have yet to notice"
    NONE = "none", "No one notices this round"


@procedure("Noticing orders", ODND_POST, NOTICE_RULING)
def notice_orders(
    dice: Dice,
    hirelings: Annotated[int, Number("Hirelings", 1, MOST_CREATURES)] = LARGE_GROUP,
    in_melee: Annotated[bool, Switch("They are in melee")] = True,
    fifths: Annotated[int, Number("Fifths yet to hear", 1, FIFTHS, hint="Large groups only")] = FIFTHS,
) -> Result[Notice]:
    """One round's chance for hirelings in range to notice an order."""
    if not in_melee:
        dice.waive(D6 if hirelings < LARGE_GROUP else Pool(fifths, D6.sides))
        return Result(Notice.ALL, notes=("Before the melee there is no roll.",), value=0)
    if hirelings < LARGE_GROUP:
        return Result(Notice.ALL if succeeds(dice, Situation.AVOID_ACCIDENT) else Notice.NONE)
    heard = dice.successes(Situation.AVOID_ACCIDENT.label, Pool(fifths, D6.sides), Situation.AVOID_ACCIDENT.points)
    missed = fifths - heard
    if not missed:
        return Result(Notice.ALL, value=0)
    again = f"Roll for {counted(missed, 'fifth')} again next round."
    says = f"{counted(heard, 'fifth')} {'notices' if heard == 1 else 'notice'}" if heard else ""
    return Result(Notice.SOME if heard else Notice.NONE, says, notes=(again,), value=missed)


class Unled(Choice):
    LOOT = "loot", "They loot"
    PRESS_ON = "press_on", "They press on with their last order", "They roll morale as they go."
    RETREAT = "retreat", "They fall back, defending themselves"


UNLED_RULING = ODND_POST.house(
    "Hirelings without orders",
    gap="The post lists three things that they might do, and no way to choose.",
    choice="Pick one, or roll a d3.",
    reason="The post favours none of them.",
)

UNLED = Table(
    "Hirelings without orders",
    UNLED_RULING,
    ("d3", "What they do"),
    [(1, 1, Unled.LOOT), (2, 2, Unled.PRESS_ON), (3, 3, Unled.RETREAT)],
    pool=Pool(1, 3),
)


@procedure("Hirelings without orders", UNLED_RULING)
def without_orders(dice: Dice) -> Result[Unled]:
    """What hirelings do in a melee when no one can command them."""
    return Result(dice.read(UNLED, label="Unled"))


class Behind(Choice):
    DROP = "drop", "A drop"
    WATER = "water", "Water"
    WALL = "wall", "A corner"


class Trapped(Choice):
    FALL = "fall", "They are forced over the edge", "Roll a forced fall."
    OVERBOARD = (
        "overboard",
        "They go into the water",
        "Roll drowning, as forced in, and a fall if it is far down.",
    )
    SURRENDER = "surrender", "They surrender"


TRAPPED = {Behind.DROP: Trapped.FALL, Behind.WATER: Trapped.OVERBOARD, Behind.WALL: Trapped.SURRENDER}


@procedure("Broken with no retreat", ODND_POST)
def no_retreat(behind: Annotated[Behind, Pick("Behind them is", Behind)] = Behind.DROP) -> Result[Trapped]:
    """What becomes of hirelings who break and have nowhere to go."""
    return Result(TRAPPED[behind])
