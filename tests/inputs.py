"""Seeded inputs for any procedure, for every test and benchmark that needs some."""

from random import Random

import rules
from rules.core.inputs import HitDiceInput, Number, Pick, Switch

HIT_DICE = ["1 hp", "1/2", "1-1", "1", "1+1", "2", "3*", "4+1", "8", "11+3", "100", "100+999"]


def any_value(field, rng, wild=0.15):
    """Numbers stay near the form's own, where the dice still matter, except for a `wild` share of them."""
    kind = field.input
    if isinstance(kind, Number):
        if rng.random() < wild:
            return rng.choice([kind.low, kind.high, rng.randint(kind.low, kind.high)])
        return max(kind.low, min(kind.high, (field.start or 0) + rng.randint(-3, 3) * kind.step))
    if isinstance(kind, Switch):
        return rng.random() < 0.5
    if isinstance(kind, Pick):
        return rng.choice(list(kind.options))
    return rng.choice(HIT_DICE) if isinstance(kind, HitDiceInput) else field.start


def any_inputs(name, rng, wild=0.15):
    """About half of the form's inputs changed. The rule may refuse them."""
    fields = rules.procedures()[name].signature.fields
    return {key: any_value(field, rng, wild) if rng.random() < 0.5 else field.start for key, field in fields.items()}


def sample_inputs(name, count):
    """A procedure's starting inputs, then `count` variations that it accepts."""
    rng, samples = Random(name), [rules.procedures()[name].starting_inputs]
    while len(samples) <= count:
        try:
            rules.roll(name, rng=Random(0), **(inputs := any_inputs(name, rng)))
        except rules.RuleError:
            continue
        samples.append(inputs)
    return samples


def at_the_limit(name, end):
    """Each of a procedure's numbers at its "low" or "high" end."""
    fields = rules.procedures()[name].signature.fields
    return {key: getattr(field.input, end) for key, field in fields.items() if isinstance(field.input, Number)}
