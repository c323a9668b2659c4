"""Starting, opening, changing and deleting encounters."""

from typing import Annotated

from rules.becmi import morale as becmi
from rules.core.errors import RuleError
from rules.core.inputs import Pick
from rules.encounter.due import ask_for_what_is_missing
from rules.encounter.events.registry import Id, event
from rules.encounter.lookup import Arrival, StatBlock, book_of, new_group
from rules.encounter.records import LONGEST_NAME, Fight, Group, PartySize, Settings, SystemName
from rules.encounter.scene import scene_of
from rules.encounter.systems import system_for
from rules.encounter.table import Table


def start(table: Table, settings: Settings) -> None:
    table.open_new(Fight(settings))
    table.say(f"New encounter: {settings.name}, under {settings.system.label}.")


def bring_in(table: Table, group: Group) -> None:
    scene = scene_of(table)
    ask_for_what_is_missing(scene, group)
    if scene.anyone_dead and scene.system is SystemName.BECMI:
        # The fight's first death came before they did.
        group = group._replace(checks=group.checks._replace(fired=(becmi.FIRST_DEATH.value,)))
    table.add(group)
    table.say(f"{group.basics.name} ×{group.basics.size} in the fight.")


def _ask_for_the_party(table: Table) -> None:
    scene = scene_of(table)
    if not scene.party and any(system_for(scene, group).needs_party for group in table.groups().values()):
        raise RuleError(f"is needed: {scene.system.label} weighs the monsters against it", "foes")


@event("New encounter", "Start")
def new_encounter(
    table: Table,
    system: Annotated[SystemName, Pick("System", SystemName, start=SystemName.BX)],
    arrival: Arrival,
    foes: PartySize = None,
    *,
    stat_block: StatBlock = "",
) -> None:
    """The last encounter's table rules carry over."""
    group = new_group(book_of(table), arrival, stat_block)
    name = f"{group.basics.name} ×{group.basics.size}"[:LONGEST_NAME]
    settings = Settings(name, system, foes)
    if table.desk.current:
        old = table.fight.settings
        settings = settings._replace(reading=old.reading, pc_checks=old.pc_checks, round_seconds=old.round_seconds)
    start(table, settings)
    ask_for_what_is_missing(scene_of(table), group)
    table.add(group)
    _ask_for_the_party(table)


@event("Add monsters", "Add")
def add_group(table: Table, arrival: Arrival, *, stat_block: StatBlock = "") -> None:
    bring_in(table, new_group(book_of(table), arrival, stat_block))


@event("Encounter settings", "Save")
def edit_encounter(table: Table, settings: Settings) -> None:
    if settings.system is not table.fight.settings.system:
        for id, group in table.groups().items():
            if not group.demon:
                # A check that is still due is called for again, if the new system has it.
                unrolled = {due.trigger for due in group.checks.due}
                fired = tuple(trigger for trigger in group.checks.fired if trigger not in unrolled)
                table.update(id, group._replace(checks=group.checks._replace(due=(), fired=fired)))
    table.put(table.fight._replace(settings=settings), table.current)
    _ask_for_the_party(table)
    table.say("Changed the encounter's settings.")


@event(logged=False)
def open_encounter(table: Table, fight: Id) -> None:
    table.say(f"Opened {table.get(Fight, fight).settings.name}.")
    table.put(table.desk._replace(current=fight))


@event(logged=False)
def delete_encounter(table: Table, fight: Id) -> None:
    table.say(f"Deleted {table.get(Fight, fight).settings.name}.")
    table.say("Undo brings it back.")
    for key in table.keys_of(fight):
        table.store.put(key, None)
    desk = table.desk
    fights = tuple(id for id in desk.fights if id != fight)
    table.put(desk._replace(fights=fights, current="" if desk.current == fight else desk.current))
