"""OD&D in the tracker."""

from rules.core.choices import Choice
from rules.core.dice import Dice
from rules.core.results import Result
from rules.core.triggers import Trigger
from rules.encounter.records import Group
from rules.encounter.scene import Scene
from rules.encounter.systems.base import Marks, Shock, System, first_where
from rules.odnd import danger
from rules.odnd.danger import Nature, Sight, foes_to_frighten
from rules.odnd.morale import Morale, Troops, morale, replaced_failure


class Odnd(System):
    holding = (Morale.STAND, Morale.FIGHT_ON)
    needs_party = True

    def lacks(self, group: Group) -> str | None:
        return "hit_dice" if group.basics.hit_dice is None else None

    def exemption(self, group: Group) -> str:
        return "" if group.traits.nature.dreads else "Nothing unnerves them."

    def loss_marks(self, scene: Scene, group: Group) -> Marks:
        size, hit_dice = group.basics.size, group.basics.hit_dice
        if Sight.DANGER not in group.traits.nature.dreads or hit_dice is None:
            return {}
        first = first_where(
            lambda down: scene.foes >= foes_to_frighten(size - down, hit_dice, scene.party_hit_dice), size
        )
        why = danger.SWAMPED if scene.foes > (size - max(first, group.down)) * hit_dice.dice else danger.OUTMATCHED
        return {why: range(first, size)} if first < size else {}

    def shock(self, group: Group, shock: Shock) -> Trigger | None:
        dreads = group.traits.nature.dreads
        if shock is Shock.FIREPOWER:
            return danger.FIREPOWER if Sight.DANGER in dreads else None
        return danger.DREAD if any(sight.value == shock.value for sight in dreads) else None

    def check(self, dice: Dice, scene: Scene, group: Group, trigger: str) -> Result[Choice]:
        traits = group.traits
        troops = Troops(ghouls_by_day=traits.daylight and traits.nature is Nature.GHOUL, may_stand=traits.may_stand)
        if traits.quirk:
            return replaced_failure(dice, traits.quirk, traits.replaces, group.basics.modifier, troops=troops)
        return morale(dice, group.basics.modifier, troops=troops)
