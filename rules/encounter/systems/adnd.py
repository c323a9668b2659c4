"""AD&D in the tracker."""

from rules.adnd import morale as adnd
from rules.adnd.morale import Battle, Losses
from rules.adnd.readings import TERMS
from rules.core.choices import Choice
from rules.core.dice import Dice
from rules.core.results import Result
from rules.core.triggers import Trigger
from rules.encounter.records import Group, Leader
from rules.encounter.scene import Scene
from rules.encounter.systems.base import Marks, System, at_share, by_hand

LOSS_CHECKS = {Losses.QUARTER: adnd.QUARTER_LOST, Losses.HALF: adnd.HALF_LOST}
WOUND_CHECKS = {Losses.QUARTER: adnd.QUARTER_WOUNDED, Losses.HALF: adnd.HALF_WOUNDED}
LEADER_CHECKS = {Leader.UNCONSCIOUS: adnd.LEADER_UNCONSCIOUS, Leader.SLAIN: adnd.LEADER_SLAIN}
LEADER_MODIFIERS = {Leader.UNCONSCIOUS: adnd.Leader.UNCONSCIOUS, Leader.SLAIN: adnd.Leader.SLAIN}


def _losses(group: Group) -> Losses:
    """The worst threshold reached. It stays, though reinforcements may since have come."""
    for losses in (Losses.HALF, Losses.QUARTER):
        fired = LOSS_CHECKS[losses].value in group.checks.fired or WOUND_CHECKS[losses].value in group.checks.fired
        if fired or group.down >= LOSS_CHECKS[losses].threshold(group.basics.size):
            return losses
    return Losses.NONE


class Adnd(System):
    holding = (adnd.Morale.HOLDS,)

    def lacks(self, group: Group) -> str | None:
        return "hit_dice" if group.basics.hit_dice is None and group.traits.score is None else None

    def rating(self, group: Group) -> str:
        score, hit_dice = group.traits.score, group.basics.hit_dice
        return f"Morale {adnd.base_score(hit_dice).total if hit_dice and score is None else score}{by_hand(score)}"

    def exemption(self, group: Group) -> str:
        return "They know no fear." if group.traits.fearless else ""

    def loss_marks(self, scene: Scene, group: Group) -> Marks:
        return {check: at_share(check, group.basics.size) for check in LOSS_CHECKS.values()}

    def wound_marks(self, hit_points: int) -> Marks:
        return {check: at_share(check, hit_points) for check in WOUND_CHECKS.values()}

    def wound_marks_in_a_group(self, hit_points: int) -> Marks:
        return {}

    def standing_triggers(self, group: Group) -> list[Trigger]:
        return [check for leader, check in LEADER_CHECKS.items() if leader is group.basics.leader]

    def each_round(self, group: Group) -> Trigger | None:
        return adnd.SUPERIOR_FORCE if group.traits.superior_force else None

    def check(self, dice: Dice, scene: Scene, group: Group, trigger: str) -> Result[Choice]:
        leader = LEADER_MODIFIERS.get(group.basics.leader, adnd.Leader.FINE)
        hurt = bool(group.down or group.damage) or leader is not adnd.Leader.FINE
        battle = Battle(hurt and not scene.party_down, not hurt and scene.party_down > 0, group.traits.outclassed)
        if TERMS[scene.reading].counts_heads:
            battle = battle._replace(
                friends_killed=group.dead, friends_deserted=group.fled, enemies_slain=scene.party_slain
            )
        # The tracker's modifier is plus for braver, and AD&D's is plus for likelier to break.
        shakier = -group.basics.modifier
        return adnd.morale(
            dice, group.basics.hit_dice, group.traits.score, _losses(group), leader, modifier=shakier, battle=battle
        )
