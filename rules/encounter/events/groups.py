"""What befalls a group of monsters, and the checks that it rolls."""

from typing import Annotated

from rules.becmi.morale import PURSUIT
from rules.core.choices import Choice
from rules.core.errors import RuleError
from rules.core.inputs import MOST_CREATURES, MOST_HIT_POINTS, Number, Pick
from rules.core.triggers import Trigger
from rules.encounter.due import ask_for_what_is_missing, call_for, exemption, take
from rules.encounter.events.registry import CheckNumber, Id, TypedDice, event, tell
from rules.encounter.records import Basics, Group, HitPoints, Leader, Onlookers, Traits
from rules.encounter.scene import scene_of
from rules.encounter.store import key_of
from rules.encounter.systems import system_for
from rules.encounter.systems.base import Shock
from rules.encounter.table import Table
from rules.encounter.upkeep import release

HowMany = Annotated[int, Number("How many", 1, MOST_CREATURES)]
Damage = Annotated[int, Number("Damage", 1, MOST_HIT_POINTS, start=4)]

CHASE_TRIGGERS = {trigger.value for trigger, _ in PURSUIT}


def call(table: Table, id: str, trigger: Trigger | None, reason: str = "", *, individual: bool = False) -> bool:
    """Call for a check, unless there is no trigger or the group is exempt."""
    group = table.group(id)
    if trigger is None or exemption(scene_of(table), group):
        return False
    checks = call_for(group.checks, trigger, [reason or trigger.label], table.fight.round, individual=individual)
    table.update(id, group._replace(checks=checks))
    table.say(f"{group.basics.name} must check. {reason or trigger.label}.")
    return True


class Loss(Choice):
    DEAD = "dead", "Killed"
    HELD = "held", "Asleep or held"
    FLED = "fled", "Fled"


@event("Several down")
def down(table: Table, group: Id, number: HowMany = 1, how: Annotated[Loss, Pick("How", Loss)] = Loss.DEAD) -> None:
    old = table.group(group)
    if number > old.standing:
        raise RuleError(f"must be at most the {old.standing} still standing, not {number}", "number")
    counts = {loss: getattr(old, loss) + number * (loss is how) for loss in Loss}
    table.update(group, old._replace(dead=counts[Loss.DEAD], held=counts[Loss.HELD], fled=counts[Loss.FLED]))
    table.say(f"{old.basics.name}: {number} {how.label.lower()}, {old.standing - number} left.")


@event("Wounded")
def wound(table: Table, group: Id, damage: Damage, hit_points: HitPoints = None) -> None:
    """A blow to a lone creature. To a demon it is pain, and never fells."""
    old = table.group(group)
    if not (hit_points := hit_points or old.basics.hit_points):
        raise RuleError("are needed, to tell how bad the wound is", "hit_points")
    if old.basics.size > 1 or not old.standing:
        raise RuleError("Only a lone creature that is still standing is tracked by hit points.")
    left = max(bool(old.demon), hit_points - old.damage - damage)
    basics = old.basics._replace(hit_points=hit_points)
    table.update(group, old._replace(basics=basics, damage=hit_points - left, dead=int(not left)))
    table.say(f"{basics.name}: {damage} {'pain' if old.demon else 'damage'}, {left} of {hit_points} left.")


@event("One of them is wounded")
def wound_one(
    table: Table,
    group: Id,
    damage: Damage,
    hit_points: Annotated[int, Number("Its starting hit points", 1, MOST_HIT_POINTS, start=8)],
    lost: Annotated[int, Number("Already lost", 0, MOST_HIT_POINTS)] = 0,
) -> None:
    """A blow to one creature of several, which checks by itself."""
    old = table.group(group)
    if lost + damage >= hit_points:
        down(table, group)
        return
    table.say(f"{old.basics.name}: one is wounded, with {hit_points - lost - damage} of {hit_points} left.")
    marks = system_for(scene_of(table), old).wound_marks_in_a_group(hit_points)
    crossed = [trigger for trigger, span in marks.items() if lost < span.start <= lost + damage]
    if not [t for t in crossed if call(table, group, t, f"One creature only: {t.label.lower()}", individual=True)]:
        table.say("No check is due for that.")


