"""The built-in creatures, with the figures that each system makes of them."""

import rules
from rules.catalogue import ruling
from rules.core.sources import OSE_SRD
from rules.core.tables import Sheet
from rules.creatures.builtin import KINDS, Kind
from rules.paper.blocks import Columns, Note, Page, Prose, Table
from rules.paper.credits import mark
from rules.paper.views import ruled

PAGES = 3
_NONE = "–"
_MENACE, _BASE = "menace.adding_up_menace", "adnd.base_morale_of_small_creatures"
_TRAITS = "creatures.creature_traits"


def _menace(kind: Kind) -> str:
    creature = kind.creature
    if creature.morale is None:
        return _NONE
    traits = {"ferocious": kind.ferocious, "fearsome": kind.fearsome, "timid": kind.timid}
    score = rules.roll("menace.score", hit_dice=creature.hit_dice, morale=creature.morale, **traits)  # type: ignore[arg-type]
    return str(score.value or _NONE)


def _base_morale(kind: Kind) -> str:
    mind = "fearless" if kind.fearless else "human" if kind.nature == "normal_man" else "monster"
    base = rules.roll("adnd.base_morale", hit_dice=kind.creature.hit_dice, kind=mind)
    return {"never_checks": _NONE, "loyalty": "L"}.get(base.outcome, str(base.value))


def _row(kind: Kind) -> tuple[str, ...]:
    creature = kind.creature
    exceptions = [f" (ML {other.value} {other.when})" for other in creature.choices if other.field == "morale"]
    return (
        creature.name + "".join(exceptions),
        str(creature.appearing or creature.count or _NONE),
        str(creature.hit_dice),
        str(creature.morale or _NONE),
        _menace(kind),
        _base_morale(kind),
    )


def _table(kinds: list[Kind]) -> Table:
    traits = ruling(_TRAITS)
    header = ("Creature", "No.", "HD", "ML", f"Menace{mark(ruling(_MENACE))}", f"AD&D{mark(ruling(_BASE))}")
    menace, base = len(header) - 2, len(header) - 1
    marked = {(row, menace): traits for row, kind in enumerate(kinds) if kind.ferocious or kind.fearsome or kind.timid}
    marked |= {(row, base): traits for row, kind in enumerate(kinds) if kind.fearless or kind.nature == "normal_man"}
    title = f"{kinds[0].creature.name} to {kinds[-1].creature.name}"
    return Table(Sheet(title, OSE_SRD, header, list(map(_row, kinds)), ruled=marked))


def pages(title: str) -> list[Page]:
    kinds = list(KINDS.values())
    size = -(-len(kinds) // (2 * PAGES))
    tables = [_table(kinds[start : start + size]) for start in range(0, len(kinds), size)]
    notes = [
        Note("No.", "is the number met in a dungeon, or failing that outside one. HD and ML are those of B/X."),
        ruled(_MENACE, "Menace", "is worked out from them. A dash means that it has none."),
        ruled(
            _BASE,
            "AD&D",
            "is base morale, from the same hit dice. With a dash it never checks, and with L it uses loyalty.",
        ),
        ruled(_TRAITS, "Traits", "behind a marked figure, such as ferocity or mindlessness, are model-labelled."),
    ]
    subtitle = "Figures from the Old-School Essentials SRD, by Necrotic Gnome, and what Mettle derives from them."
    return [
        Page(f"{title} {number}", subtitle, [], [Columns([[left], [right]]), Prose("Reading the columns", notes)])
        for number, (left, right) in enumerate(zip(tables[::2], tables[1::2], strict=True), start=1)
    ]
