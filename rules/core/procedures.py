"""Procedures: plain functions of their dice and inputs, registered under `system.name`."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any, TypeVar

from rules.core.choices import Choice
from rules.core.dice import Dice
from rules.core.origins import Origin
from rules.core.results import Result
from rules.core.signatures import Signature
from rules.core.typed_dice import Typed, dice_for

Rule = TypeVar("Rule", bound=Callable[..., Result[Choice]])


class Procedure:
    """A rule with what its signature says of it. One that takes no `dice` is a calculator."""

    def __init__(self, rule: Callable[..., Result[Choice]], title: str, origins: tuple[Origin, ...]) -> None:
        self.rule = rule
        self.system = rule.__module__.split(".")[1]
        self.name = f"{self.system}.{rule.__name__}"
        self.title = title
        self.origins = origins
        self.summary = " ".join((rule.__doc__ or "").split("\n\n")[0].split())
        self.uses_dice = rule.__code__.co_varnames[0] == "dice"

    @cached_property
    def signature(self) -> Signature:
        return Signature(self.rule)

    @cached_property
    def outcomes(self) -> list[Choice]:
        return list(self.rule.__annotations__["return"].__args__[0])

    @property
    def starting_inputs(self) -> dict[str, Any]:
        """What its form holds at first."""
        return {name: field.start for name, field in self.signature.fields.items()}

    def roll(self, inputs: Mapping[str, object], typed: Typed = None, rng: Random | None = None) -> Result[Choice]:
        arguments = self.signature.read(inputs)
        dice = dice_for(typed, rng)
        return dice.finish(self.run(dice, arguments))._replace(origins=self.origins)

    def odds(self, inputs: Mapping[str, object]) -> dict[Choice, Fraction]:
        from rules.core.odds import chances  # icepool is slow to import, and a roll does not need it

        arguments = self.signature.read(inputs)
        found = chances(lambda dice: self.run(dice, arguments).outcome)
        return {outcome: found.get(outcome, Fraction(0)) for outcome in self.outcomes}

    def run(self, dice: Dice, arguments: Mapping[str, Any]) -> Result[Choice]:
        """The rule itself, on arguments that are already checked."""
        return self.rule(dice, **arguments) if self.uses_dice else self.rule(**arguments)


REGISTRY: dict[str, Procedure] = {}


def procedure(title: str, *origins: Origin) -> Callable[[Rule], Rule]:
    """Register a rule, with its source first and any rulings after. The function itself is unchanged."""

    def register(rule: Rule) -> Rule:
        entry = Procedure(rule, title, origins)
        REGISTRY[entry.name] = entry
        return rule

    return register
