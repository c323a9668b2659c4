"""The blank encounter sheet."""

from rules.adnd import morale as adnd
from rules.becmi import morale as becmi
from rules.bx import morale as bx
from rules.core.tables import Sheet
from rules.core.triggers import Watch
from rules.hostility import rerolls
from rules.odnd import danger
from rules.paper.blocks import Blanks, Block, Boxes, Form, Lines, Note, Page, Table, Tally

GROUPS = "ABC"
CASUALTY_BOXES = 24
SIZES = (*range(3, 13), 14, 16, 18, 20, CASUALTY_BOXES)
LOG_ROWS = 6


def _check_points() -> Table:
    marks = [
        (trigger, system)
        for system, rules in {"AD&D": adnd, "B/X": bx, "BECMI": becmi, "Hostility": rerolls}.items()
        for trigger in rules.TRIGGERS.all
        if trigger.watch is Watch.SHARE_DOWN
    ]
    rows = [
        (
            f"{', '.join(system for its, system in marks if its.share == share)} ({share})",
            *(str(trigger.threshold(size)) for size in SIZES),
        )
        for share, trigger in sorted({trigger.share: trigger for trigger, _ in marks}.items())
    ]
    sheet = Sheet("Losses that call for a check", adnd.THRESHOLD_RULING, ("Size of group", *map(str, SIZES)), rows)
    others = "B/X and BECMI also check at the first death. In OD&D, test for danger again after every loss."
    return Table(sheet, [Note("Ring these boxes before the fight.", others)])


def _group(letter: str) -> list[Block]:
    return [
        Blanks({f"Group {letter}": 9, "Number": 4, "HD": 3, "Morale": 4, "Hostility": 4, "Menace": 4}),
        Tally("Down", CASUALTY_BOXES),
    ]


def page(title: str) -> Page:
    log = {"Round": 3, "Who": 7, "Why they check": 9, "Score": 3, "Roll": 3, "Result, and until when": 11}
    body: list[Block] = [
        Blanks({"Encounter": 3, "First reaction": 2}),
        Boxes("System", ["OD&D", "AD&D", "B/X", "BECMI", "Hostility", "with Menace", "with PC morale"]),
        *(block for letter in GROUPS for block in _group(letter)),
        _check_points(),
        Form("Checks", log, [""] * LOG_ROWS),
        Lines("Leaders, terms and ways out", least=1),
    ]
    sources = [
        bx.TRIGGERS.sheet.origin,
        becmi.TRIGGERS.sheet.origin,
        rerolls.TRIGGERS.sheet.origin,
        danger.TRIGGERS.sheet.origin,
    ]
    return Page(title, "Cross off the fallen, and check morale when you reach a ringed box.", [], body, sources)
