"""Ways to run a rule on every roll, shared by the rule tests."""

from collections import Counter
from fractions import Fraction
from itertools import product

import rules

D6 = range(1, 7)
D20 = range(1, 21)
D100 = range(1, 101)
TWO_D6 = range(2, 13)
PAIRS = list(product(D6, D6))

PROCEDURES = rules.procedures()
ROLLERS = [name for name, entry in PROCEDURES.items() if entry.uses_dice]


def outcome(name, dice=None, **inputs):
    return rules.roll(name, dice=dice, **inputs).outcome.value


def text(name, dice=None, **inputs):
    return str(rules.roll(name, dice=dice, **inputs))


def spread(*rows):
    """Rows of (low, high, value) as a value for each number."""
    return {number: value for low, high, value in rows for number in range(low, high + 1)}


def out_of(denominator, name, **inputs):
    """The odds as counts, without the outcomes that cannot happen."""
    return {key: chance * denominator for key, chance in rules.odds(name, **inputs).items() if chance}


def counted_odds(name, throws, **inputs):
    """The share of `throws`, typed in one at a time, that gives each outcome."""
    counts = Counter(outcome(name, throw, **inputs) for throw in throws)
    return {key: Fraction(count, len(throws)) for key, count in counts.items()}


def printed(table):
    """The rows that a page shows for a table, a grid or a sheet."""
    return [tuple(row) for row in getattr(table, "sheet", table).rows]
