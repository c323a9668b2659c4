"""The game as events and views see it: the open encounter, the roster, and the dice."""

from random import Random
from typing import TypeVar

from rules.core.dice import Dice
from rules.core.errors import RuleError
from rules.core.typed_dice import dice_for
from rules.encounter.history import head
from rules.encounter.records import Contents, Desk, Entry, Fight, Group, Member, Onlookers, Status
from rules.encounter.store import Store, key_of

R = TypeVar("R")

MOST_ENCOUNTERS = 500
MOST_GROUPS = 200
MOST_MEMBERS = 200

_FRESH = Status()


def within_limit(count: int, most: int, what: str) -> None:
    if count > most:
        raise RuleError(f"The tracker keeps at most {most:,} {what}.")


def name_key(name: str) -> str:
    return " ".join(name.casefold().split())


class Table:
    def __init__(self, store: Store, rng: Random | None = None) -> None:
        self.store = store
        self.said: list[str] = []
        self.briefly: list[str] = []
        self.details: list[str] = []
        self._rng = rng
        self._ids = 0

    def dice(self, typed: str = "") -> Dice:
        return dice_for(typed, self._rng)

    def say(self, text: str, brief: str = "") -> None:
        """Add to this event's line in the log. The page announces the `brief` form, where there is one."""
        self.said.append(text)
        self.briefly.append(brief or text)

    def new_id(self) -> str:
        """Never reused, even after an undo, so that a stale tab cannot hit the wrong thing."""
        self._ids += 1
        return f"{head(self.store).revision}.{self._ids}"

    def get(self, kind: type[R], *path: object) -> R:
        record = self.store.find(kind, key_of(kind, *path))
        if record is None:
            raise RuleError("That is no longer here. It may have been changed in another tab.")
        return record

    def put(self, record: object, *path: object) -> None:
        self.store.put(key_of(type(record), *path), record)

    def create(self, record: object, *path: object) -> None:
        self.store.create(key_of(type(record), *path), record)

    @property
    def desk(self) -> Desk:
        return self.store.find(Desk, "desk") or Desk()

    @property
    def current(self) -> str:
        if not (current := self.desk.current):
            raise RuleError("Start an encounter first.")
        return current

    @property
    def fight(self) -> Fight:
        return self.get(Fight, self.current)

    @property
    def contents(self) -> Contents:
        return self.get(Contents, self.current)

    def group(self, id: str) -> Group:
        return self.get(Group, self.current, id)

    def member(self, id: str) -> tuple[Member, Status]:
        return self.get(Member, id), self.store.find(Status, key_of(Status, self.current, id)) or _FRESH

    def id_of(self, name: str) -> str | None:
        return next((id for id, each in self.members().items() if name_key(each.person.name) == name_key(name)), None)

    def member_named(self, name: str) -> tuple[Member, Status] | None:
        id = self.id_of(name)
        return self.member(id) if id else None

    def update(self, id: str, part: Group | Onlookers | Status) -> None:
        self.put(part, self.current, id)

    def _all(self, kind: type[R], prefix: str, ids: tuple[str, ...]) -> dict[str, R | None]:
        keys = [f"{prefix}/{id}" for id in ids]
        self.store.require(keys)
        return {id: self.store.find(kind, key) for id, key in zip(ids, keys, strict=True)}

    def _present(self, kind: type[R], ids: tuple[str, ...], *path: object) -> dict[str, R]:
        found = self._all(kind, key_of(kind, *path), ids)
        return {id: record or self.get(kind, *path, id) for id, record in found.items()}

    def fights(self) -> dict[str, Fight]:
        return self._present(Fight, self.desk.fights)

    def members(self) -> dict[str, Member]:
        return self._present(Member, self.desk.members)

    def groups(self, fight: str = "") -> dict[str, Group]:
        fight = fight or self.current
        return self._present(Group, self.get(Contents, fight).groups, fight)

    def onlookers(self, fight: str = "") -> dict[str, Onlookers]:
        fight = fight or self.current
        return self._present(Onlookers, self.get(Contents, fight).onlookers, fight)

    def statuses(self, fight: str = "") -> dict[str, Status]:
        found = self._all(Status, key_of(Status, fight or self.current), self.desk.members)
        return {id: status or _FRESH for id, status in found.items()}

    def log(self, fight: str = "", last: int | None = None) -> dict[str, Entry]:
        fight = fight or self.current
        length = self.get(Contents, fight).entries
        return self._present(Entry, tuple(map(str, range(max(0, length - (last or length)), length))), fight)

    def keys_of(self, fight: str) -> list[str]:
        """The keys of all an encounter's rows."""
        contents = self.get(Contents, fight)
        parts = {Group: contents.groups, Onlookers: contents.onlookers, Status: self.desk.members}
        keys = [key_of(kind, fight, id) for kind, ids in parts.items() for id in ids]
        log = [key_of(Entry, fight, number) for number in range(contents.entries)]
        return [key_of(Fight, fight), key_of(Contents, fight), *keys, *log]

    def open_new(self, fight: Fight) -> str:
        within_limit(len(self.desk.fights) + 1, MOST_ENCOUNTERS, "encounters")
        id = self.new_id()
        self.create(fight, id)
        self.create(Contents(), id)
        for member in self.desk.members:
            self.store.create(key_of(Status, id, member), None)
        self.put(self.desk._replace(fights=(*self.desk.fights, id), current=id))
        return id

    def add(self, part: Group | Onlookers) -> str:
        id, contents = self.new_id(), self.contents
        within_limit(len(contents.groups) + len(contents.onlookers) + 1, MOST_GROUPS, "groups in an encounter")
        self.create(part, self.current, id)
        if isinstance(part, Group):
            self.put(contents._replace(groups=(*contents.groups, id)), self.current)
        else:
            self.put(contents._replace(onlookers=(*contents.onlookers, id)), self.current)
        return id

    def enrol(self, member: Member) -> str:
        within_limit(len(self.desk.members) + 1, MOST_MEMBERS, "members on the roster")
        id = self.new_id()
        self.create(member, id)
        for fight in self.desk.fights:
            self.store.create(key_of(Status, fight, id), None)
        self.put(self.desk._replace(members=(*self.desk.members, id)))
        return id

    def write_log(self, *entries: Entry) -> None:
        current, contents = self.current, self.contents
        for number, entry in enumerate(entries, contents.entries):
            self.create(entry, current, number)
        self.put(contents._replace(entries=contents.entries + len(entries)), current)
