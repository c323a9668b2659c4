"""Common creatures, with the triggers and exemptions that the posts give them."""

from typing import NamedTuple

from rules.core.hit_dice import read_hit_dice
from rules.core.sources import OSE_SRD
from rules.core.tables import Listing
from rules.encounter.records import Beast, Option, Traits
from rules.hostility.ratings import EXAMPLES
from rules.odnd.danger import Nature
from rules.odnd.undead import Undead


class Common(NamedTuple):
    beast: Beast
    led: int | None
    rated: int | None
    traits: Traits


def _common(
    name: str,
    hit_dice: str | None,
    morale: int | None,
    *options: Option,
    led: int | None = None,
    nature: Nature = Nature.ORDINARY,
    fearless: bool = False,
) -> Common:
    undead = next((kind for kind in Undead if kind.label == name), None)
    if undead:
        nature = Nature.GHOUL if undead is Undead.GHOUL else Nature.UNDEAD
    traits = Traits(nature=nature, undead=undead, fearless=fearless)
    ratings = EXAMPLES.get(name)
    beast = Beast(name, read_hit_dice(hit_dice) if hit_dice else None, morale, options=options)
    if ratings:
        return Common(beast, led, ratings.morale, traits._replace(hostility=ratings.hostility))
    return Common(beast, led, None, traits)


COMMON = [
    _common("Bandit", "1", 8, nature=Nature.NORMAL_MAN),
    _common("Berserker", "1+1", 12, nature=Nature.FEARLESS),
    _common("Bugbear", "3+1", 9),
    _common("Caveman", "2", 7, nature=Nature.CAVEMAN),
    _common("Dragon turtle", "30", 10),
    _common("Dwarf", None, None),
    _common("Fire giant", "11+2", 9),
    _common("Gargoyle", "4", 11),
    _common("Ghoul", "2", 9),
    _common("Giant rat", "1/2", 8),
    _common("Gnoll", "2", 8),
    _common("Goblin", "1-1", 7, led=9, nature=Nature.GOBLIN),
    _common("Harpy", "3", 7),
    _common("Hill giant", "8", 8),
    _common("Hobgoblin", "1+1", 8, led=10),
    _common("Kobold", "1/2", 6, led=8),
    _common("Lizard man", "2+1", 12),
    _common("Manticore", "6+1", 9),
    _common("Minotaur", "6", 12, nature=Nature.FEARLESS),
    _common("Mummy", "5+1", 12),
    _common("Normal human", "1/2", 6, nature=Nature.NORMAL_MAN),
    _common("Ogre", "4+1", 10),
    _common("Orc", "1", 6, led=8),
    _common("Pirate", "1", 7, nature=Nature.NORMAL_MAN),
    _common("Red dragon", "10", 10),
    _common("Skeleton", "1", 12, fearless=True),
    _common("Spectre", "6", 11),
    _common("Troglodyte", "2", 9),
    _common("Troll", "6+3", 10, Option("morale", "8", "facing fire"), fearless=True),
    _common("Vampire", "7", 11, Option("hit_dice", "8"), Option("hit_dice", "9")),
    _common("Wight", "3", 12),
    _common("Wolf", "2+2", 6, Option("morale", "8", "in a large pack")),
    _common("Wraith", "4", 12),
    _common("Zombie", "2", 12, fearless=True),
]

CREATURES = Listing(
    "creatures.common",
    "Common creatures",
    OSE_SRD,
    ("Creature", "Hit dice", "Morale", "If led"),
    {
        c: (c.beast.name, str(c.beast.hit_dice), str(c.beast.morale), str(c.led or "–"))
        for c in COMMON
        if c.beast.morale
    },
)
