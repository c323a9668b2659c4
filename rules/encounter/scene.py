"""What the whole fight looks like to any one group or hero in it."""

from typing import NamedTuple

from rules.adnd.readings import Reading
from rules.core.hit_dice import HitDice
from rules.encounter.records import Fate, SystemName, When
from rules.encounter.table import Table
from rules.odnd.danger import Nature

UNDEAD_NATURES = (Nature.UNDEAD, Nature.GHOUL)


class Scene(NamedTuple):
    """`party` is the party's full size, or 0 where it is not known. `levels` are of those still standing."""

    system: SystemName
    reading: Reading
    party: int
    party_down: int
    party_slain: int
    party_hit_dice: HitDice
    levels: int
    anyone_dead: bool
    undead_near: bool
    pc_checks: bool

    @property
    def foes(self) -> int:
        return max(0, self.party - self.party_down)


def scene_of(table: Table) -> Scene:
    fight, members, statuses, groups = table.fight, table.members(), table.statuses(), table.groups().values()
    settings = fight.settings
    levels = [members[id].person.level for id, status in statuses.items() if status.fate is Fate.STANDING]
    party = settings.foes or len(members)
    party_down = fight.foes_down + len(members) - len(levels)
    slain = fight.foes_down + sum(status.fate is Fate.DEAD for status in statuses.values())
    foes = max(0, party - party_down)
    unlisted = max(0, foes - len(levels)) * max(1, settings.foe_hit_dice.whole)
    return Scene(
        settings.system,
        settings.reading,
        party,
        party_down,
        slain,
        settings.foe_hit_dice,
        sum(levels[:foes]) + unlisted,
        anyone_dead=slain > 0 or any(group.has_a_death for group in groups),
        undead_near=any(g.is_fighting and (g.traits.undead or g.traits.nature in UNDEAD_NATURES) for g in groups),
        pc_checks=settings.pc_checks is When.ALWAYS or settings.pc_checks.value == settings.system.value,
    )
