"""The Cyclopedia's reaction, which can take several rolls."""

from typing import Annotated, NamedTuple

from rules.core.choices import Choice
from rules.core.classic import ABILITIES
from rules.core.dice import Dice
from rules.core.inputs import Charisma, Number
from rules.core.numbers import TWO_D6, Modifier, signed
from rules.core.procedures import procedure
from rules.core.results import Result
from rules.core.sources import CYCLOPEDIA
from rules.core.tables import OPEN, Table

MOST_ROLLS = 3
CONDUCT_LIMIT = 2


class Reaction(Choice):
    ATTACKS = "attacks", "They attack"
    ATTACKS_OR_LEAVES = "attacks_or_leaves", "They attack or leave, as you choose"
    NEUTRAL = "neutral", "They stay neutral"
    FRIENDLY = "friendly", "They are friendly"


class Mood(NamedTuple):
    """With `again`, the matter is still open, and that number goes on the next roll."""

    label: str
    if_last: Reaction
    again: int | None = None

    def __str__(self) -> str:
        if self.again is None:
            return self.label
        return f"{self.label}: roll again" + (f" at {signed(self.again)}" if self.again else "")


REACTION = Table(
    "BECMI reaction",
    CYCLOPEDIA,
    ("2d6", "Reaction"),
    [
        (OPEN, 3, Mood("They attack", Reaction.ATTACKS)),
        (4, 6, Mood("Aggressive", Reaction.ATTACKS_OR_LEAVES, again=-4)),
        (7, 9, Mood("Cautious", Reaction.ATTACKS_OR_LEAVES, again=0)),
        (10, 11, Mood("Neutral", Reaction.NEUTRAL, again=+4)),
        (12, OPEN, Mood("They are friendly", Reaction.FRIENDLY)),
    ],
    pool=TWO_D6,
)

LAST_ROLL_RULING = CYCLOPEDIA.house(
    "The last reaction roll",
    gap="The transcription that Mettle follows does not say which rolls the party's conduct affects, "
    "or what follows a neutral result that a later roll undoes.",
    choice="Conduct counts on every roll. A monster that was neutral on any roll, and is undecided at the end, "
    "stays neutral.",
    reason="Only Charisma is barred from the first roll, and attacking or leaving is for a monster that never "
    "got as far as neutral.",
)


@procedure("BECMI reaction", CYCLOPEDIA, LAST_ROLL_RULING)
def reaction(
    dice: Dice,
    charisma: Charisma = 10,
    conduct: Annotated[int, Number("Party's conduct", -CONDUCT_LIMIT, CONDUCT_LIMIT, hint="Plus is friendlier")] = 0,
) -> Result[Reaction]:
    """How monsters respond, rolled until they make up their minds."""
    manner = Modifier(conduct, "Conduct")
    speaker = Modifier(ABILITIES.at(charisma).bonus, f"Charisma {charisma}")
    moods = [dice.read(REACTION, manner, label="First reaction")]
    while (last := moods[-1]).again is not None and len(moods) < MOST_ROLLS:
        moods.append(dice.read(REACTION, Modifier(last.again, last.label), speaker, manner, label="Next reaction"))
    was_neutral = last.again is not None and any(mood.if_last is Reaction.NEUTRAL for mood in moods)
    story = (", then ".join(mood.label.lower() for mood in moods).capitalize() + ".",) if moods[1:] else ()
    return Result(Reaction.NEUTRAL if was_neutral else last.if_last, notes=story)
