"""The players' sheet. It holds nothing about how monsters or NPCs are rated or run."""

from macros.handouts.pages import heroes
from macros.handouts.pages.conditions import glossary
from macros.handouts.pages.menace import SAVE_EXEMPTION, SAVE_SUM, SAVE_THROW
from rules.core.numbers import TWO_D6
from rules.menace.checks import SAVE, Save
from rules.menace.recovery import PRESSED_RULING
from rules.paper.blocks import Blanks, Block, Columns, Note, Page, Table, Throw


def page(title: str) -> Page:
    throws = [
        Throw("PC morale", str(TWO_D6), "low is good", "Modify the score. At or under it, you shrug it off."),
        SAVE_THROW,
    ]
    pressed = Note("Pressed?", "A pass changes nothing. A failure may be worse.", PRESSED_RULING)
    body: list[Block] = [
        Blanks({"Character": 5, "Level": 2, "Morale score": 3, "Menace save bonus": 4}),
        heroes.score(),
        heroes.effects(),
        Columns(
            [[Table(SAVE.sheet, [SAVE_SUM, SAVE_EXEMPTION])], [glossary("What fear does to you", Save, [pressed])]],
            [3, 5],
        ),
    ]
    return Page(title, "How your hero bears pain, weariness and fear. The GM will tell you when to roll.", throws, body)
