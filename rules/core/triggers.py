"""Reasons to check morale. Each is data: what to watch for, its numbers, and words that are made from them."""

from fractions import Fraction
from typing import NamedTuple

from rules.core.choices import Choice
from rules.core.edition import in_force
from rules.core.numbers import counted, share_in_words
from rules.core.origins import Origin
from rules.core.shelves import TRIGGERS
from rules.core.tables import Cell, Printed, Sheet

FOLLOWERS = ".followers"


class Occasion(Choice):
    """The headings under which the systems are set side by side."""

    ODDS = "odds", "Facing the foe"
    LOSSES = "losses", "Losses"
    WOUNDS = "wounds", "Wounds"
    LEADER = "leader", "A leader falls"
    CHASE = "chase", "A chase"
    SHOCK = "shock", "Magic and shocks"


class Watch(Choice):
    """What sets a trigger off. Those for losses, wounds and leaders fire once."""

    def __init__(self, key: str, occasion: Occasion = Occasion.SHOCK) -> None:
        super().__init__(key)
        self.occasion = occasion

    MEETING = "meeting", Occasion.ODDS
    OUTMATCHED = "outmatched", Occasion.ODDS
    SWAMPED = "swamped", Occasion.ODDS
    EACH_ROUND = "each_round", Occasion.ODDS
    DANGER_AFTER_LOSS = "danger_after_loss", Occasion.LOSSES
    OWN_DEATH = "own_death", Occasion.LOSSES
    ANY_DEATH = "any_death", Occasion.LOSSES
    SHARE_DOWN = "share_down", Occasion.LOSSES
    WOUND = "wound", Occasion.WOUNDS
    LONE_WOUND = "lone_wound", Occasion.WOUNDS
    LEADER_OUT = "leader_out", Occasion.LEADER
    LEADER_SLAIN = "leader_slain", Occasion.LEADER
    LEADER_FALLS = "leader_falls", Occasion.LEADER
    FLIGHT = "flight", Occasion.CHASE
    CHASE = "chase", Occasion.CHASE
    SHOCK = "shock", Occasion.SHOCK


class Trigger(NamedTuple):
    """`share` is of the side or of a creature's hit points, and with none, any loss at all is enough.

    `words` may hold `{share}`, the `{rest}` that it leaves, and `{rounds}`.
    """

    key: str
    watch: Watch
    words: str
    share: Fraction = Fraction(0)
    rounds: int = 0
    borrowed: bool = False

    def __str__(self) -> str:
        return self.value

    @property
    def value(self) -> str:
        """Its name within its own system, as an input takes it."""
        return self.key.partition(".")[2]

    @property
    def label(self) -> str:
        return self.worded(self.words)

    @property
    def is_ticked(self) -> bool:
        """For one in a system's table: whether the edition in force has kept it."""
        return self in in_force().triggers.get(self.key.partition(".")[0], (self,))

    def worded(self, words: str) -> str:
        """
        >>> Trigger("bx.third", Watch.SHARE_DOWN, "", Fraction(1, 3)).worded("{share} down, {rest} left")
        'A third down, two thirds left'
        """
        rounds = counted(self.rounds, "round")
        text = words.format(share=share_in_words(self.share), rest=share_in_words(1 - self.share), rounds=rounds)
        return text[:1].upper() + text[1:]

    def threshold(self, whole: int) -> int:
        """The fewest losses that make up at least its share.

        >>> Trigger("bx.third", Watch.SHARE_DOWN, "", Fraction(1, 3)).threshold(10)
        4
        """
        return max(1, -(-whole * self.share.numerator // self.share.denominator))


def trigger(key: str, watch: Watch, words: str, *, share: Fraction = Fraction(0), rounds: int = 0) -> Trigger:
    changed = (each for ticked in in_force().triggers.values() for each in ticked if each.key == key)
    TRIGGERS.add(key, entry := next(changed, Trigger(key, watch, words, share, rounds)))
    return entry


class Triggers(Printed):
    """A system's triggers, or its followers', as a table. An edition may leave some out, and borrow others.

    An edition lists them under their `name`: the system's, such as `bx`, or the table's, such as `bx.followers`.
    """

    def __init__(self, key: str, title: str, origin: Origin, *triggers: Trigger) -> None:
        self.name = key if key.endswith(FOLLOWERS) else key.partition(".")[0]
        self.all = in_force().triggers.get(self.name, triggers)
        rows = [(each.watch.occasion.label, each.label) for each in self.all] or [("Never", "You call for it")]
        super().__init__(Sheet(title, origin, ("Occasion", "Check when"), rows, key, ("when",)))

    def cells(self, *triggers: Trigger) -> tuple[Cell, ...]:
        return tuple(self._cell(self.all.index(each)) for each in triggers if each in self.all)
