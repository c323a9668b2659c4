"""B/X, BECMI and BECMI's demons in the tracker."""

from rules.becmi import demons
from rules.becmi import morale as becmi
from rules.bx import morale as bx
from rules.core.choices import Choice
from rules.core.classic import NEVER_CHECKS, Morale
from rules.core.dice import Dice
from rules.core.numbers import Score, situation
from rules.core.results import Result
from rules.core.triggers import Trigger
from rules.encounter.records import Group
from rules.encounter.scene import Scene
from rules.encounter.systems.base import (
    Marks,
    Shock,
    System,
    at_first_death,
    at_share,
    by_hand,
    morale_of,
)


class _Classic(System):
    holding = (Morale.HOLDS,)

    def lacks(self, group: Group) -> str | None:
        return None if group.basics.morale or group.listed.morale else "morale"

    def rating(self, group: Group) -> str:
        return f"Morale {morale_of(group)}{by_hand(group.basics.morale)}"

    def exemption(self, group: Group) -> str:
        return f"Morale {NEVER_CHECKS} never checks." if morale_of(group) == NEVER_CHECKS else ""


class Bx(_Classic):
    def exemption(self, group: Group) -> str:
        return "They fight to the death." if group.passes >= bx.PASSES_TO_THE_DEATH else super().exemption(group)

    def loss_marks(self, scene: Scene, group: Group) -> Marks:
        return {
            bx.FIRST_DEATH: at_first_death(group, happened=group.has_a_death),
            bx.HALF_DOWN: at_share(bx.HALF_DOWN, group.basics.size),
        }

    def check(self, dice: Dice, scene: Scene, group: Group, trigger: str) -> Result[Choice]:
        return bx.morale(dice, morale_of(group) or 0, group.basics.modifier, passes=group.passes)


def becmi_wound_marks(hit_points: int) -> Marks:
    return {check: at_share(check, hit_points) for check in becmi.WOUNDS}


class Becmi(_Classic):
    wounds_check_apart = True

    def loss_marks(self, scene: Scene, group: Group) -> Marks:
        return {
            becmi.FIRST_DEATH: at_first_death(group, happened=scene.anyone_dead),
            becmi.HALF_DOWN: at_share(becmi.HALF_DOWN, group.basics.size),
        }

    def wound_marks(self, hit_points: int) -> Marks:
        return becmi_wound_marks(hit_points)

    def shock(self, group: Group, shock: Shock) -> Trigger | None:
        return {Shock.MAGIC: becmi.MAGIC, Shock.DESPAIR: becmi.DESPAIR}.get(shock)

    def check(self, dice: Dice, scene: Scene, group: Group, trigger: str) -> Result[Choice]:
        check = next((check for check in becmi.TRIGGERS.all if check.value == trigger), becmi.MAGIC)
        return becmi.morale(dice, morale_of(group) or 0, check, group.basics.modifier)


class DrivenOff(System):
    """A demon plays by this in an encounter of any system."""

    holding = (demons.Resolve.HOLDS,)
    wounds_check_apart = True

    def lacks(self, group: Group) -> str | None:
        return None if group.basics.hit_points else "hit_points"

    def rating(self, group: Group) -> str:
        return f"Morale {group.demon.morale}" if group.demon else ""

    def wound_marks(self, hit_points: int) -> Marks:
        return becmi_wound_marks(hit_points)

    def check(self, dice: Dice, scene: Scene, group: Group, trigger: str) -> Result[Choice]:
        assert group.demon
        return demons.resolve(dice, Score("Morale", group.demon.morale).plus(situation(group.basics.modifier)))
