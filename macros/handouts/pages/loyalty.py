"""The henchman loyalty card."""

from itertools import pairwise

from rules.adnd.charisma import CHARISMA
from rules.adnd.loyalty import BANDS
from rules.adnd.loyalty_checks import CHECKS
from rules.adnd.loyalty_factors import Treatment
from rules.adnd.loyalty_tables import GROUPS
from rules.adnd.morale import BASE
from rules.adnd.readings import READING_RULING, TERMS, Reading
from rules.core.numbers import D100, signed
from rules.core.tables import Sheet
from rules.paper.blocks import Blanks, Block, Checklist, Columns, Note, Page, Prose, Table
from rules.paper.views import sideways

COLUMN_BREAKS = (0, 4, 8, 11, len(GROUPS))


def _charisma() -> Sheet:
    rows = [(band, signed(row.loyalty)) for band, row in zip(CHARISMA.bands.labels, CHARISMA.values, strict=True)]
    return sideways(Sheet("The liege’s Charisma", CHARISMA.sheet.origin, ("Score", "Loyalty"), rows))


def page(title: str) -> Page:
    post = TERMS[Reading.POST]
    cruel = Note("Cruel", f"is {signed(-Treatment.CRUEL.points)} while the liege is near and in power.")
    reading = Note(
        "The post",
        f"counts under a year as {signed(post.under_a_year)} and a rescue as {signed(post.rescued)}, and adds up "
        "special bonuses. The book takes only the largest.",
        READING_RULING,
    )
    stacks: list[list[Block]] = [
        [Checklist(group.sheet) for group in GROUPS[start:end]] for start, end in pairwise(COLUMN_BREAKS)
    ]
    stacks[-1].append(Prose("Fine print", [cruel, reading]))
    body: list[Block] = [
        Blanks({"Follower": 3, "Liege": 3, "Other modifiers": 3, "Loyalty score": 3}),
        Table(_charisma()),
        Columns(stacks, [22, 22, 25, 25]),
        Columns([[Table(BANDS.sheet)], [Table(CHECKS.sheet)]], [1, 3]),
    ]
    subtitle = f"Start at {BASE} and add what applies, usually one from a list. A {D100} over the total fails a check."
    return Page(title, subtitle, [], body)
