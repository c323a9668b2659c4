"""The numbers that a table might house-rule. A rule gets each one from here, so that it has a key."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from rules.core.choices import Factor
from rules.core.numbers import Modifier
from rules.core.shelves import SETTINGS

T = TypeVar("T")
F = TypeVar("F", bound=type[Factor])


class Setting(NamedTuple):
    key: str
    label: str
    value: Any


def setting(key: str, value: T, label: str) -> T:
    """File a setting, and give the value that is in force."""
    SETTINGS.add(key, Setting(key, label, value))
    return value


def circumstance(key: str, value: int, reason: str) -> Modifier:
    """A modifier whose amount is a setting."""
    return Modifier(setting(key, value, reason), reason)


def settings(key: str) -> Callable[[F], F]:
    """Make a setting of each number in a class of factors, under `key` and the factor's own name."""

    def file(factors: F) -> F:
        for factor in factors:
            if factor.has_points:
                factor.points = setting(f"{key}.{factor}", factor.points, factor.label)
        return factors

    return file
