"""Which triggers hold. This reads their data, and knows no system."""

from collections.abc import Iterable

from rules.core.triggers import Trigger, Watch
from rules.encounter.model.encounter import Encounter
from rules.encounter.model.scene import Side
from rules.encounter.model.status import Fate

_LEADERS = {
    Watch.LEADER_OUT: (Fate.HELD,),
    Watch.LEADER_SLAIN: (Fate.DEAD, Fate.FLED),
    Watch.LEADER_FALLS: (Fate.HELD, Fate.DEAD, Fate.FLED),
}


def losses_until(trigger: Trigger, side: Side, *, anyone_dead: bool) -> int | None:
    """The further deaths on this side at which it holds: nought if it does now, and None if it counts no deaths."""
    if trigger.watch is Watch.SHARE_DOWN:
        return max(0, trigger.threshold(side.size) - side.down) if side.size else None
    if trigger.watch in (Watch.OWN_DEATH, Watch.ANY_DEATH):
        return int(not (anyone_dead if trigger.watch is Watch.ANY_DEATH else side.a_death))
    return None


def reached(triggers: Iterable[Trigger], side: Side, *, anyone_dead: bool) -> list[Trigger]:
    """Those for deaths and losses."""
    return [each for each in triggers if losses_until(each, side, anyone_dead=anyone_dead) == 0]


def for_leader(triggers: Iterable[Trigger], fate: Fate) -> list[Trigger]:
    return [each for each in triggers if fate in _LEADERS.get(each.watch, ())]


def is_new(name: str, number: int, fired: Iterable[str]) -> bool:
    """What fires again and again is remembered as "name@number", and fires only at a greater number than before."""
    before = (token.partition("@")[2] for token in fired if token.startswith(f"{name}@"))
    return all(not each.isdecimal() or int(each[:9]) < number for each in before)


def noting(name: str, number: int, fired: Iterable[str]) -> tuple[str, ...]:
    return (*(token for token in fired if not token.startswith(f"{name}@")), f"{name}@{number}")


def is_winded(encounter: Encounter, trigger: Trigger, rounds: int) -> bool:
    """Whether the rounds that have just passed took a chase past another of the trigger's intervals."""
    if encounter.chase_began is None or not trigger.rounds:
        return False
    run = encounter.round - encounter.chase_began
    return run // trigger.rounds > (run - rounds) // trigger.rounds
