"""How one creature fares, and the checks that it owes."""

from typing import NamedTuple

from rules.core.choices import Choice


class Fate(Choice):
    STANDING = "standing", "Standing"
    HELD = "held", "Asleep or held"
    FLED = "fled", "Fled"
    DEAD = "dead", "Dead"
    GONE = "gone", "Left the party"


class Due(NamedTuple):
    """A check that is waiting to be rolled. `figure` is the one creature of a group that it is for, if it is for one.

    `trigger` is a key in the catalogue, or empty where the GM called for it. `detail` is its system's own business.
    A member's waits in the `encounter` where it fell due, or with none, wherever the party is.
    """

    trigger: str
    reasons: tuple[str, ...]
    round: int = 0
    for_losses: bool = False
    figure: str = ""
    detail: str = ""
    encounter: str = ""


def with_losses(waiting: tuple[Due, ...], new: Due) -> tuple[Due, ...]:
    """Further losses in one round join a check that has not been rolled yet."""
    for index, due in enumerate(waiting):
        if due.for_losses and (due.round, due.encounter) == (new.round, new.encounter):
            joined = due._replace(reasons=tuple(dict.fromkeys((*due.reasons, *new.reasons))))
            return (*waiting[:index], joined, *waiting[index + 1 :])
    return (*waiting, new)
