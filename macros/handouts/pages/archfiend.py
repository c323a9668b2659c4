"""The worksheet for driving off an archfiend."""

import rules
from macros.handouts.blocks import Blanks, Columns, Form, Lines, Note, Page, Prose, Table, Throw
from macros.handouts.views import sideways
from rules.becmi import demons
from rules.becmi.morale import QUARTER
from rules.core.classic import MODIFIER_LIMIT
from rules.core.numbers import TWO_D6, signed
from rules.core.tables import Sheet
from rules.core.wording import percent

PLAN_ROWS = 5
LOG_ROWS = 4


def _track() -> Sheet:
    rows = []
    for goals in range(len(TWO_D6.totals)):
        chance = rules.odds("becmi.demon_morale", goals=goals)[demons.Resolve.FLEES]
        rows.append((str(demons.morale_after(demons.STARTING_MORALE, demons.GOAL.times(goals).value)), percent(chance)))
    return sideways(Sheet("Its morale: ring the present score", demons.DRIVING_OFF_RULING, ("Morale", "Flees"), rows))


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
    pain = f"Iron damage adds up, and never kills. Check at the first blow, and when it would leave {QUARTER} of the hit points."
    changes = (
        f"Check after each. They are free of the usual ±{MODIFIER_LIMIT} limit, but morale never passes "
        f"{demons.STARTING_MORALE}."
    )
    notes = [
        Note("Pain.", pain, demons.DRIVING_OFF_RULING),
        Note("Goals and setbacks.", changes, demons.DRIVING_OFF_RULING),
    ]
    plan = [""] * PLAN_ROWS
    body = [
        Blanks({"Demon": 4, "Hit points": 2, "Pain for the second check": 4}),
        Columns([[Table(demons.IMMUNITIES, [iron])], [Prose("When it checks", notes)]]),
        Columns(
            [
                [
                    Form(
                        f"Goals: {signed(demons.GOAL.value)} each, or more",
                        {"The party manages to": 7, "Worth": 2, "Done": 2},
                        plan,
                    )
                ],
                [
                    Form(
                        f"Setbacks: {signed(demons.SETBACK.value)} each, or more",
                        {"The demon manages to": 7, "Worth": 2, "Done": 2},
                        plan,
                    )
                ],
            ]
        ),
        Table(_track()),
        Form(
            "The battle",
            {"Round": 1, "Blow, goal or setback": 6, "Pain so far": 2, "Morale": 2, "Roll": 1},
            [""] * LOG_ROWS,
        ),
        Lines("If it flees: which servants break free, and which rivals move?", least=1),
    ]
    return Page(title, "It cannot be killed with what the party has, but it can be made to leave.", throws, body)
