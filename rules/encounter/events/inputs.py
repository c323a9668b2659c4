"""Inputs that several of the tracker's forms share."""

import re
from typing import Annotated, NamedTuple

from rules.core.hit_dice import HitDice
from rules.core.inputs import MOST_CREATURES, MOST_HIT_POINTS, HitDiceInput, Input, Number, Pick, rating
from rules.creatures.amounts import Amount, AmountInput
from rules.encounter.systems import USUAL, morale_systems


class SystemName(NamedTuple):
    value: str
    label: str

    def __str__(self) -> str:
        return self.value


class HitPointList(Input):
    accepts = f'one figure for them all or a list such as "4, 7, 3", each from 1 to {MOST_HIT_POINTS:,}'

    def read(self, value: object, name: str) -> tuple[int, ...]:
        words = re.findall(r"[^\s,;/]+", str(value)[: 8 * MOST_CREATURES])
        if words and all(re.fullmatch("[0-9]{1,6}", word) and 0 < int(word) <= MOST_HIT_POINTS for word in words):
            return tuple(map(int, words))
        raise self.refusal(value, name)


_SYSTEMS = {key: SystemName(key, each.title) for key, each in morale_systems().items()}

System = Annotated[SystemName, Pick("System", _SYSTEMS.values(), start=_SYSTEMS[USUAL])]
OptionalHitDice = Annotated[HitDice | None, HitDiceInput("Hit dice")]
OptionalMorale = Annotated[int | None, rating("Morale", start=None)]
LedMorale = Annotated[int | None, rating("Morale while led")]
LeaderHitPoints = Annotated[int | None, Number("Leader's hit points", 1, MOST_HIT_POINTS)]
ListedHitPoints = Annotated[tuple[int, ...] | None, HitPointList("Hit points", hint="One for all, or a list")]
PartySize = Annotated[int | None, Number("Party size", 1, MOST_CREATURES, hint="Blank to count the party")]
HowMany = Annotated[Amount | None, AmountInput("Number", hint="Or dice, such as 2d4")]
