"""The exact odds, which group totals for speed, against a brute force that groups nothing."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

import rules
from rules.adnd.reaction import REACTION
from rules.core.dice import Dice
from rules.core.odds import row_chances
from rules.odnd.reaction import LOYALTY
from tests.inputs import sample_inputs
from tests.rules.support import D20, D100, PAIRS, PROCEDURES, counted_odds

MOST_HANDS = 216


class Unscripted(Exception):
    """The rule asks for a roll that has not been chosen yet."""


class ChosenDice(Dice):
    def __init__(self, throws):
        super().__init__(None)
        self._throws = list(throws)

    def follow_up(self, label, pool):
        return pool.totals[-1]

    def _throw(self, pool, verdict):
        if not self._throws:
            raise Unscripted(pool, verdict is None)
        return self._throws.pop(0)


@cache
def throws(pool, each_face):
    """Every total, or every hand, with its chance. Only a large hand ignores the order of its dice."""
    hands = list(product(range(1, pool.sides + 1), repeat=pool.dice))
    if not each_face:
        counts = Counter(((), sum(hand), False) for hand in hands)
    else:
        order = tuple if len(hands) <= MOST_HANDS else sorted
        counts = Counter((tuple(order(hand)), sum(hand), False) for hand in hands)
    return [(throw, Fraction(count, len(hands))) for throw, count in counts.items()]


def brute_force(entry, inputs):
    arguments = entry.signature.read(inputs)
    found, pending = Counter(), [((), Fraction(1))]
    while pending:
        script, chance = pending.pop()
        try:
            found[entry.run(ChosenDice(script), arguments).outcome.value] += chance
        except Unscripted as wanted:
            pool, each_face = wanted.args
            options = throws(pool, each_face or not script)
            pending += [((*script, throw), chance * share) for throw, share in options]
    return dict(found)


@pytest.mark.parametrize("name", PROCEDURES)
def test_odds_equal_brute_force(name):
    entry = PROCEDURES[name]
    for inputs in sample_inputs(name, 5):
        odds = rules.odds(name, **inputs)
        assert list(odds) == [outcome.value for outcome in entry.outcomes]
        assert all(type(chance) is Fraction for chance in odds.values())
        assert sum(odds.values()) == 1
        assert {key: chance for key, chance in odds.items() if chance} == brute_force(entry, inputs), inputs


@pytest.mark.parametrize(
    ("name", "inputs", "rolls"),
    [
        ("menace.npc", {"morale": 6, "menace": 18}, PAIRS),
        ("menace.pc", {"level": 5, "menace": 18, "hit_dice": 8}, D20),
        ("adnd.morale", {"hit_dice": "4+1", "leader": "slain"}, D100),
        ("hostility.contact", {"can_talk": True}, [first + second for first, second in product(PAIRS, PAIRS)]),
    ],
)
def test_odds_equal_a_count_of_typed_dice(name, inputs, rolls):
    odds = rules.odds(name, **inputs)
    assert {key: chance for key, chance in odds.items() if chance} == counted_odds(name, rolls, **inputs)


def test_row_chances():
    assert [chance * 100 for chance in row_chances(REACTION)] == [5, 20, 20, 10, 20, 20, 5]
    assert [chance * 216 for chance in row_chances(LOYALTY)] == [1, 19, 36, 104, 36, 20, 0]
