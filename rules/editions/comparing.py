"""An edition's exact odds, beside the published ones."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, lru_cache

from rules.catalogue import SYSTEMS
from rules.core import charts
from rules.core.choices import Choice
from rules.core.edition import PUBLISHED, Edition
from rules.core.hit_dice import ONE_HIT_DIE
from rules.core.inputs import form_texts
from rules.core.procedures import Procedure
from rules.core.shelves import OWN, PROCEDURES
from rules.core.wording import percent
from rules.editions.printings import sections_under, using
from rules.rollers import Json

MOST_COMPARED = 3
BAND, BAND_MORALE, PARTY = 12, 7, 5


def _rollers(key: str) -> Iterator[Procedure]:
    for system in sections_under(key.partition(".")[0]):
        yield from (each for each in PROCEDURES.of(system).values() if each.uses_dice) if system in SYSTEMS else ()


@cache
def _reader_of(table: str) -> str:
    """The published rule that rolls on a table: its namesake, or else the first that looks in it."""
    with using(PUBLISHED):
        rollers = sorted(_rollers(table), key=lambda each: each.name != table)
        readers = (each for each in rollers if any(fall.cells for fall in each.landings(each.starting_inputs, table)))
        return next((each.name for each in readers), "")


@lru_cache(maxsize=128)
def _published_odds(entry: Procedure, inputs: tuple[tuple[str, str], ...]) -> dict[Choice, Fraction]:
    """No edit moves them, so they are worked out once."""
    return entry.published_odds(dict(inputs)) or {}


def _compared(entry: Procedure) -> Json:
    inputs = entry.starting_inputs
    mine, published = entry.odds(inputs), _published_odds(entry.published or entry, (*form_texts(inputs).items(),))
    rows = [
        (outcome.label, percent(chance), percent(published.get(outcome, Fraction(0))) if published else "–")
        for outcome, chance in mine.items()
        if chance or published.get(outcome)
    ]
    return {"title": entry.title, "inputs": entry.signature.in_words(inputs), "rows": rows, "moved": mine != published}


def compare(edition: Edition, kind: str, key: str) -> list[Json]:
    """For a table, the rule that reads it. For anything else, the first few rules whose odds have moved."""
    if kind in (OWN, "triggers", "words", "names"):
        return []
    reader = _reader_of(key) if kind in ("table", "grid") else ""
    with using(edition):
        if reader:
            return [_compared(PROCEDURES[reader])]
        return [each for each in map(_compared, _rollers(key)) if each["moved"]][:MOST_COMPARED]


def _rises(system: str) -> list[tuple[int, Fraction]] | None:
    """None for a system that only goes on top of others."""
    # Here, since each edition has its own tracker, and it is slow to load.
    from rules.encounter.forecast import breaking
    from rules.encounter.model.groups import Group
    from rules.encounter.systems import morale_systems
    from rules.encounter.views.band import band_scene

    if system not in morale_systems():
        return None
    band = Group("Band", "." * BAND, hit_dice=ONE_HIT_DIE, morale=BAND_MORALE)
    return [*breaking(band_scene(band, PARTY, system), {"band": band}, "band")]


def breaking_chart(edition: Edition, system: str) -> charts.Chart | None:
    """One ordinary band's chance of having broken, by the edition and as published."""
    from rules.encounter.views.forecast import line

    lines = []
    for label, rules in (("Mine", edition), ("Published", PUBLISHED)):
        with using(rules):
            if (rises := _rises(system)) is None:
                return None
        lines.append(line(label, rises, BAND))
    title = f"{BAND} monsters with one hit die and morale {BAND_MORALE}, against {PARTY} foes"
    return charts.chart(title, "Dead on their side", range(0, BAND + 1, 3), lines)
