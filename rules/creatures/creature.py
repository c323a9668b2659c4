"""A creature as a stat block or a bestiary gives it."""

from dataclasses import dataclass
from typing import Literal

from rules.core.hit_dice import HitDice


@dataclass(frozen=True, slots=True)
class Alternative:
    """Another value that the text offers for a field. `value` is spelled as a form's field takes it."""

    field: Literal["hit_dice", "morale"]
    value: str
    when: str = ""


@dataclass(frozen=True, slots=True)
class Creature:
    """`None` stands for whatever the text does not give, and `notes` say why where the text was unclear."""

    name: str
    count: int | None = None
    hit_dice: HitDice | None = None
    morale: int | None = None
    hit_points: int | None = None
    choices: tuple[Alternative, ...] = ()
    notes: tuple[str, ...] = ()
