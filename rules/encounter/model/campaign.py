"""A campaign, and what the device keeps beside its campaigns."""

from typing import NamedTuple

from rules.creatures.creature import Creature
from rules.encounter.model.encounter import Encounter, Terms
from rules.encounter.model.party import Member


class Wanderer(NamedTuple):
    """A row of the wandering table."""

    low: int
    high: int
    text: str = ""
    creatures: tuple[Creature, ...] = ()


class Wandering(NamedTuple):
    dice: int = 0
    sides: int = 0
    rows: tuple[Wanderer, ...] = ()


class Told(NamedTuple):
    """A result, and whose it is."""

    who: str
    lines: tuple[str, ...]


class Latest(NamedTuple):
    """What the last event rolled."""

    results: tuple[Told, ...] = ()


class Campaign(NamedTuple):
    """`current` is the encounter that is open. `rival` is the campaign that this one was imported as a version of."""

    name: str
    terms: Terms
    party: dict[str, Member] = {}
    encounters: dict[str, Encounter] = {}
    current: str = ""
    wandering: Wandering = Wandering()
    latest: Latest = Latest()
    rival: str = ""
    deleted: bool = False

    @property
    def is_empty(self) -> bool:
        return not (self.party or self.encounters or self.wandering.rows)

    @property
    def in_play(self) -> list[str]:
        """The encounters that are not deleted, in order."""
        return [id for id, encounter in self.encounters.items() if not encounter.deleted]


class Desk(NamedTuple):
    """`offered` are imported creatures that differ from the GM's own, and `undecided` says that a campaign does.

    `inherited` is the revision of an older Mettle's store that has been taken in.
    """

    campaigns: tuple[str, ...] = ()
    current: str = ""
    offered: tuple[Creature, ...] = ()
    undecided: bool = False
    inherited: str = ""
