"""The posts' own fights, ready to play."""

from typing import Annotated

from rules.core.choices import Choice
from rules.core.inputs import Pick
from rules.encounter.events.encounters import start
from rules.encounter.events.registry import event
from rules.encounter.lookup import Arrival, Extras, new_group
from rules.encounter.records import Book, Onlookers, Settings, SystemName
from rules.encounter.table import Table
from rules.odnd.social import TAX_CHEST


class Example(Choice):
    ORCS = "orcs", "The thirty orcs"
    OGRES = "ogres", "The five ogres"
    TAX_CHEST = "tax_chest", "The tax chest"


ESCORT = 1 + TAX_CHEST.mercenaries + TAX_CHEST.handlers

_SET_UPS = {
    Example.ORCS: (SystemName.ADND, 5, Arrival("Orcs", 30, leader=True), ()),
    Example.OGRES: (SystemName.ODND, 17, Arrival("Ogres", 5), ()),
    Example.TAX_CHEST: (
        SystemName.ODND,
        ESCORT,
        Arrival("Bandits", TAX_CHEST.bandits, leader=True),
        ("Robin Hood's bandits", "The mercenaries", "The pack handlers"),
    ),
}


@event()
def load_example(table: Table, example: Annotated[Example, Pick("Example", Example)]) -> None:
    system, foes, arrival, onlookers = _SET_UPS[example]
    start(table, Settings(example.label, system, foes))
    table.add(new_group(Book(), arrival, Extras()))
    for name in onlookers:
        table.add(Onlookers(name))
