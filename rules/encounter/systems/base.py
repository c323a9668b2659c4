"""What the tracker asks of a morale system. Each answers from its own rules and procedures."""

from bisect import bisect_left
from collections.abc import Callable

from rules.core.choices import Choice
from rules.core.dice import Dice
from rules.core.results import Result
from rules.core.triggers import Trigger
from rules.encounter.records import Group, Leader
from rules.encounter.scene import Scene

Marks = dict[Trigger, range]
"""For each trigger, the numbers down, or the points of damage, at which it fires."""


class Shock(Choice):
    SUNLIGHT = "sunlight", "Sunlight"
    MAGIC = "magic", "Magic"
    FIREPOWER = "firepower", "Amazing firepower"
    FAITH = "faith", "A sign of faith or purity"
    OMEN = "omen", "A bad omen"
    SPILLED_TREASURE = "spilled_treasure", "Spilled treasure"
    BERSERKERS = "berserkers", "Berserkers"
    OWN_FEAR = "own_fear", "A fear of their own"
    DESPAIR = "despair", "A weapon master's Despair"
    CHANGE = "change", "A dramatic change"


def at(number: int) -> range:
    return range(number, number + 1)


def at_share(trigger: Trigger, whole: int) -> range:
    return at(trigger.threshold(whole))


def first_where(test: Callable[[int], bool], stop: int) -> int:
    """The least number under `stop` that passes a test which stays passed thereafter, or else `stop`."""
    return bisect_left(range(stop), True, key=test)


def at_first_death(group: Group, *, happened: bool) -> range:
    return at(group.down if happened else group.down + 1)


def morale_of(group: Group) -> int | None:
    """The 2d6 morale: the GM's, or else the entry's."""
    led = group.listed.led if group.basics.leader is Leader.STANDING else None
    return group.basics.morale or led or group.listed.morale


def by_hand(value: object) -> str:
    return "" if value is None else " (set by hand)"


class System:
    holding: tuple[Choice, ...] = ()
    """The outcomes that leave a group in the fight."""

    wounds_check_apart = False
    """Whether one blow that sets off two triggers calls for two checks."""

    needs_party = False
    """Whether its checks depend on the size of the party."""

    def lacks(self, group: Group) -> str | None:
        """The input that this system still needs for the group."""
        return None

    def rating(self, group: Group) -> str:
        return ""

    def exemption(self, group: Group) -> str:
        """Why the group makes no more checks, if it does not."""
        return ""

    def loss_marks(self, scene: Scene, group: Group) -> Marks:
        return {}

    def wound_marks(self, hit_points: int) -> Marks:
        return {}

    def wound_marks_in_a_group(self, hit_points: int) -> Marks:
        """The wounds at which one creature of several checks by itself."""
        return self.wound_marks(hit_points)

    def standing_triggers(self, group: Group) -> list[Trigger]:
        """Other triggers that hold now. Each fires once."""
        return []

    def each_round(self, group: Group) -> Trigger | None:
        return None

    def shock(self, group: Group, shock: Shock) -> Trigger | None:
        return None

    def check(self, dice: Dice, scene: Scene, group: Group, trigger: str) -> Result[Choice]:
        raise NotImplementedError

    def holds(self, result: Result[Choice]) -> bool:
        return result.outcome in self.holding
