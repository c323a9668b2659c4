"""After every event: end the conditions that are over, and call for the checks that have fallen due."""

from rules.core.errors import RuleError
from rules.encounter import conditions, due, party
from rules.encounter.records import Checks, Group, Held
from rules.encounter.scene import Scene, scene_of
from rules.encounter.table import Table


def verify(group: Group) -> None:
    if group.standing < 0:
        raise RuleError(f"must be at least the {group.down} who are down", "size")


def release(group: Group, *ending: Held) -> Group:
    """The group without these conditions. Undead that were turned come back."""
    back = min(group.held, sum(held.creatures for held in ending))
    left = conditions.without(group.conditions, *(held.key for held in ending))
    return group._replace(held=group.held - back, conditions=left)


def _announce(table: Table, name: str, before: Checks, after: Checks, ended: list[Held]) -> None:
    for held in ended:
        table.say(f"{name}: {held.label} ends.")
    for check in after.due:
        if check not in before.due:
            table.say(f"{name} must check. {'. '.join(check.reasons)}.")


def upkeep(table: Table, before: Scene | None) -> None:
    """Where the scene has not changed, only what the event touched needs another look."""
    scene, round = scene_of(table), table.fight.round
    touched = table.store.drafted()
    for key, group in table.groups().items():
        if scene != before or id(group) in touched:
            verify(group)
            ended = conditions.expired(group.conditions, undead_near=scene.undead_near, half_down=True)
            after = due.reviewed(scene, release(group, *ended) if ended else group, round)
            if after is not group:
                _announce(table, group.basics.name, group.checks, after.checks, ended)
                table.update(key, after)
    members, half_down = table.members(), party.half_down(scene)
    for key, status in table.statuses().items():
        if scene != before or id(status) in touched or id(members[key]) in touched:
            ended = conditions.expired(status.conditions, undead_near=scene.undead_near, half_down=half_down)
            left = conditions.without(status.conditions, *(held.key for held in ended))
            new = party.reviewed(scene, members[key], status._replace(conditions=left) if ended else status, round)
            if new is not status:
                _announce(table, members[key].person.name, status.checks, new.checks, ended)
                table.update(key, new)
