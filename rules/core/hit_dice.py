"""Hit dice as books print them."""

import re
from fractions import Fraction
from typing import NamedTuple

from rules.core.errors import RuleError, quoted
from rules.core.sources import BX_RULES

MOST = 100
HIT_DIE_SIDES = 8
ACCEPTS = f'hit dice up to {MOST} as a book prints them, such as 3, "4+1", "1-1", "1/2", "3*" or "1 hp"'

POINTS_RULING = BX_RULES.house(
    "Hit points in place of hit dice",
    key="creatures.hit_points_in_place_of_hit_dice",
    gap="Some tiny creatures are listed with a hit point or two and no hit dice.",
    choice=f"Each point counts as 1/{HIT_DIE_SIDES} of a hit die.",
    reason=f"A hit die has {HIT_DIE_SIDES} sides, and the books already treat a d4 as half of one.",
)

_SPELLINGS = str.maketrans(
    {
        "½": " 1/2",
        "¼": " 1/4",
        "¾": " 3/4",
        "⅛": " 1/8",
        "⁄": "/",
        "−": "-",
        "–": "-",
        "—": "-",
    }
)
# Markdown escapes its asterisks. Any between two digits stay, so that "3*4" is not read as 34.
_ASTERISKS = re.compile(r"(?<![0-9*\\])(?:\\?\*)+|(?:\\?\*)+(?![0-9*\\])")
_FORMS = re.compile(
    r"(?P<points>\d{1,2}) ?hp"
    r"|(?P<dice>\d{1,4}|\d/[1-9]|0?\.\d{1,3})(?P<half> 1/2|\.50?)?"
    r"(?: ?(?P<plus>[+-] ?\d{1,3}))?(?: ?hd)?",
    re.ASCII,
)


class HitDice(NamedTuple):
    """Whole or fractional dice and their plus. `points` is set for a creature listed by hit points."""

    dice: Fraction
    plus: int = 0
    points: int = 0

    def __str__(self) -> str:
        if self.points:
            return f"{self.points} hp"
        dice = f"{self.whole} {self.dice - self.whole}" if self.dice > 1 and self.dice != self.whole else str(self.dice)
        return f"{dice}{self.plus:+}" if self.plus else dice

    @property
    def whole(self) -> int:
        return int(self.dice)


def read_hit_dice(value: object, field: str = "hit_dice") -> HitDice:
    """Asterisks, which mark special abilities, are dropped.

    >>> [str(read_hit_dice(v)) for v in (3, 0.5, "4 + 1**", "1–1", "½", "1½", "1 HP")]
    ['3', '1/2', '4+1', '1-1', '1/2', '1 1/2', '1 hp']
    """
    if isinstance(value, HitDice):
        return value
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = _ASTERISKS.sub("", quoted(value).strip('"').translate(_SPELLINGS).lower())
    if found := _FORMS.fullmatch(" ".join(text.split())):
        points = int(found["points"] or 0)
        dice = Fraction(found["dice"]) if found["dice"] else Fraction(points, HIT_DIE_SIDES)
        plus = int((found["plus"] or "0").replace(" ", ""))
        # "4-8" is a range of hit dice and "3/2" a choice of two: neither is one creature's.
        is_one_value = (plus >= -1 or -plus < dice) and (dice < 1 or "/" not in (found["dice"] or ""))
        if found["half"]:
            is_one_value = is_one_value and found["dice"].isdigit()
            dice += Fraction(1, 2)
        if 0 < dice <= MOST and is_one_value and dice.denominator <= HIT_DIE_SIDES:
            return HitDice(dice, plus, points)
    raise RuleError(f"must be {ACCEPTS}, not {quoted(value)}", field)


ONE_HIT_DIE = HitDice(Fraction(1))
