"""Which checks a group owes, and how far off its next ones are."""

from bisect import bisect_left
from typing import NamedTuple

from rules.core.triggers import Trigger
from rules.encounter.model.groups import Group
from rules.encounter.model.scene import Scene
from rules.encounter.model.status import Due, with_losses
from rules.encounter.systems import judge_of, system_of
from rules.encounter.watching import for_leader, is_new, losses_until, noting, reached

DANGER = "danger"
ROUND = "round"


def lacking(scene: Scene, group: Group) -> str:
    """The field that the group cannot check without."""
    if group.never_checks:
        return ""
    judge = judge_of(scene.terms, group)
    return judge.lacks(group) or ("hit_dice" if judge.needs_party and not group.hit_dice else "")


def exemption(scene: Scene, group: Group) -> str:
    """Why the group makes no checks, if it does not."""
    if not group.heads:
        return "They have broken." if group.standing or group.is_led else "All are down."
    if field := lacking(scene, group):
        return f"{system_of(scene.terms).title} needs their {field.replace('_', ' ')}."
    return "They never check." if group.never_checks else judge_of(scene.terms, group).exemption(group)


def due_for(triggers: list[Trigger], round: int = 0, *, for_losses: bool = False, figure: str = "") -> Due:
    return Due(triggers[-1].key, tuple(each.label for each in triggers), round, for_losses, figure)


def reviewed(scene: Scene, group: Group, round: int) -> Group:
    """The group with every check that the fight now calls for, or itself if there is none.

    A trigger is spent even on a group that is exempt, so that it does not come long after its moment.
    """
    if lacking(scene, group):
        return group
    judge, side, fired, due = judge_of(scene.terms, group), scene.side(group), group.fired, group.due
    losses = [each for each in reached(judge.triggers, side, anyone_dead=scene.anyone_dead) if each.key not in fired]
    if group.leader:
        losses += [each for each in for_leader(judge.triggers, group.leader.fate) if each.key not in fired]
    fired += tuple(each.key for each in losses)
    lost = side.down + side.leaders_down
    if is_new(DANGER, lost, fired) and (danger := judge.danger(scene, side, group)):
        losses, fired = [*losses, danger], noting(DANGER, lost, fired)
    if losses:
        due = with_losses(due, due_for(losses, round, for_losses=True))
    if (each_round := judge.each_round(group)) and is_new(ROUND, round, fired):
        fired = noting(ROUND, round, fired)
        due = due if any(each.trigger == each_round.key for each in due) else (*due, due_for([each_round], round))
    return group if fired == group.fired else group._replace(fired=fired, due=due)


class Mark(NamedTuple):
    """A check that will come after so many more deaths on the side, and with `repeats`, at each one after."""

    losses: int
    trigger: Trigger
    repeats: bool = False


def marks_ahead(scene: Scene, group: Group) -> list[Mark]:
    """The nearest first. The danger test goes by this group's own dead, since it weighs who is left."""
    if exemption(scene, group):
        return []
    judge, side = judge_of(scene.terms, group), scene.side(group)
    ahead = ((losses_until(each, side, anyone_dead=scene.anyone_dead), each) for each in judge.triggers)
    marks = [Mark(losses, each) for losses, each in ahead if losses and each.key not in group.fired]
    if judge.weighs_losses:

        def danger_after(deaths: int) -> Trigger | None:
            return judge.danger(scene, side.after_deaths(deaths, group.hit_dice), group)

        most = min(group.standing, side.heads - 1)
        if most > 0 and danger_after(most):
            first = 1 + bisect_left(range(1, most), True, key=lambda deaths: bool(danger_after(deaths)))
            marks += [Mark(first, each, repeats=True) for each in [danger_after(first)] if each]
    return sorted((mark for mark in marks if mark.losses < side.heads), key=lambda mark: mark.losses)
