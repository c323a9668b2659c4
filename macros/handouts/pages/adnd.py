"""The AD&D screen insert."""

from rules.adnd import morale, reaction
from rules.adnd.charisma import CHARISMA
from rules.adnd.readings import READING_RULING
from rules.core.numbers import D100, signed
from rules.core.sources import ADND_POST
from rules.paper.blocks import Block, Columns, Note, Page, Table, Throw
from rules.paper.views import ruling, sideways, triggers


def page(title: str) -> Page:
    throws = [
        Throw("Reaction", str(reaction.REACTION.pool), "high is good", "Modify the roll. Plus is friendlier."),
        Throw("Morale", str(D100), "low is good", "Modify the roll. Plus is likelier to break."),
    ]
    leaning = Note(
        "Unsure?",
        f"Roll again: {reaction.LEANING.band(True)} follows the leaning, and more is neutral.",
        reaction.LEANING_RULING,
    )
    sworn = Note(
        "Sworn enemies",
        f"are always hostile. On {reaction.SOFTER_FROM} or more they may keep away, order the party off, "
        "ask a toll or take prisoners.",
        reaction.SWORN_RULING,
    )
    score = Note(
        "The score",
        f"is {morale.BASE}, with {signed(morale.EACH_DIE.value)} for each hit die after the first and "
        f"{signed(morale.EACH_PLUS.value)} for each point of the plus. Followers and ordinary humans use their "
        "loyalty. Trolls, leaders and mindless undead never check.",
        ADND_POST,
    )
    heads = Note("Counting heads", "is by the book. The post’s examples skip the “each” rows.", READING_RULING)
    left = [
        Table(reaction.REACTION.sheet, [Note("Add", "the speaker’s Charisma adjustment, below."), leaning, sworn]),
        Table(triggers(morale.TRIGGERS.sheet), [ruling("Losses.", morale.THRESHOLD_RULING)]),
    ]
    right = [Table(morale.FAILURE.sheet, [score]), Table(morale.MODIFIERS.sheet, [heads])]
    body: list[Block] = [Columns([left, right]), Table(sideways(CHARISMA.sheet))]
    return Page(title, "Roll a reaction for anything that can talk, and morale whenever a fight turns.", throws, body)
