"""Each morale system, in the terms that the tracker needs."""

from rules.encounter.records import TITLES, Group, SystemName
from rules.encounter.scene import Scene
from rules.encounter.systems.adnd import Adnd
from rules.encounter.systems.base import System
from rules.encounter.systems.classic import Becmi, Bx, DrivenOff
from rules.encounter.systems.hostility import Hostility
from rules.encounter.systems.odnd import Odnd

_SYSTEMS = {
    SystemName.ODND: Odnd(),
    SystemName.ADND: Adnd(),
    SystemName.BX: Bx(),
    SystemName.BECMI: Becmi(),
    SystemName.HOSTILITY: Hostility(),
}
_DEMONS = DrivenOff()


def system_for(scene: Scene, group: Group) -> System:
    return _DEMONS if group.demon else _SYSTEMS[scene.system]


def titles() -> dict[str, str]:
    return TITLES
