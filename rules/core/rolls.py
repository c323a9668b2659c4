"""One throw of the dice, with what was added to it and what it was made against."""

from typing import NamedTuple

from rules.core.errors import RuleError
from rules.core.numbers import Modifier, Pool, Score
from rules.core.tables import Cell


def faces_needed(pool: Pool) -> RuleError:
    return RuleError(f"must give each face of the {pool}, since doubles or single dice matter here", "dice")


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
        if not self.faces:
            raise faces_needed(self.pool)
        return len(self.faces) == 2 and self.faces[0] == self.faces[1]

    @property
    def successes(self) -> int:
        """How many of its dice fall at or under the target."""
        return sum(face <= self.target.total for face in self.faces) if self.target else 0
