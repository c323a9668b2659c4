"""Time passing, and what happens to the fight as a whole."""

from typing import Annotated

from rules.becmi import morale as becmi
from rules.core.errors import RuleError, quoted
from rules.core.inputs import Number, Text
from rules.encounter import conditions
from rules.encounter.events.groups import call
from rules.encounter.events.members import call_on_pcs, set_fate
from rules.encounter.events.registry import event
from rules.encounter.records import LONGEST_NAME, Fate, SystemName
from rules.encounter.scene import scene_of
from rules.encounter.systems import system_for
from rules.encounter.table import Table
from rules.menace.conditions import rounds_in

LAST_ROUND = 10_000_000


def _advance(table: Table, rounds: int) -> None:
    fight = table.fight
    if fight.round + rounds > LAST_ROUND:
        raise RuleError(f"An encounter ends by round {LAST_ROUND:,}.")
    table.put(fight._replace(round=fight.round + rounds), table.current)
    table.say(f"Round {fight.round + rounds}.")
    for parts in (table.groups(), table.statuses()):
        for id, part in parts.items():
            if any(held.rounds and not held.waiting for held in part.conditions):
                table.update(id, part._replace(conditions=conditions.after_rounds(part.conditions, rounds)))
    scene = scene_of(table)
    run = None if fight.chase_began is None else fight.round - fight.chase_began
    winded = run is not None and (run + rounds) // becmi.CHASE.rounds > run // becmi.CHASE.rounds
    for id, group in table.groups().items():
        each_round = system_for(scene, group).each_round(group)
        for trigger in (each_round, becmi.CHASE if winded and group.chasing else None):
            if trigger and all(due.trigger != trigger.value for due in group.checks.due):
                call(table, id, trigger)
    if winded:
        call_on_pcs(table, table.desk.members, becmi.CHASE)


@event()
def next_round(table: Table) -> None:
    _advance(table, 1)


@event("Time passes")
def pass_time(table: Table, minutes: Annotated[int, Number("Minutes", 1, 10_000)] = 10) -> None:
    _advance(table, rounds_in(minutes, table.fight.settings.round_seconds))


@event("One of the party dies")
def foe_down(
    table: Table, who: Annotated[str, Text("Who", LONGEST_NAME, hint="Blank for someone who is not on the roster")] = ""
) -> None:
    if who:
        if not (id := table.id_of(who)):
            raise RuleError(f"must be a name on the roster, or blank, not {quoted(who)}", "who")
        set_fate(table, id, Fate.DEAD)
        return
    scene = scene_of(table)
    if scene.party and not scene.foes:
        raise RuleError("The whole party is already down.")
    if scene.party and table.fight.foes_down >= scene.party - len(table.desk.members):
        raise RuleError("is needed, since everyone left is on the roster", "who")
    table.put(table.fight._replace(foes_down=table.fight.foes_down + 1), table.current)
    table.say("One of the party falls.")


@event()
def start_chase(table: Table) -> None:
    fight = table.fight
    table.put(fight._replace(chase_began=fight.round), table.current)
    table.say("The party runs.")
    if fight.settings.system is SystemName.BECMI:
        for id, group in table.groups().items():
            if not group.demon:
                call(table, id, becmi.EVASION)


@event()
def end_chase(table: Table) -> None:
    table.put(table.fight._replace(chase_began=None), table.current)
    for id, group in table.groups().items():
        if group.chasing:
            table.update(id, group._replace(chasing=False))
    table.say("The chase is over.")
