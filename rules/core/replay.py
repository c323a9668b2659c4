"""Telling whether an edition had a hand in a result, by running the published rule on the same dice."""

from collections.abc import Callable

from rules.core.choices import Choice
from rules.core.dice import Dice, Throw, Verdict
from rules.core.errors import RuleError
from rules.core.numbers import Pool
from rules.core.results import Result


class _Replayed(Dice):
    def __init__(self, result: Result[Choice]) -> None:
        self.rolls = []
        self._left = list(result.rolls)

    def _throw(self, pool: Pool, verdict: Verdict | None) -> Throw:
        if not self._left or self._left[0].pool != pool:
            raise RuleError("other dice were thrown")
        roll = self._left.pop(0)
        return roll.faces, roll.natural, roll.typed


def gives_the_same(rule: Callable[[Dice], Result[Choice]], result: Result[Choice]) -> bool:
    dice = _Replayed(result)
    try:
        again = rule(dice)._replace(rolls=tuple(dice.rolls))
    except RuleError:
        return False
    return (str(again), again.secret) == (str(result), result.secret)
