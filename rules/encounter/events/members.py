"""The roster, and its members' wounds and checks."""

from collections.abc import Iterable
from typing import Annotated

from rules.becmi import morale as becmi
from rules.becmi.heroes import Abilities, Circumstances, Nerve, Strain
from rules.core.errors import RuleError
from rules.core.inputs import Number, Pick
from rules.core.triggers import Trigger
from rules.encounter import conditions, party
from rules.encounter.due import call_for, take
from rules.encounter.events.groups import Damage
from rules.encounter.events.registry import CheckNumber, Id, TypedDice, event, tell
from rules.encounter.records import Character, Fate, HitPoints, Member, Person
from rules.encounter.scene import scene_of
from rules.encounter.store import key_of
from rules.encounter.table import Table
from rules.odnd.undead import Paralysis


@event("Add to the party", "Add")
def add_member(table: Table, person: Person, *, abilities: Abilities, character: Character) -> None:
    table.enrol(Member(person, abilities, character))
    table.say(f"{person.name} joins the party.")


@event("Edit a party member", "Save")
def edit_member(table: Table, member: Id, person: Person, *, abilities: Abilities, character: Character) -> None:
    table.get(Member, member)
    table.put(Member(person, abilities, character), member)
    table.say(f"{person.name}: edited.")


@event()
def remove_member(table: Table, member: Id) -> None:
    table.say(f"{table.get(Member, member).person.name} leaves the party.")
    table.store.put(key_of(Member, member), None)
    table.put(table.desk._replace(members=tuple(id for id in table.desk.members if id != member)))


@event("Wounded")
def wound_member(table: Table, member: Id, damage: Damage, hit_points: HitPoints = None) -> None:
    """At no hit points a member is out of the fight. Whether that is death is for the GM to say."""
    who, status = table.member(member)
    if not (hit_points := hit_points or who.person.hit_points):
        raise RuleError("are needed, to tell how bad the wound is", "hit_points")
    table.put(who._replace(person=who.person._replace(hit_points=hit_points)), member)
    left = max(0, hit_points - status.damage - damage)
    fate = Fate.HELD if not left and status.fate is Fate.STANDING else status.fate
    table.update(member, status._replace(damage=hit_points - left, fate=fate))
    table.say(f"{who.person.name}: {damage} damage, {left} of {hit_points} left.")


@event("Healed")
def heal_member(
    table: Table, member: Id, points: Annotated[int, Number("Hit points regained", 1, 100_000, start=4)]
) -> None:
    who, status = table.member(member)
    table.update(member, status._replace(damage=max(0, status.damage - points)))
    table.say(f"{who.person.name}: healed of {min(points, status.damage)}.")


@event()
def set_fate(table: Table, member: Id, fate: Annotated[Fate, Pick("Fate", Fate)]) -> None:
    who, status = table.member(member)
    table.update(member, status._replace(fate=fate))
    table.say(f"{who.person.name}: {fate.label.lower()}.")


@event("Blessings and hardships", "Save")
def set_circumstances(
    table: Table,
    member: Id,
    circumstances: Circumstances,
    modifier: Annotated[int, Number("Modifier to morale", -20, 20, hint="Plus is braver")] = 0,
) -> None:
    who, status = table.member(member)
    table.update(member, status._replace(circumstances=circumstances, modifier=modifier))
    table.say(f"{who.person.name}: circumstances changed.")


def call_on_pcs(table: Table, ids: Iterable[str], trigger: Trigger, strain: Strain = Strain.PSYCHE) -> bool:
    scene, names = scene_of(table), []
    for id in ids:
        who, status = table.member(id)
        if party.makes_pc_checks(scene, who, status):
            checks = call_for(status.checks, trigger, [trigger.label], table.fight.round, strain=strain)
            table.update(id, status._replace(checks=checks))
            names.append(who.person.name)
    if names:
        table.say(f"{', '.join(names)} must check. {trigger.label}.")
    return bool(names)


@event("Despair or magic")
def shock_pcs(
    table: Table,
    member: Id = "",
    trigger: Annotated[Trigger, Pick("What happens", [becmi.MAGIC, becmi.DESPAIR])] = becmi.MAGIC,
    kind: Annotated[Strain, Pick("Magic tests", Strain)] = Strain.PSYCHE,
) -> None:
    """For one member, or for all."""
    if not call_on_pcs(table, [member] if member else table.desk.members, trigger, kind):
        raise RuleError("No one here makes PC checks.")


@event()
def roll_pc_check(table: Table, member: Id, check: CheckNumber, dice: TypedDice = "") -> None:
    (who, status), thrown = table.member(member), table.dice(dice)
    due, checks = take(status.checks, check)
    result = party.pc_check(thrown, who, status, due)
    held = conditions.after_a_check(status.conditions)
    if result.outcome is Nerve.SUFFERS:
        held = conditions.plus(held, conditions.suffering(conditions.pc_trigger(due.trigger), due.strain, table.fight))
    checks = checks._replace(last=tell(table, who.person.name, thrown, result))
    table.update(member, status._replace(checks=checks, conditions=held))


@event()
def roll_all_pc_checks(table: Table, typed: TypedDice = "") -> None:
    """`typed` has a line, `member=dice`, for each card whose first check has dice typed in."""
    dice = dict(line.partition("=")[::2] for line in typed.splitlines())
    waiting = {id: status.checks.due for id, status in table.statuses().items() if status.checks.due}
    if not waiting:
        raise RuleError("No PC checks are due.")
    for id, due in waiting.items():
        results = []
        for check in due:
            roll_pc_check(table, id, check.number, dice.pop(id, ""))
            results.append(table.member(id)[1].checks.last)
        status = table.member(id)[1]
        last = (". ".join(lines[0] for lines in results), *(line for lines in results for line in lines[1:]))
        table.update(id, status._replace(checks=status.checks._replace(last=last)))


@event()
def skip_pc_check(table: Table, member: Id, check: CheckNumber) -> None:
    who, status = table.member(member)
    table.update(member, status._replace(checks=take(status.checks, check)[1]))
    table.say(f"{who.person.name}: check skipped.")


@event("Follower's morale", "Roll")
def check_follower(table: Table, member: Id, dice: TypedDice = "") -> None:
    (who, status), thrown = table.member(member), table.dice(dice)
    result = party.follower_check(thrown, scene_of(table), who, status)
    if result.outcome is Paralysis.PARALYSED:
        status = status._replace(conditions=conditions.plus(status.conditions, conditions.paralysed(table.fight)))
    table.update(
        member, status._replace(checks=status.checks._replace(last=tell(table, who.person.name, thrown, result)))
    )
