"""The posts' own fights, ready to play."""

from typing import Annotated

from rules.core.choices import Choice
from rules.core.inputs import Pick
from rules.encounter.events.encounters import start
from rules.encounter.events.registry import event
from rules.encounter.lookup import Arrival, new_group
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


_NOTES = {
    Example.TAX_CHEST: "Bandits have stopped the party, who are escorting a chest of taxes, and Robin Hood wants it. "
    "Play the parley. When the party pushes him, roll for his bandits; when he pushes the party, roll for the "
    "mercenaries and the handlers."
}


@event()
def load_example(table: Table, example: Annotated[Example, Pick("Example", Example)]) -> None:
    system, foes, arrival, onlookers = _SET_UPS[example]
    start(table, Settings(example.label, system, foes, notes=_NOTES.get(example, "")))
    table.add(new_group(Book(), arrival))
    for name in onlookers:
        table.add(Onlookers(name))
