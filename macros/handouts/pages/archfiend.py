"""The worksheet for driving off an archfiend."""

import rules
from rules.becmi import demons
from rules.becmi.morale import QUARTER_HP
from rules.core.classic import MODIFIER_LIMIT
from rules.core.numbers import TWO_D6, signed
from rules.core.tables import Sheet
from rules.core.wording import percent
from rules.paper.blocks import Blanks, Block, Columns, Form, Lines, Note, Page, Prose, Table, Throw
from rules.paper.views import sideways

PLAN_ROWS = 5
LOG_ROWS = 5


def _track() -> Sheet:
    rows = []
    for goals in range(len(TWO_D6.totals)):
        chance = rules.odds("becmi.demon_morale", goals=goals)[demons.Resolve.FLEES]
        rows.append((str(demons.morale_after(demons.STARTING_MORALE, demons.GOAL.times(goals).value)), percent(chance)))
    return sideways(Sheet("Its morale: ring the present score", demons.DRIVING_OFF_RULING, ("Morale", "Flees"), rows))


def _plan(title: str, who: str) -> Form:
    return Form(title, {f"{who} manages to": 8, "Worth": 3, "Done": 3}, [""] * PLAN_ROWS)


def page(title: str) -> Page:
    throws = [
        Throw(
            "Morale",
            str(TWO_D6),
            "low keeps it fighting",
            f"Modify the score, which starts at {demons.STARTING_MORALE}. One roll over it, and the demon flees.",
        ),
    ]
    iron = Note("Plain iron", "pains an archfiend only in empowered hands.", demons.EMPOWERMENT_RULING)
    pain = (
        "Iron damage adds up, and never kills. Check at the first blow, and when real damage would have left "
        f"{1 - QUARTER_HP.share} of its hit points or less."
    )
    changes = (
        f"are worth {signed(demons.GOAL.value)} and {signed(demons.SETBACK.value)}, or as you choose. Check after "
        f"each goal. The usual ±{MODIFIER_LIMIT} limit is off, but morale never passes {demons.STARTING_MORALE}."
    )
    notes = [
        Note("Pain.", pain, demons.DRIVING_OFF_RULING),
        Note("Goals and setbacks", changes, demons.DRIVING_OFF_RULING),
    ]
    body: list[Block] = [
        Blanks({"Demon": 4, "Hit points": 2, "Pain for the second check": 4}),
        Columns([[Table(demons.IMMUNITIES.sheet, [iron])], [Prose("When it checks", notes)]]),
        Columns([[_plan("Goals", "The party")], [_plan("Setbacks", "The demon")]]),
        Table(_track()),
        Form(
            "The battle",
            {"Round": 2, "Blow, goal or setback": 9, "Pain so far": 3, "Morale": 2, "Roll": 2},
            [""] * LOG_ROWS,
        ),
        Lines("If it flees: which servants break free, and which rivals move?", least=1),
    ]
    return Page(title, "It cannot be killed with what the party has, but it can be made to leave.", throws, body)
