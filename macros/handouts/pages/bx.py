"""The B/X screen insert."""

import rules
from macros.handouts.pages.classic import MORALE_NOTES, THROWS
from rules.bx import morale, reaction, retainers
from rules.core.classic import ABILITIES, NEVER_CHECKS, NEVER_FIGHTS, Morale
from rules.core.sources import BX_RULES
from rules.core.tables import Sheet
from rules.core.wording import percent
from rules.paper.blocks import Block, Columns, Lines, Note, Page, Prose, Table
from rules.paper.views import sideways, triggers, with_chances


def _odds() -> Sheet:
    scores = range(NEVER_FIGHTS, NEVER_CHECKS + 1)
    rows = [(str(score), percent(rules.odds("bx.morale", morale=score)[Morale.HOLDS])) for score in scores]
    return sideways(Sheet("The chance of passing one check", BX_RULES, ("Morale", "Holds"), rows))


def _charisma() -> Sheet:
    sheet = ABILITIES.sheet
    header, *rows = [
        [cell for name, cell in zip(sheet.header, row, strict=True) if "BECMI" not in name]
        for row in (sheet.header, *sheet.rows)
    ]
    return Sheet("Charisma", BX_RULES, header, rows)


def page(title: str) -> Page:
    to_the_death = Note(f"After {morale.PASSES_TO_THE_DEATH} passes", "they fight to the death.")
    retainer = Note("A retainer", "takes a morale score from the employer’s Charisma, and runs or quits on a failure.")
    meeting = [
        Table(with_chances(reaction.REACTION), [Note("Add", "the speaker’s Charisma modifier.")]),
        Table(with_chances(retainers.HIRING), [Note("Add", "the employer’s Charisma modifier."), retainer]),
    ]
    fighting: list[Block] = [
        Table(triggers(morale.TRIGGERS.sheet)),
        Prose("The morale check", [*MORALE_NOTES, to_the_death]),
        Table(_charisma()),
    ]
    body: list[Block] = [Columns([meeting, fighting], [8, 7]), Table(_odds()), Lines("Morale of tonight’s monsters")]
    return Page(title, "The Basic and Expert rules: who talks, who signs on and who runs.", THROWS, body)
