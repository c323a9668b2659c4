"""The hostility system in the tracker."""

from rules.core.choices import Choice
from rules.core.dice import Dice
from rules.core.results import Result
from rules.core.triggers import Trigger
from rules.encounter.records import Group, Leader
from rules.encounter.scene import Scene
from rules.encounter.systems.base import Marks, Shock, System, at_share, by_hand
from rules.hostility import rerolls
from rules.hostility.contact import contact
from rules.hostility.ratings import AVERAGE, Approach, Balance, Footing
from rules.hostility.rerolls import Resolve
from rules.hostility.results import Act
from rules.hostility.strength import strength

DRAMATIC = (Shock.SUNLIGHT, Shock.MAGIC, Shock.FIREPOWER, Shock.OWN_FEAR, Shock.CHANGE)


def _morale(group: Group) -> int:
    return group.basics.morale or group.listed.rated or group.listed.morale or AVERAGE


def _balance(scene: Scene, group: Group) -> Balance:
    if group.traits.balance or not (scene.foes and group.basics.hit_dice):
        return group.traits.balance or Balance.EVEN
    return strength(group.standing, group.basics.hit_dice, scene.foes, scene.levels).outcome


class Hostility(System):
    holding = (Resolve.FIGHT_ON, Act.ATTACK, Act.STAND)

    def rating(self, group: Group) -> str:
        return f"Hostility {group.traits.hostility}, morale {_morale(group)}{by_hand(group.basics.morale)}"

    def loss_marks(self, scene: Scene, group: Group) -> Marks:
        return {check: at_share(check, group.basics.size) for check in (rerolls.THIRD_DOWN, rerolls.TWO_THIRDS_DOWN)}

    def wound_marks(self, hit_points: int) -> Marks:
        return {rerolls.HALF_HP: at_share(rerolls.HALF_HP, hit_points)}

    def standing_triggers(self, group: Group) -> list[Trigger]:
        fallen = group.basics.leader in (Leader.UNCONSCIOUS, Leader.SLAIN)
        return [rerolls.LEADER_FALLS] if fallen else [] if group.down or group.damage else [rerolls.CONTACT]

    def shock(self, group: Group, shock: Shock) -> Trigger | None:
        return rerolls.DRAMATIC_CHANGE if shock in DRAMATIC else None

    def check(self, dice: Dice, scene: Scene, group: Group, trigger: str) -> Result[Choice]:
        bonus = group.traits.leader_bonus if group.basics.leader is Leader.STANDING else 0
        footing = Footing(group.traits.outflanked, group.basics.modifier, bonus)
        morale, balance = _morale(group), _balance(scene, group)
        if trigger == rerolls.CONTACT.value:
            return contact(dice, group.traits.hostility, morale, balance, approach=Approach(), footing=footing)
        return rerolls.morale(dice, morale, balance, footing=footing)
