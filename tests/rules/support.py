"""Ways to run a rule on every roll, shared by the rule tests."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import rules
from rules.core.inputs import HitDiceInput, Number, Pick, Switch

D6 = range(1, 7)
D20 = range(1, 21)
D100 = range(1, 101)
TWO_D6 = range(2, 13)
PAIRS = list(product(D6, D6))

PROCEDURES = rules.procedures()
ROLLERS = [name for name, entry in PROCEDURES.items() if entry.uses_dice]
HIT_DICE = ["1 hp", "1/2", "1-1", "1", "1+1", "2", "3*", "4+1", "8", "11+3", "100", "100+999"]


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


def random_value(field, rng):
    """Numbers mostly stay near the form's own, where the dice still matter."""
    kind = field.input
    if isinstance(kind, Number):
        near = (field.start or 0) + rng.randint(-3, 3) * kind.step
        return rng.randint(kind.low, kind.high) if rng.random() < 0.15 else max(kind.low, min(kind.high, near))
    if isinstance(kind, Switch):
        return rng.random() < 0.5
    if isinstance(kind, Pick):
        return rng.choice(list(kind.options))
    return rng.choice(HIT_DICE) if isinstance(kind, HitDiceInput) else field.start


def sample_inputs(name, count):
    """A procedure's starting inputs, then `count` seeded variations that it accepts."""
    entry, rng = PROCEDURES[name], Random(name)
    samples = [entry.starting_inputs]
    while len(samples) <= count:
        changes = {key: random_value(field, rng) for key, field in entry.signature.fields.items() if rng.random() < 0.5}
        inputs = entry.starting_inputs | changes
        try:
            rules.roll(name, rng=Random(0), **inputs)
        except rules.RuleError:
            continue
        samples.append(inputs)
    return samples
