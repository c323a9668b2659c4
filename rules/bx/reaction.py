"""How monsters react."""

from rules.core.choices import Choice
from rules.core.classic import ABILITIES
from rules.core.dice import Dice
from rules.core.inputs import Charisma, Friendlier
from rules.core.numbers import TWO_D6, Modifier, situation
from rules.core.procedures import procedure
from rules.core.results import Result
from rules.core.sources import BX_RULES
from rules.core.tables import OPEN, Table


class Reaction(Choice):
    ATTACKS = "attacks", "They attack", "They charge, with no word of warning."
    HOSTILE = "hostile", "They are hostile", "They threaten, and attack if the party does not back off or pay."
    UNCERTAIN = (
        "uncertain",
        "They are unsure",
        "They wait to see what the party does. Mettle suggests a new roll once it has made its move.",
    )
    INDIFFERENT = (
        "indifferent",
        "They are indifferent, and may deal",
        "They have their own business, but will hear an offer.",
    )
    FRIENDLY = "friendly", "They are friendly", "They are glad of the meeting, and share news or help."


REACTION = Table(
    "bx.reaction",
    "B/X reaction",
    BX_RULES,
    ("2d6", "Reaction"),
    [
        (OPEN, 2, Reaction.ATTACKS),
        (3, 5, Reaction.HOSTILE),
        (6, 8, Reaction.UNCERTAIN),
        (9, 11, Reaction.INDIFFERENT),
        (12, OPEN, Reaction.FRIENDLY),
    ],
    pool=TWO_D6,
)


@procedure("bx.reaction", "B/X reaction", BX_RULES)
def reaction(dice: Dice, modifier: Friendlier = 0, charisma: Charisma = 10) -> Result[Reaction]:
    """How monsters respond on meeting the party."""
    speaker = Modifier(ABILITIES.at(charisma).bx_reaction, f"Charisma {charisma}")
    return Result(dice.read(REACTION, speaker, situation(modifier), label="Reaction"))
