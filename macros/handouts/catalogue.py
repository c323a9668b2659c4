"""Every handout, in the order that they are shown."""

from collections.abc import Callable
from typing import NamedTuple

from macros.handouts.pages import (
    adnd,
    archfiend,
    becmi,
    bx,
    conditions,
    cover,
    encounter,
    hazards,
    hostility,
    loyalty,
    menace,
    odnd,
    players,
    tax_chest,
)
from rules.paper.blocks import Page


class Handout(NamedTuple):
    key: str
    title: str
    summary: str
    pages: Callable[[], list[Page]]


def _single(key: str, title: str, page: Callable[[str], Page], summary: str) -> Handout:
    return Handout(key, title, summary, lambda: [page(title)])


_SHEETS = [
    _single("odnd", "OD&D screen insert", odnd.page, "Reaction, morale, loyalty and turning the undead."),
    _single("adnd", "AD&D screen insert", adnd.page, "Percentile reaction and morale, and how badly a side breaks."),
    _single("bx", "B/X screen insert", bx.page, "Reaction, morale and retainers, with the odds of each roll."),
    _single("becmi", "BECMI screen insert", becmi.page, "Reaction, monster morale, and the strain on heroes."),
    _single("hostility", "Hostility screen insert", hostility.page, "What strangers do, from attitude and nerve."),
    _single("menace", "Menace screen insert", menace.page, "Fear of terrible monsters, for NPCs and heroes alike."),
    _single("hazards", "Hazards and command", hazards.page, "Falls, drowning, shoves, tasks and shouted orders."),
    _single("players", "Players’ sheet", players.page, "PC morale and the Menace save, with no GM secrets."),
    _single("conditions", "Condition cards", conditions.page, "A card to cut out for each Menace condition."),
    _single("loyalty", "Henchman loyalty card", loyalty.page, "Tick what applies and add up an AD&D loyalty score."),
    _single("encounter", "Encounter sheet", encounter.page, "A blank record of one fight, for any of the systems."),
    _single("archfiend", "Archfiend worksheet", archfiend.page, "Plan and track a battle to drive off a demon."),
    _single("tax-chest", "The tax chest", tax_chest.page, "A parley with Robin Hood, to play with social morale."),
]


def _booklet() -> list[Page]:
    pages = [page for handout in _SHEETS for page in handout.pages()]
    return [cover.page(_BOOKLET.title, pages, [handout.summary for handout in _SHEETS]), *pages]


_BOOKLET = Handout("booklet", "The Mettle booklet", "Every handout in one file, with contents and bookmarks.", _booklet)

HANDOUTS = {handout.key: handout for handout in (*_SHEETS, _BOOKLET)}
