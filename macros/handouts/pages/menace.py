"""The Menace screen insert."""

from macros.handouts.pages.conditions import glossary
from rules.core.numbers import D20, TWO_D6
from rules.menace import checks, recovery, score
from rules.menace.conditions import CONDITIONS, GLOSSARY
from rules.paper.blocks import Block, Columns, Note, Page, Table, Throw
from rules.paper.views import ruling, triggers

SAVE_THROW = Throw("Menace save", str(D20), "high is good", "Modify the roll. Plus is braver.")
SAVE_SUM = Note("Add", f"the Wisdom bonus and level ÷ {checks.LEVELS_PER_POINT} (round down).", checks.SAVE_RULING)
SAVE_EXEMPTION = Note("No save", f"at {checks.EXEMPT_LEVELS} or more levels above the monster’s hit dice.")


def page(title: str) -> Page:
    throws = [
        Throw("NPC check", str(TWO_D6), "low is good", "Modify the score. Plus is braver."),
        SAVE_THROW,
        Throw("Rally", str(recovery.RALLY.pool), "high is good", "Add the Charisma bonus to the roll."),
    ]
    total = Note(
        "Menace",
        f"is whole hit dice + morale + these. Under {score.LOWEST}, or if the creature is timid or friendly, "
        "it has none.",
        score.SCORE_RULING,
    )
    holds = Note(
        "At or under morale holds,",
        "doubles or not. On a failure, read the NPC’s unmodified morale against the highest Menace present.",
        checks.NPC_RULING,
    )
    who = Note("Who may try:", "a PC, a commander or a noble.")
    body: list[Block] = [
        Columns(
            [
                [Table(triggers(checks.TRIGGERS.sheet)), Table(checks.SAVE.sheet, [SAVE_SUM, SAVE_EXEMPTION])],
                [Table(score.MODIFIERS.sheet, [total]), Table(recovery.RALLY.sheet, [who])],
            ]
        ),
        Table(checks.NPC_REACTIONS.sheet, [holds], bold_columns=[0]),
        glossary(GLOSSARY.sheet.title, CONDITIONS, [ruling("Pressed.", recovery.PRESSED_RULING)]),
    ]
    return Page(title, "Morale decides whether they fail. Menace decides how badly.", throws, body)
