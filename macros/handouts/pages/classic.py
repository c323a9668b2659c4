"""What the B/X and BECMI inserts share."""

from rules.core.classic import MODIFIER_LIMIT, NEVER_CHECKS, NEVER_FIGHTS
from rules.core.numbers import TWO_D6
from rules.paper.blocks import Note, Throw

THROWS = [
    Throw("Reaction", str(TWO_D6), "high is good", "Modify the roll. Plus is friendlier."),
    Throw("Morale", str(TWO_D6), "low is good", "Modify the score. Plus is braver."),
]

MORALE_NOTES = [
    Note("At or under the score", "they fight on. Over it, they flee or surrender."),
    Note("Modifiers", f"come to ±{MODIFIER_LIMIT} at most."),
    Note("No roll:", f"morale {NEVER_FIGHTS} never fights, and {NEVER_CHECKS} never checks."),
]
