"""The Basic and Expert rules of 1981."""

from rules.bx import mercenaries, morale, reaction, retainers
from rules.core.settings import setting

__all__ = ["mercenaries", "morale", "reaction", "retainers"]

ROUND_SECONDS = setting("bx.round_seconds", 10, "Seconds in a round")
