"""Reasons to check morale, sorted by occasion so that the systems can be set side by side."""

from collections.abc import Iterable
from fractions import Fraction
from math import ceil

from rules.core.choices import Choice
from rules.core.origins import Origin
from rules.core.tables import Sheet


class Occasion(Choice):
    ODDS = "odds", "Facing the foe"
    LOSSES = "losses", "Losses"
    WOUNDS = "wounds", "Wounds"
    LEADER = "leader", "A leader falls"
    CHASE = "chase", "A chase"
    SHOCK = "shock", "Magic and shocks"


class Trigger(Choice):
    """`KEY = "key", "When", occasion`."""

    def __init__(self, key: str, label: str = "", occasion: Occasion = Occasion.SHOCK) -> None:
        super().__init__(key, label)
        self.occasion = occasion


def trigger_sheet(title: str, origin: Origin, triggers: Iterable[Trigger]) -> Sheet:
    return Sheet(title, origin, ("Occasion", "Check when"), [(t.occasion.label, t.label) for t in triggers])


def threshold(share: Fraction, size: int) -> int:
    """The fewest losses that make up at least `share` of `size`.

    >>> threshold(Fraction(1, 3), 10), threshold(Fraction(1, 2), 6)
    (4, 3)
    """
    return ceil(share * size)
