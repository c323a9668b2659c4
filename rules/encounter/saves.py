"""The export file: every encounter, the roster and the bestiary, with no ids in it."""

import json
from typing import NamedTuple

from rules.core.errors import RuleError
from rules.encounter.codec import decode, encode
from rules.encounter.history import VERSION, refuse_newer
from rules.encounter.lookup import book_of
from rules.encounter.records import Beast, Book, Contents, Entry, Fight, Group, Member, Onlookers, Status
from rules.encounter.store import key_of
from rules.encounter.table import Table, within_limit
from rules.encounter.upkeep import verify

FORMAT = "mettle"
LONGEST_FILE = 50_000_000
MOST_BEASTS = 100_000


class Encounter(NamedTuple):
    """`party` has one status for each member of the roster, in the same order."""

    fight: Fight
    groups: tuple[Group, ...]
    onlookers: tuple[Onlookers, ...]
    party: tuple[Status, ...]
    log: tuple[Entry, ...]


class Save(NamedTuple):
    """`current` is the position of the open encounter."""

    format: str
    version: int
    current: int | None
    roster: tuple[Member, ...]
    encounters: tuple[Encounter, ...]
    bestiary: tuple[Beast, ...]


def _encounter(table: Table, id: str) -> Encounter:
    groups, onlookers, party = table.groups(id), table.onlookers(id), table.statuses(id)
    log = table.log(id)
    return Encounter(
        table.get(Fight, id), (*groups.values(),), (*onlookers.values(),), (*party.values(),), (*log.values(),)
    )


def _encounters(table: Table) -> dict[str, Encounter]:
    """Asks for all the rows together, since each request starts the work again."""
    ids = table.desk.fights
    table.store.require(key_of(kind, id) for id in ids for kind in (Fight, Contents))
    table.store.require(key for id in ids for key in table.keys_of(id))
    return {id: _encounter(table, id) for id in ids}


def export(table: Table) -> str:
    desk, roster, beasts = table.desk, (*table.members().values(),), book_of(table).beasts
    current = desk.fights.index(desk.current) if desk.current else None
    return json.dumps(encode(Save(FORMAT, VERSION, current, roster, (*_encounters(table).values(),), beasts)))


def read_save(text: str) -> Save:
    if len(text) > LONGEST_FILE:
        raise RuleError(f"The file is over the limit of {LONGEST_FILE // 1_000_000} MB.")
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise RuleError(f"The file is damaged, or is not a Mettle export: {error}.") from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise RuleError("The file is not a Mettle export.")
    refuse_newer(data.get("version"), "The file")
    try:
        save = decode(Save, data)
        if save.version != VERSION:
            raise RuleError(f"must be {VERSION}, not {save.version}", "version")
        if save.current is not None and save.current >= len(save.encounters):
            raise RuleError("must be the position of an encounter", "current")
        if any(len(encounter.party) != len(save.roster) for encounter in save.encounters):
            raise RuleError("must have one status for each member of the roster", "party")
    except RuleError as error:
        raise RuleError(f"The file is damaged: {error}.") from None
    return save


def add_beasts(table: Table, beasts: tuple[Beast, ...]) -> int:
    """Add those that are not already there, and say how many. Where two share a name, the later is used."""
    old = book_of(table).beasts
    merged = tuple(dict.fromkeys((*old, *beasts)))
    within_limit(len(merged), MOST_BEASTS, "creatures in the bestiary")
    table.put(Book(merged))
    return len(merged) - len(old)


def merge(table: Table, save: Save) -> str:
    """Add what the save holds and the table lacks. Nothing is overwritten. Says what was added."""
    existing, unmatched = _encounters(table), table.members()
    old_ids = table.desk.members
    book_of(table)
    ids = []
    for member in save.roster:
        id = next((id for id, other in unmatched.items() if other == member), None)
        unmatched.pop(id or "", None)
        ids.append(id or table.enrol(member))

    def identity(encounter: Encounter, members: tuple[str, ...] | list[str]) -> tuple[object, ...]:
        party = {id: status for id, status in zip(members, encounter.party, strict=True) if status != Status()}
        return encounter._replace(party=()), frozenset(party.items())

    known = {identity(encounter, old_ids): id for id, encounter in existing.items()}
    before = table.desk.current
    fights = [known.get(identity(each, ids)) or _add_encounter(table, each, ids) for each in save.encounters]
    theirs = "" if save.current is None else fights[save.current]
    table.put(table.desk._replace(current=before if before and (not theirs or theirs in existing) else theirs))
    return (
        f"Imported the file. New encounters: {len(set(fights) - existing.keys())}. "
        f"New members: {len(set(ids) - set(old_ids))}. New creatures: {add_beasts(table, save.bestiary)}."
    )


def _add_encounter(table: Table, encounter: Encounter, members: list[str]) -> str:
    id = table.open_new(encounter.fight)
    for group in encounter.groups:
        table.add(group)
    for onlookers in encounter.onlookers:
        table.add(onlookers)
    for member, status in zip(members, encounter.party, strict=True):
        if status != Status():
            table.update(member, status)
    table.write_log(*encounter.log)
    for group in encounter.groups:
        try:
            verify(group)
        except RuleError as error:
            raise RuleError(f"The file is damaged: in {encounter.fight.settings.name}, {error}.") from None
    return id
