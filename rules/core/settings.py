"""The numbers that a table might house-rule. A rule gets each one from here, so that it has a key."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from rules.core.choices import Choice, Factor
from rules.core.edition import in_force
from rules.core.numbers import Modifier
from rules.core.shelves import SETTINGS

T = TypeVar("T")
F = TypeVar("F", bound=type[Factor])

COUNTS = range(1, 1001)
POINTS = range(-200, 201)


class Setting(NamedTuple):
    """`within` holds the whole numbers that an edition may give it. An edition may also rename a circumstance."""

    key: str
    label: str
    value: Any
    within: range
    is_circumstance: bool = False


def setting(key: str, value: T, label: str, within: range = COUNTS) -> T:
    """File a setting, and give the value that is in force."""
    kind: Any = type(value)
    given = in_force().settings.get(key, value)
    value = kind(str(given)) if isinstance(value, Choice) else given
    SETTINGS.add(key, Setting(key, label, value, within))
    return value


def circumstance(key: str, value: int, reason: str, within: range = POINTS) -> Modifier:
    """A modifier whose amount is a setting."""
    value = in_force().settings.get(key, value)
    SETTINGS.add(key, Setting(key, reason, value, within, is_circumstance=True))
    return Modifier(value, in_force().names.get(key, reason))


def settings(key: str, within: range = POINTS) -> Callable[[F], F]:
    """Make a setting of each number in a class of factors, under `key` and the factor's own name."""

    def file(factors: F) -> F:
        for factor in factors:
            if factor.has_points:
                factor.points, factor.label = circumstance(f"{key}.{factor}", factor.points, factor.label, within)
        return factors

    return file
