"""The screen insert for the hostility system."""

from rules.core.numbers import D6, TWO_D6, signed
from rules.core.tables import Sheet
from rules.hostility import contact, deception, ratings, rerolls, results
from rules.hostility.strength import OUTCLASSING_RATIO
from rules.paper.blocks import Block, Columns, Note, Page, Prose, Table, Throw
from rules.paper.views import ruled, triggers


def _grid() -> Sheet:
    """The full table with its bands written in, so that it needs no other."""
    sheet = results.RESPONSES.sheet
    nerves = (f"{nerve.label}: {ratings.NERVES.band(nerve)}" for nerve in ratings.Nerve)
    rows = [
        (f"{label}\n{ratings.ATTITUDES.band(attitude)}", *cells)
        for attitude, (label, *cells) in zip(ratings.Attitude, sheet.rows, strict=True)
    ]
    return sheet._replace(header=(sheet.header[0], *nerves), rows=rows)


def _meanings() -> Sheet:
    """The glossary, folded into two halves side by side."""
    sheet = results.RESULTS.sheet
    half = -(-len(sheet.rows) // 2)
    rows = [(*left, *right) for left, right in zip(sheet.rows[:half], [*sheet.rows[half:], ("", "")], strict=False)]
    return sheet._replace(header=(*sheet.header, *sheet.header), rows=rows)


def page(title: str) -> Page:
    throws = [
        Throw("Hostility", str(TWO_D6), "high is friendly", "Modify the roll. At or under the rating is hostile."),
        Throw("Morale", str(TWO_D6), "low is brave", "Modify the rating. Over it, they back off."),
    ]
    reading = Note(
        ruled(ratings.GRID_RULING),
        "Subtract each rating from its roll: hostility picks the row and morale the column. “Quotes” apply if the "
        "sides can talk, [brackets] if the monsters are cornered or outrun, and the last word if the party flees.",
    )
    limit = Note(
        "Circumstances",
        f"total ±{ratings.SITUATION_LIMIT} at most, besides disposition, strength, Charisma and a leader "
        f"({signed(ratings.LEADER_BONUS)}).",
        ratings.LIMIT_RULING,
    )
    odds = Note("Outclassing", f"is {OUTCLASSING_RATIO} to 1, as they see it.")
    charisma = Note("Charisma", "needs a like species, and for hostility a compatible alignment.")
    chances = ", ".join(f"{mind.lower()} {chance.lower()}" for mind, chance in deception.CHANCES.sheet.rows)
    deceit = Note("The hostile feign friendship", f"on a secret {D6}, by intelligence: {chances}.")
    again = Note("Re-roll hostility", "after a large bribe or demand.")
    morale_modifiers = ratings.MORALE_MODIFIERS.sheet._replace(origin=ratings.SIGN_RULING)
    samples = ", ".join(
        f"{name.lower()} {hostility}/{morale}" for name, hostility, morale in ratings.CREATURES.sheet.rows
    )
    mid_fight = Note("In a fight,", "the wary pull back and the cowed run.", ratings.GRID_RULING)
    modifiers = [
        [Table(ratings.HOSTILITY_MODIFIERS.sheet, [charisma])],
        [Table(morale_modifiers, [odds, limit])],
        [Table(triggers(rerolls.TRIGGERS.sheet)._replace(title="When to roll morale"), [mid_fight])],
    ]
    body: list[Block] = [
        Columns(modifiers),
        Columns([[Table(contact.SIMPLE.sheet)], [Prose("Deceit and second thoughts", [deceit, again])]], [4, 3]),
        Table(_grid(), [reading], bold_columns=[0]),
        Table(_meanings(), bold_columns=[0, 2]),
    ]
    subtitle = f"Rate hostility/morale, where {ratings.AVERAGE} is average: {samples}."
    return Page(title, subtitle, throws, body)
