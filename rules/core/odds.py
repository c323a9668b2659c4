"""Exact odds: run a rule on every way that its dice can fall, and let icepool weigh the runs."""

from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import cache
from typing import Any, TypeVar

import icepool

from rules.core.dice import Dice, Throw, Verdict
from rules.core.numbers import Pool
from rules.core.tables import Table

T = TypeVar("T", bound=Hashable)


class _Fork(Exception):
    """A run has come to a roll that its script does not hold."""

    def __init__(self, branches: list[tuple[Throw, int]]) -> None:
        self.branches = branches


@cache
def _totals(pool: Pool) -> list[tuple[int, int]]:
    return list((pool.dice @ icepool.d(pool.sides)).items())


@cache
def _hands(pool: Pool) -> list[tuple[Throw, int]]:
    hands: Any = icepool.d(pool.sides).pool(pool.dice).expand()
    return [((faces, sum(faces), False), weight) for faces, weight in hands.items()]


class _Scripted(Dice):
    def __init__(self, script: tuple[Throw, ...]) -> None:
        self.rolls = []
        self._script = iter(script)

    def follow_up(self, label: str, pool: Pool) -> int:
        return pool.dice

    def _throw(self, pool: Pool, verdict: Verdict | None) -> Throw:
        if throw := next(self._script, None):
            return throw
        if verdict is None:
            raise _Fork(_hands(pool))
        alike: dict[Hashable, tuple[int, int]] = {}
        for total, weight in _totals(pool):
            key = verdict(total)
            alike[key] = (total, weight + alike.get(key, (0, 0))[1])
        raise _Fork([(((), total, False), weight) for total, weight in alike.values()])


def chances(rule: Callable[[Dice], T]) -> dict[T, Fraction]:
    """The exact chance of each value that `rule` can return."""
    numbering: dict[T, int] = {}

    def explore(script: tuple[Throw, ...]) -> "int | icepool.Die[int]":
        try:
            return numbering.setdefault(rule(_Scripted(script)), len(numbering))
        except _Fork as fork:
            branches = fork.branches
        runs = [explore((*script, throw)) for throw, _ in branches]
        return icepool.Die(runs, times=[weight for _, weight in branches])

    spread = explore(())
    if isinstance(spread, int):
        return dict.fromkeys(numbering, Fraction(1))
    return {value: Fraction(spread[number], spread.denominator()) for value, number in numbering.items()}


def row_chances(table: Table[Any]) -> list[Fraction]:
    """The chance of each row on an unmodified roll."""

    def row_hit(dice: Dice) -> int:
        dice.read(table)
        return table.cell(dice.rolls[0].total).row

    found = chances(row_hit)
    return [found.get(row, Fraction(0)) for row in range(len(table.values))]
