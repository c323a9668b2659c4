"""The two readings of loyalty and morale: as the post plays them, and by the book."""

from typing import NamedTuple

from rules.adnd.loyalty_factors import RESCUED, Service
from rules.core.choices import Choice
from rules.core.numbers import signed
from rules.core.sources import ADND_POST
from rules.core.tables import Sheet


class Reading(Choice):
    POST = "post", "As the post plays it"
    BOOK = "book", "By the book"


class Terms(NamedTuple):
    under_a_year: int
    rescued: int
    bonuses_add_up: bool
    counts_heads: bool


TERMS = {
    Reading.POST: Terms(under_a_year=-5, rescued=+10, bonuses_add_up=True, counts_heads=False),
    Reading.BOOK: Terms(Service.UNDER_A_YEAR.points, RESCUED.value, bonuses_add_up=False, counts_heads=True),
}

READING_RULING = ADND_POST.derived(
    "The post against the book",
    gap="The post's examples differ from the Dungeon Masters Guide in four places.",
    choice="One switch picks either. The post's reading is the default.",
    reason="The default reproduces every example in the post.",
)

DIFFERENCES = Sheet(
    "The two readings",
    READING_RULING,
    ("Where they differ", *(reading.label for reading in TERMS)),
    [
        ("Under a year of service", *(signed(t.under_a_year) for t in TERMS.values())),
        (RESCUED.reason, *(signed(t.rescued) for t in TERMS.values())),
        (
            "Several special bonuses",
            *("Add up" if t.bonuses_add_up else "Largest only" for t in TERMS.values()),
        ),
        (
            "Modifiers for each friend or enemy down",
            *("Counted from the fight" if t.counts_heads else "Only if you enter them" for t in TERMS.values()),
        ),
    ],
)
