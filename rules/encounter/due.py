"""Which checks a group owes, and how far off its next one is."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from rules.core.errors import RuleError
from rules.core.inputs import MOST_HIT_POINTS
from rules.core.numbers import counted
from rules.core.odds import chances
from rules.core.origins import Origin
from rules.core.triggers import Occasion, Trigger
from rules.core.wording import mid_sentence
from rules.encounter.records import Checks, Due, Group
from rules.encounter.scene import Scene
from rules.encounter.systems import system_for
from rules.encounter.systems.base import Marks

SOURCES = Origin("house", "any of the sources")

MERGING_RULING = SOURCES.house(
    "Several losses at once",
    key="tracker.several_losses_at_once",
    gap="Only the AD&D post shows what happens when one blow crosses two thresholds of loss.",
    choice="In every system, further losses in the same round join a check that has not been rolled yet.",
    reason="The result should not depend on whether you enter a fireball as one tap or as ten.",
)
BROKEN_RULING = SOURCES.house(
    "After a failed check",
    key="tracker.after_a_failed_check",
    gap="No source says whether a group that has broken goes on checking.",
    choice="It makes no more checks until you put it back in the fight. One creature of a group that fails "
    "for its own wounds counts as fled, and the rest carry on.",
    reason="What a broken group does next is for the GM, and prompts would only get in the way.",
)


def call_for(checks: Checks, trigger: Trigger | str, reasons: Iterable[str], round: int, **details: Any) -> Checks:
    """The checks, with one more due."""
    due = Due(checks.called + 1, str(trigger), tuple(reasons), round, **details)
    return checks._replace(due=(*checks.due, due), called=due.number)


def take(checks: Checks, number: int) -> tuple[Due, Checks]:
    """A check that is due, and the checks without it."""
    for due in checks.due:
        if due.number == number:
            return due, checks._replace(due=tuple(other for other in checks.due if other is not due))
    raise RuleError("That check has already been dealt with.")


def ask_for_what_is_missing(scene: Scene, group: Group) -> None:
    if field := system_for(scene, group).lacks(group):
        raise RuleError(f"is needed under {scene.system.label}", field)


def exemption(scene: Scene, group: Group) -> str:
    """Why the group makes no checks, if it does not."""
    if not group.is_fighting:
        return "They have broken." if group.standing else "All are down."
    if field := system_for(scene, group).lacks(group):
        return f"{scene.system.label} needs their {field.replace('_', ' ')}: tap More, then Edit."
    return "They never check." if group.traits.never_checks else system_for(scene, group).exemption(group)


def loss_marks(scene: Scene, group: Group) -> Marks:
    marks = system_for(scene, group).loss_marks(scene, group)
    return {trigger: span for trigger, span in marks.items() if span.start < group.basics.size}


def wound_marks(scene: Scene, group: Group) -> Marks:
    hit_points = group.basics.hit_points if group.basics.size == 1 else None
    marks = system_for(scene, group).wound_marks(hit_points) if hit_points else {}
    return {trigger: span for trigger, span in marks.items() if hit_points and span.start < hit_points}


def _token(trigger: Trigger, reached: int) -> str:
    """What to remember a firing by. OD&D's danger fires afresh at each loss, whichever clause is the cause."""
    return f"danger@{reached}" if trigger.watch.occasion is Occasion.ODDS else trigger.value


def newly_reached(checks: Checks, marks: Marks, reached: int) -> tuple[list[Trigger], Checks]:
    """The triggers that fire now, and the checks that remember them."""
    tokens = {trigger: _token(trigger, reached) for trigger, span in marks.items() if span.start <= reached}
    new = {trigger: token for trigger, token in tokens.items() if token not in checks.fired}
    if not new:
        return [], checks
    kept = (token for token in checks.fired if "@" not in token or "@" not in "".join(new.values()))
    return list(new), checks._replace(fired=(*kept, *new.values()))


def _call_for_losses(checks: Checks, triggers: list[Trigger], round: int) -> Checks:
    reasons = [trigger.label for trigger in triggers]
    waiting = next((due for due in checks.due if due.for_losses and due.round == round), None)
    if waiting is None:
        return call_for(checks, triggers[-1], reasons, round, for_losses=True)
    joined = waiting._replace(reasons=tuple(dict.fromkeys([*waiting.reasons, *reasons])))
    return checks._replace(due=tuple(joined if due is waiting else due for due in checks.due))


def reviewed(scene: Scene, group: Group, round: int) -> Group:
    """The group with every check that its state now calls for, or itself if there is none."""
    if exemption(scene, group):
        return group._replace(checks=group.checks._replace(due=())) if group.checks.due else group
    system = system_for(scene, group)
    wounds, checks = newly_reached(group.checks, wound_marks(scene, group), group.damage)
    for trigger in wounds if system.wounds_check_apart else wounds[-1:]:
        checks = call_for(checks, trigger, [trigger.label], round)
    losses, checks = newly_reached(checks, loss_marks(scene, group), group.down)
    if losses:
        checks = _call_for_losses(checks, losses, round)
    for trigger in system.standing_triggers(group):
        if trigger.value not in checks.fired:
            checks = call_for(checks._replace(fired=(*checks.fired, trigger.value)), trigger, [trigger.label], round)
    return group if checks is group.checks else group._replace(checks=checks)


def next_check(scene: Scene, group: Group) -> str:
    """How far off the next check is, in words."""
    if why := exemption(scene, group):
        return why
    if system_for(scene, group).needs_party and not scene.party:
        return "Give the party's size in the settings, or the tracker cannot tell when they check."
    if group.basics.size == 1 and not group.basics.hit_points and system_for(scene, group).wound_marks(MOST_HIT_POINTS):
        return "Its checks depend on its wounds. Give its hit points when you first tap Wounded."
    for marks, reached, unit in [
        (wound_marks(scene, group), group.damage, "more point"),
        (loss_marks(scene, group), group.down, "more loss"),
    ]:
        ahead = {
            max(span.start, reached + 1): t
            for t, span in marks.items()
            if t.value not in group.checks.fired and span[-1] > reached
        }
        if ahead:
            distance = counted(min(ahead) - reached, unit, "more losses" if unit == "more loss" else "")
            return f"Next check after {distance}: {mid_sentence(ahead[min(ahead)].label)}."
    return "No losses or wounds will call for another check."


def chance_to_hold(scene: Scene, group: Group, trigger: str) -> Fraction:
    system = system_for(scene, group)
    return chances(lambda dice: system.holds(system.check(dice, scene, group, trigger))).get(True, Fraction(0))
