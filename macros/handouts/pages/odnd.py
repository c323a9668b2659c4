"""The OD&D screen insert."""

from rules.core.numbers import TWO_D6, signed
from rules.odnd import danger, morale, reaction, undead
from rules.paper.blocks import Block, Columns, Note, Page, Prose, Table, Throw
from rules.paper.views import ruling, triggers


def page(title: str) -> Page:
    throws = [
        Throw("Reaction", str(reaction.REACTION.pool), "high is good", "Modify the roll. Plus is friendlier."),
        Throw("Morale", str(morale.MORALE.pool), "high is good", "Modify the roll. Plus is braver."),
        Throw("Loyalty", str(reaction.LOYALTY.pool), "high is good", "Roll once, on hiring."),
    ]
    ghouls = morale.GHOULS_BY_DAY
    morale_notes = [
        Note("Add", f"a hireling’s loyalty modifier. {ghouls.reason} are at {signed(ghouls.value)}."),
        Note("Standing ground", "counts by default. Drop it, and they fight on.", morale.STAND_RULING),
    ]
    turning = Note(
        "Turning",
        f"takes the number or more on {TWO_D6}. T turns, D destroys, and either affects {undead.AFFECTED} of them. "
        f"One try for each cleric and group. It lasts {undead.TURNED.duration}.",
        undead.TURNING_RULING,
    )
    paralysis = Note(
        "Paralysis.",
        f"Near the undead, failed morale or a touch paralyses {undead.PARALYSED.duration}. Elves and those of "
        f"{undead.IMMUNE_HIT_DICE} or more hit dice are immune, and can shake others free. Remove Fear also works.",
        undead.PARALYSIS_RULING,
    )
    hiring = Note("Add", f"the loyalty base, and {signed(reaction.ENTHUSIASM.value)} for an eager recruit.")
    deserter = Note("A would-be deserter", "routs with no roll.", morale.DESERTER_RULING)
    fighting: list[Block] = [
        Table(triggers(danger.TRIGGERS.sheet), [ruling("Hit dice.", danger.COUNTING_RULING)]),
        Table(morale.MORALE.sheet, morale_notes),
        Table(danger.DREADS.sheet),
    ]
    meeting = [
        Table(reaction.REACTION.sheet),
        Table(reaction.CHARISMA.sheet),
        Table(reaction.LOYALTY.sheet, [hiring, deserter]),
    ]
    the_undead = Columns([[Table(undead.TURNING.sheet)], [Prose("The undead", [turning, paralysis])]], [4, 3])
    body: list[Block] = [Columns([fighting, meeting], [4, 3]), the_undead]
    subtitle = "One table for meeting, hiring and breaking. Creatures differ in what makes them roll."
    return Page(title, subtitle, throws, body)
