"""From a name or a stat block to a group, with what can be derived filled in."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Annotated, NamedTuple

from rules.core.errors import RuleError
from rules.core.inputs import MOST_CREATURES, MOST_HIT_POINTS, Number, Switch, Text
from rules.creatures import stat_blocks
from rules.creatures.creature import Creature
from rules.encounter.common import COMMON, Common
from rules.encounter.records import (
    LONGEST_NAME,
    Basics,
    Beast,
    Book,
    Group,
    Leader,
    Listed,
    Option,
    OptionalHitDice,
    OptionalMorale,
    Traits,
)
from rules.encounter.table import Table, name_key

MOST_SUGGESTIONS = 40
LONGEST_PASTE = 100_000

_PLURAL_ENDINGS = [("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man")]
_COMMON = {common.beast.name.casefold(): common for common in COMMON}


class Arrival(NamedTuple):
    """What the GM gives for a new group. Anything left blank comes from the creature's entry."""

    creature: Annotated[
        str, Text("Creature", LONGEST_NAME, hint="Pick one, type any name, or paste a stat block below")
    ] = ""
    number: Annotated[int | None, Number("Number", 1, MOST_CREATURES, hint="Leaders aside")] = None
    leader: Annotated[bool, Switch("They have a leader")] = False
    hit_dice: OptionalHitDice = None
    morale: OptionalMorale = None
    hit_points: Annotated[int | None, Number("Hit points", 1, MOST_HIT_POINTS, hint="For a lone monster")] = None


StatBlock = Annotated[str, Text("Stat block", LONGEST_PASTE, lines=3)]


class Found(NamedTuple):
    beast: Beast
    source: str
    number: int | None = None
    common: Common | None = None


def as_beast(creature: Creature) -> Beast:
    options = tuple(Option(choice.field, choice.value, choice.when) for choice in creature.choices)
    return Beast(creature.name, creature.hit_dice, creature.morale, creature.hit_points, options, creature.notes)


def book_of(table: Table) -> Book:
    return table.store.find(Book, "book") or Book()


def _singulars(name: str) -> Iterator[str]:
    name = name_key(name)
    return (name.removesuffix(plural) + single for plural, single in _PLURAL_ENDINGS if name.endswith(plural))


def look_up(book: Book, name: str, stat_block: str) -> Found | None:
    """A stat block comes first, then the GM's bestiary, then the common list."""
    creature = stat_blocks.read_stat_block(stat_block) if stat_block else None
    names = list(_singulars(name or (creature.name if creature else "")))
    common = next((_COMMON[name] for name in names if name in _COMMON), None)
    if creature:
        return Found(as_beast(creature), "the stat block", creature.count, common)
    beasts = {beast.name.casefold(): beast for beast in book.beasts if beast.name.casefold() in names}
    if own := next((beasts[name] for name in names if name in beasts), None):
        return Found(own, "your bestiary", None, common)
    return common and Found(common.beast, "the common list", None, common)


def suggestions(book: Book, typed: str) -> list[str]:
    typed = typed.strip().casefold()
    beasts = chain((common.beast for common in COMMON), book.beasts)
    return sorted(set(islice((beast.name for beast in beasts if typed in beast.name.casefold()), MOST_SUGGESTIONS)))


def new_group(book: Book, arrival: Arrival, stat_block: str = "") -> Group:
    try:
        found = look_up(book, arrival.creature, stat_block) or Found(Beast(""), "")
    except RuleError as error:
        raise RuleError(f"could not be read: {error}", "stat_block") from None
    beast, common = found.beast, found.common
    if not (name := arrival.creature.strip() or beast.name):
        raise RuleError("is needed: pick one, type a name or paste a stat block", "creature")
    if not (size := arrival.number or found.number):
        raise RuleError("is needed: say how many there are", "number")
    leader = Leader.STANDING if arrival.leader else Leader.NONE
    hit_points = arrival.hit_points or beast.hit_points
    basics = Basics(name, size, arrival.hit_dice or beast.hit_dice, arrival.morale, hit_points, leader=leader)
    listed = (
        Listed(beast.morale, common.led, common.rated) if common and beast is common.beast else Listed(beast.morale)
    )
    return Group(basics, common.traits if common else Traits(), listed)