@event("Leader down")
def leader_down(
    table: Table,
    group: Id,
    how: Annotated[Leader, Pick("The leader is", [Leader.SLAIN, Leader.UNCONSCIOUS])] = Leader.SLAIN,
) -> None:
    old = table.group(group)
    table.update(group, old._replace(basics=old.basics._replace(leader=how)))
    table.say(f"{old.basics.name}: leader {how.label.lower()}.")


@event("Reinforcements")
def reinforce(table: Table, group: Id, number: HowMany = 1) -> None:
    """They also restore any undead that were turned."""
    old = table.group(group)
    if old.basics.size + number > MOST_CREATURES:
        raise RuleError(f"would take the group past {MOST_CREATURES:,}", "number")
    new = release(old, *old.conditions)._replace(basics=old.basics._replace(size=old.basics.size + number))
    table.update(group, new)
    table.say(f"{old.basics.name}: {number} more arrive, {new.standing} standing.")
    call(table, group, system_for(scene_of(table), new).shock(new, Shock.CHANGE), "Reinforcements have come")


@event("Sunlight, magic or another shock")
def shock(table: Table, group: Id, what: Annotated[Shock, Pick("They meet", Shock)] = Shock.SUNLIGHT) -> None:
    old, scene = table.group(group), scene_of(table)
    if what is Shock.SUNLIGHT:
        table.update(group, old._replace(traits=old.traits._replace(daylight=True)))
    if not call(table, group, system_for(scene, old).shock(old, what), what.label):
        table.say(f"{old.basics.name}: {what.label.lower()} calls for no check under {scene.system.label}.")


@event()
def call_check(table: Table, group: Id) -> None:
    """A check that the GM wants, whatever the triggers say."""
    old = table.group(group)
    if why := exemption(scene_of(table), old):
        raise RuleError(why)
    table.update(group, old._replace(checks=call_for(old.checks, "", ["The GM calls for it"], table.fight.round)))
    table.say(f"{old.basics.name} must check: the GM calls for it.")


@event()
def roll_check(table: Table, group: Id, check: CheckNumber, dice: TypedDice = "") -> None:
    old, scene, thrown = table.group(group), scene_of(table), table.dice(dice)
    due, checks = take(old.checks, check)
    system = system_for(scene, old)
    result = system.check(thrown, scene, old, due.trigger)
    holds = system.holds(result)
    if due.individual:
        result = result._replace(says="The wounded one fights on" if holds else "The wounded one breaks and runs")
    new = old._replace(checks=checks._replace(last=tell(table, old.basics.name, thrown, result)))
    if due.individual:
        new = new._replace(fled=old.fled + (not holds))
    elif due.trigger in CHASE_TRIGGERS:
        new = new._replace(chasing=holds)
    else:
        new = new._replace(passes=old.passes + holds, broken=not holds)
    table.update(group, new)


@event()
def skip_check(table: Table, group: Id, check: CheckNumber) -> None:
    old = table.group(group)
    table.update(group, old._replace(checks=take(old.checks, check)[1]))
    table.say(f"{old.basics.name}: check skipped.")


@event()
def restore(table: Table, group: Id) -> None:
    """Back in the fight: the broken, the turned and the sleeping alike."""
    old = table.group(group)
    table.update(group, old._replace(broken=False, held=0, conditions=(), checks=old.checks._replace(last=())))
    table.say(f"{old.basics.name}: back in the fight.")


@event("Edit monsters", "Save")
def edit_group(table: Table, group: Id, basics: Basics, *, traits: Traits) -> None:
    old = table.group(group)
    new = old._replace(basics=basics, traits=traits)
    ask_for_what_is_missing(scene_of(table), new)
    table.update(group, new)
    table.say(f"{basics.name}: edited.")
    system = system_for(scene_of(table), new)
    if not system.each_round(old):
        call(table, group, system.each_round(new))


@event()
def remove_group(table: Table, group: Id) -> None:
    """Monsters or onlookers."""
    contents = table.contents
    if group in contents.onlookers:
        name, key = table.get(Onlookers, table.current, group).name, key_of(Onlookers, table.current, group)
    else:
        name, key = table.group(group).basics.name, key_of(Group, table.current, group)
    table.store.put(key, None)
    groups, onlookers = (tuple(id for id in ids if id != group) for ids in (contents.groups, contents.onlookers))
    table.put(contents._replace(groups=groups, onlookers=onlookers), table.current)
    table.say(f"{name}: removed.")
