"""When do they break? The exact chance, casualty by casualty, from the same checks that the tracker calls for."""

from collections.abc import Iterator
from fractions import Fraction
from heapq import merge
from itertools import groupby, repeat

from rules.encounter.due import chance_to_hold, exemption, loss_marks
from rules.encounter.records import Group, Leader
from rules.encounter.scene import Scene

ASSUMPTIONS = (
    "They start whole and willing to fight, and die one at a time, with each check rolled as it falls due.",
    "Any leader stays up, no more of the party fall, and today's modifiers hold.",
    "Wounds, magic and checks for a superior force are left out. Any failed check counts as breaking.",
)


def breaking(scene: Scene, group: Group) -> Iterator[tuple[int, Fraction]]:
    """Each number of casualties at which the chance of having broken rises, and that chance."""
    leader = Leader.NONE if group.basics.leader is Leader.NONE else Leader.STANDING
    group = Group(group.basics._replace(leader=leader), group.traits, group.listed)
    scene = scene._replace(anyone_dead=False)
    marks = loss_marks(scene, group)
    due = merge(*(zip(span, repeat(trigger)) for trigger, span in marks.items()))
    unbroken = Fraction(1)
    repeated: dict[str, Fraction] = {}
    for dead, firing in groupby(due, key=lambda mark: mark[0]):
        trigger = list(firing)[-1][1].value
        # A trigger that fires at loss after loss is the same roll each time.
        if trigger not in repeated:
            group = group._replace(dead=dead)
            if exemption(scene, group):
                return
            repeated[trigger] = chance_to_hold(scene, group, trigger)
            group = group._replace(passes=group.passes + 1)
        if unbroken and repeated[trigger] < 1:
            unbroken *= repeated[trigger]
            yield dead, 1 - unbroken
