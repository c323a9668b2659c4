"""What a procedure gives back: a structure, with its wording left to `rules.core.wording`."""

from typing import Generic, NamedTuple, TypeVar

from rules.core.choices import Choice
from rules.core.numbers import Modifier, Pool, Score
from rules.core.origins import Origin
from rules.core.tables import Cell

Outcome = TypeVar("Outcome", bound=Choice, covariant=True)


class Roll(NamedTuple):
    """One throw. `faces` is empty when only a total was typed in; with `each_die` they are not added up."""

    label: str
    pool: Pool
    faces: tuple[int, ...]
    natural: int
    typed: bool
    modifiers: tuple[Modifier, ...] = ()
    target: Score | None = None
    passed: bool | None = None
    cell: Cell | None = None
    secret: bool = False
    each_die: bool = False

    @property
    def total(self) -> int:
        return self.natural + sum(modifier.value for modifier in self.modifiers)

    @property
    def margin(self) -> int:
        """How far the total is above its target."""
        return self.total - (self.target.total if self.target else 0)

    @property
    def is_doubles(self) -> bool:
        return len(self.faces) == 2 and self.faces[0] == self.faces[1]


class Effect(NamedTuple):
    """Something that follows from a result, and how long it lasts."""

    text: str
    duration: str = ""


class Result(NamedTuple, Generic[Outcome]):
    """A procedure returns the outcome and its consequences; its rolls and origins are added for it.

    `says` replaces the outcome's own label, `value` is the number that a calculator works out,
    `score` is the sum behind that number, and `secret` is for the GM's eyes only.
    """

    outcome: Outcome
    says: str = ""
    effects: tuple[Effect, ...] = ()
    notes: tuple[str, ...] = ()
    value: float | None = None
    score: Score | None = None
    cells: tuple[Cell, ...] = ()
    secret: str = ""
    rolls: tuple[Roll, ...] = ()
    origins: tuple[Origin, ...] = ()

    @property
    def headline(self) -> str:
        return self.says or self.outcome.label

    @property
    def total(self) -> int | None:
        """The modified total of the first roll."""
        return self.rolls[0].total if self.rolls else None

    @property
    def target(self) -> int | None:
        """The modified score that the first roll was made against."""
        return self.rolls[0].target.total if self.rolls and self.rolls[0].target else None

    def __str__(self) -> str:
        from rules.core.wording import as_text

        return as_text(self)
