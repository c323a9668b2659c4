"""Where every table, setting, trigger, ruling and procedure is filed as it is defined, under a key such as `bx.morale`.

A key starts with its system. Asking for one imports that system and no other. `rules.catalogue` is the way in.
"""

import re
from importlib import import_module
from typing import TYPE_CHECKING, Generic, TypeVar

from rules.core.errors import RuleError, quoted

if TYPE_CHECKING:
    from rules.core.origins import Origin
    from rules.core.procedures import Procedure
    from rules.core.settings import Setting
    from rules.core.tables import Printed
    from rules.core.triggers import Trigger

T = TypeVar("T")

SYSTEMS = {key: f"rules.{key}" for key in ("odnd", "adnd", "bx", "becmi", "hostility", "menace")}
"""Each system's key, and the package that holds its rules."""

SECTIONS = SYSTEMS | {
    "classic": "rules.core.classic",
    "creatures": "rules.creatures.builtin",
    "tracker": "rules.encounter.rulings",
}
"""The same for every word that a key may start with: the systems, and what belongs to no one system."""

SHARED_BY = {"classic": ("bx", "becmi")}
"""The systems that are made from another section too."""

OWN = "own"
"""What the key of an edition's own table starts with."""

_KEY = re.compile(r"[a-z0-9_]+(\.[a-z0-9_]+)+")


class Shelf(Generic[T]):
    """The entries of one kind, in the order that they were defined.

    Under an edition, `published` holds those of the published rules, for each section that the edition changes.
    """

    def __init__(self, noun: str, sections: dict[str, str]) -> None:
        self.entries: dict[str, T] = {}
        self.published = self.entries
        self._noun = noun
        self._sections = sections

    def add(self, key: str, entry: T) -> None:
        if not _KEY.fullmatch(key) or key.partition(".")[0] not in (*self._sections, OWN):
            raise RuleError(f"{quoted(key)} cannot name a {self._noun}; {self._starts}, then a dot, all in lower case")
        if key in self.entries:
            raise RuleError(f"{quoted(key)} already names another {self._noun}")
        self.entries[key] = entry

    def __getitem__(self, key: str) -> T:
        if key not in self.entries:
            section = key.partition(".")[0]
            if section not in (*self._sections, OWN):
                raise RuleError(f"{quoted(key)} is not a {self._noun}; {self._starts}")
            if key not in (known := self.of(section)):
                raise RuleError(f"{quoted(key)} is not a {self._noun}; there are {', '.join(sorted(known)) or 'none'}")
        return self.entries[key]

    def of(self, section: str) -> dict[str, T]:
        if section != OWN:
            import_module(self._sections[section])
        return {key: entry for key, entry in self.entries.items() if key.partition(".")[0] == section}

    def all(self) -> dict[str, T]:
        return {key: entry for section in self._sections for key, entry in self.of(section).items()}

    @property
    def _starts(self) -> str:
        return f"a {self._noun}'s name starts with one of {', '.join(self._sections)}"


PROCEDURES: "Shelf[Procedure]" = Shelf("rule", SYSTEMS)
TRIGGERS: "Shelf[Trigger]" = Shelf("trigger", SYSTEMS)
TABLES: "Shelf[Printed]" = Shelf("table", SECTIONS)
SETTINGS: "Shelf[Setting]" = Shelf("setting", SECTIONS)
RULINGS: "Shelf[Origin]" = Shelf("ruling", SECTIONS)
