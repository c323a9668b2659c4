"""Set pieces with a state of their own: turning undead, a parley, and driving off a demon."""

from typing import Annotated

from rules.becmi.demons import GOAL, STARTING_MORALE, morale_after
from rules.core.errors import RuleError
from rules.core.inputs import HIGHEST_LEVEL, MOST_HIT_POINTS, Number, Pick, Text
from rules.core.numbers import signed
from rules.encounter import conditions
from rules.encounter.due import call_for
from rules.encounter.events.encounters import bring_in
from rules.encounter.events.registry import Id, TypedDice, event, tell
from rules.encounter.records import LONGEST_NAME, Basics, Demon, Goal, Group, Name, Onlookers
from rules.encounter.table import Table, name_key, within_limit
from rules.odnd import social, undead
from rules.odnd.social import Track

MOST_GOALS = 50


@event("Turn undead", "Roll")
def turn(
    table: Table,
    group: Id,
    cleric: Annotated[str, Text("Cleric", LONGEST_NAME)] = "The cleric",
    level: Annotated[int | None, Number("Level", 1, HIGHEST_LEVEL, hint="Blank to use the roster's")] = None,
    dice: TypedDice = "",
) -> None:
    old, thrown = table.group(group), table.dice(dice)
    if not old.traits.undead:
        raise RuleError(f"{old.basics.name} cannot be turned.")
    if name_key(cleric) in old.turned_by:
        raise RuleError(f"must be someone else: {cleric} has had a try at them", "cleric")
    found = table.member_named(cleric)
    if not (level := level or (found[0].person.level if found else None)):
        raise RuleError(f"is needed, since {cleric} is not on the roster", "level")
    result = undead.turn_undead(thrown, level, old.traits.undead)
    affected = min(old.standing, int(result.value or 0))
    says = f"{affected} {result.outcome}" if affected else ""
    last = tell(table, old.basics.name, thrown, result._replace(says=says, effects=()))
    new = old._replace(turned_by=(*old.turned_by, name_key(cleric)), checks=old.checks._replace(last=last))
    if result.outcome is undead.Turning.DESTROYED:
        new = new._replace(dead=old.dead + affected)
    elif affected:
        turned = conditions.turned(affected + sum(held.creatures for held in old.conditions), table.fight)
        new = new._replace(held=old.held + affected, conditions=conditions.plus(old.conditions, turned))
    table.update(group, new)


@event("Onlookers at a parley", "Add")
def add_onlookers(table: Table, name: Name) -> None:
    table.add(Onlookers(name))
    table.say(f"{name}: watching the parley.")


@event()
def provoke(
    table: Table, group: Id, track: Annotated[Track, Pick("The speaker is", Track)] = Track.ANGER, dice: TypedDice = ""
) -> None:
    old, thrown = table.get(Onlookers, table.current, group), table.dice(dice)
    if (steps := old.anger if track is Track.ANGER else old.fear) >= social.STEPS:
        raise RuleError(f"{old.name}: already at the end of that track.")
    result = social.social(thrown, track, steps)
    steps = int(result.value or 0)
    new = old._replace(anger=steps) if track is Track.ANGER else old._replace(fear=steps)
    table.update(group, new._replace(last=tell(table, old.name, thrown, result)))


@event("A demon to drive off", "Add")
def add_demon(
    table: Table,
    name: Annotated[str, Text("Name", LONGEST_NAME)] = "Archfiend",
    hit_points: Annotated[int, Number("Hit points", 10, MOST_HIT_POINTS, step=10)] = 150,
) -> None:
    bring_in(table, Group(Basics(name, 1, hit_points=hit_points), demon=Demon(STARTING_MORALE)))


def _demon(group: Group) -> Demon:
    if not group.demon:
        raise RuleError(f"{group.basics.name} is not a demon.")
    return group.demon


@event("A goal or a setback", "Add")
def add_goal(
    table: Table,
    group: Id,
    text: Annotated[str, Text("What may happen", LONGEST_NAME)],
    change: Annotated[
        int, Number("Change to morale", -10, 10, hint="Minus for a goal, plus for a setback")
    ] = GOAL.value,
) -> None:
    old = table.group(group)
    demon = _demon(old)
    within_limit(len(demon.goals) + 1, MOST_GOALS, "goals for a demon")
    table.update(group, old._replace(demon=demon._replace(goals=(*demon.goals, Goal(text, change)))))
    table.say(f"{old.basics.name}: planned “{text}”.")


@event()
def reach_goal(table: Table, group: Id, goal: Annotated[int, Number("Goal", 0, MOST_GOALS)]) -> None:
    old = table.group(group)
    demon = _demon(old)
    if goal >= len(demon.goals) or demon.goals[goal].done:
        raise RuleError("That has already happened.")
    reached = demon.goals[goal]._replace(done=True)
    new = Demon(morale_after(demon.morale, reached.change), (*demon.goals[:goal], reached, *demon.goals[goal + 1 :]))
    reason = f"{reached.text} ({signed(reached.change)})"
    checks = old.checks if new.morale == demon.morale else call_for(old.checks, "", [reason], table.fight.round)
    table.update(group, old._replace(demon=new, checks=checks))
    table.say(f"{old.basics.name}: {reason}. Morale is {new.morale}.")
