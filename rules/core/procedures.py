"""Procedures: plain functions of their dice and inputs, registered under `system.name`."""

from collections.abc import Callable, Hashable, Mapping
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple, TypeVar, get_args

from rules.core.annotations import hints_of
from rules.core.choices import Choice
from rules.core.dice import Dice
from rules.core.errors import RuleError
from rules.core.origins import Origin, in_badge_order, tracing
from rules.core.replay import gives_the_same
from rules.core.results import Result
from rules.core.shelves import PROCEDURES
from rules.core.signatures import Signature
from rules.core.tables import Cell
from rules.core.typed_dice import Typed, throw

T = TypeVar("T", bound=Hashable)
Rule = TypeVar("Rule", bound=Callable[..., Result[Choice]])


class Landing(NamedTuple):
    """Where a result falls in one table, and whether the dice were `read` there or only its inputs were."""

    outcome: Choice
    cells: frozenset[Cell]
    read: bool


class Procedure:
    """A rule with what its signature says of it. One that takes no `dice` is a calculator."""

    def __init__(self, name: str, title: str, origins: tuple[Origin, ...], rule: Callable[..., Result[Choice]]) -> None:
        self.rule = rule
        self.name = name
        self.system = name.partition(".")[0]
        self.title = title
        self.origins = origins
        self.summary = " ".join((rule.__doc__ or "").split("\n\n")[0].split())
        self.uses_dice = rule.__code__.co_varnames[:1] == ("dice",)
        self.signature = Signature(rule, skip=self.uses_dice)
        outcomes = next(iter(get_args(hints_of(rule).get("return"))), None)
        if not (isinstance(outcomes, type) and issubclass(outcomes, Choice)):
            raise RuleError(f"{name}: needs its outcomes in its return type, such as Result[Morale]")
        self.outcomes = list(outcomes)
        if taken := {"dice", "rng", "rule"} & self.signature.fields.keys():
            raise RuleError(f"{name}: an input cannot be called {taken.pop()}, and dice must come first")

    @property
    def starting_inputs(self) -> dict[str, Any]:
        """What its form holds at first."""
        return {name: field.start for name, field in self.signature.fields.items()}

    def roll(self, inputs: Mapping[str, object], typed: Typed = None, rng: Random | None = None) -> Result[Choice]:
        arguments = self.signature.read(inputs)
        result, read = tracing(lambda: throw(lambda dice: self.run(dice, arguments), typed, rng))
        was = self.published
        if was and not gives_the_same(lambda dice: was.run(dice, was.signature.read(inputs)), result):
            read.append(was.origins[0].changed)
        return result._replace(origins=in_badge_order(self.origins, read))

    def origins_for(self, inputs: Mapping[str, object]) -> tuple[Origin, ...]:
        """All that a result could carry, however the dice fall."""
        read = tracing(lambda: self.odds(inputs))[1]
        if self.is_changed(inputs):
            read.append(self.origins[0].changed)
        return in_badge_order(self.origins, read)

    @property
    def published(self) -> "Procedure | None":
        """The same rule as published, if this one is an edition's."""
        published = PROCEDURES.published.get(self.name)
        return None if published is self else published

    def is_changed(self, inputs: Mapping[str, object]) -> bool:
        """Whether an edition has moved these odds."""
        return bool(self.published) and self.published_odds(inputs) != self.odds(inputs)

    def published_odds(self, inputs: Mapping[str, object]) -> dict[Choice, Fraction] | None:
        """None if the published rule does not take these inputs."""
        try:
            return (self.published or self).odds(inputs)
        except RuleError:
            return None

    def odds(self, inputs: Mapping[str, object]) -> dict[Choice, Fraction]:
        found = self._chances(inputs, lambda _, result: result.outcome)
        return {outcome: found.get(outcome, Fraction(0)) for outcome in self.outcomes}

    def landings(self, inputs: Mapping[str, object], table: str) -> dict[Landing, Fraction]:
        """The chance of each way to fall in a table. Secret rolls hit nothing."""

        def landing(dice: Dice, result: Result[Choice]) -> Landing:
            cells = frozenset(cell for cell in dice.finish(result).cells if cell.table == table)
            return Landing(result.outcome, cells, any(roll.cell in cells for roll in dice.rolls))

        return self._chances(inputs, landing)

    def _chances(self, inputs: Mapping[str, object], of: Callable[[Dice, Result[Choice]], T]) -> dict[T, Fraction]:
        from rules.core.odds import chances  # icepool is slow to import, and a roll does not need it

        arguments = self.signature.read(inputs)
        return chances(lambda dice: of(dice, self.run(dice, arguments)))

    def run(self, dice: Dice, arguments: Mapping[str, Any]) -> Result[Choice]:
        """The rule itself, on arguments that are already checked."""
        return self.rule(dice, **arguments) if self.uses_dice else self.rule(**arguments)


def procedure(name: str, title: str, source: Origin, *rulings: Origin) -> Callable[[Rule], Rule]:
    """File a rule in the catalogue. The function itself is unchanged."""

    def register(rule: Rule) -> Rule:
        PROCEDURES.add(name, Procedure(name, title, (source, *rulings), rule))
        return rule

    return register
