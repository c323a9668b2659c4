"""Kinds of input. One sits in each parameter's annotation, and reads what a user gives for it."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, Protocol

from rules.core import hit_dice
from rules.core.errors import RuleError, quoted
from rules.core.numbers import TWO_D6, Modifier, plain

MOST_CREATURES = 10_000
MOST_HIT_POINTS = 100_000
MOST_FEET = 10_000
HIGHEST_LEVEL = 36
RATINGS = TWO_D6.totals


class Input:
    """`start` fills a form's field where the input has no default, and `hint` sits under it."""

    accepts = ""

    def __init__(self, label: str | Modifier, *, start: object = None, hint: str = "") -> None:
        self.label = str(label)
        self.bare_label = label.reason if isinstance(label, Modifier) else label
        self.start = start
        self.hint = hint

    def read(self, value: object, name: str) -> Any:
        raise NotImplementedError

    def in_words(self, value: Any) -> str:
        """The input and its value, as a log gives them."""
        return f"{self.bare_label} {value}"

    def refusal(self, value: object, name: str) -> RuleError:
        return RuleError(f"must be {self.accepts}, not {quoted(value)}", name)


class Number(Input):
    """Where it may be left blank, `otherwise` works out the value in force from the other arguments."""

    _WHOLE = re.compile(r"([+\-−–]?) ?([0-9]{1,9})(?:\.0+)? ?%?")
    _THOUSANDS = re.compile(r"(?<=[0-9]),(?=[0-9]{3}$)")

    def __init__(
        self,
        label: str | Modifier,
        low: int,
        high: int,
        *,
        start: int | None = None,
        hint: str = "",
        step: int = 1,
        otherwise: Callable[..., float] | None = None,
    ) -> None:
        super().__init__(label, start=start and max(low, min(high, start)), hint=hint)
        self.low = low
        self.high = high
        self.step = step
        self.otherwise = otherwise
        self.accepts = f"a whole number in the range {low}{' to ' if low < 0 else '-'}{high}"

    def read(self, value: object, name: str) -> int:
        number = value
        if isinstance(value, str | float):
            found = self._WHOLE.fullmatch(self._THOUSANDS.sub("", str(value).strip()))
            number = found and int(found[2]) * (1 if found[1] in ("", "+") else -1)
        if type(number) is int and self.low <= number <= self.high:
            return number
        raise self.refusal(value, name)

    def in_words(self, value: int) -> str:
        return super().in_words(plain(value))


class Switch(Input):
    accepts = "yes or no"
    _YES = ("yes", "y", "true", "on", "1")
    _NO = ("no", "n", "false", "off", "0")

    def read(self, value: object, name: str) -> bool:
        word = quoted(value).strip('" ').lower()
        if word in self._YES or word in self._NO:
            return word in self._YES
        raise self.refusal(value, name)

    def in_words(self, value: bool) -> str:
        return self.bare_label if value else f"{self.bare_label}: no"


class Option(Protocol):
    @property
    def value(self) -> str: ...

    @property
    def label(self) -> str: ...


class Pick(Input):
    def __init__(self, label: str, options: Iterable[Option], *, start: object = None, hint: str = "") -> None:
        super().__init__(label, start=start, hint=hint)
        self.options = {option.value: option for option in options}
        self.accepts = "one of " + ", ".join(self.options)

    def read(self, value: object, name: str) -> Option:
        key = getattr(value, "value", value)
        if isinstance(key, str) and (option := self.options.get(plain_key(key))):
            return option
        raise self.refusal(value, name)

    def in_words(self, value: Option) -> str:
        return f"{self.bare_label}: {value.label}"


class HitDiceInput(Input):
    accepts = hit_dice.ACCEPTS

    def read(self, value: object, name: str) -> hit_dice.HitDice:
        return hit_dice.read_hit_dice(value, name)


class Text(Input):
    def __init__(self, label: str, longest: int, *, hint: str = "", lines: int = 1) -> None:
        super().__init__(label, hint=hint)
        self.longest = longest
        self.lines = lines
        self.accepts = f"text of at most {longest:,} characters"

    def read(self, value: object, name: str) -> str:
        if isinstance(value, str) and len(value) <= self.longest:
            return value
        raise self.refusal(value, name)


def plain_key(text: str) -> str:
    """A name as people type it.

    >>> plain_key(" First-Hit ")
    'first_hit'
    """
    return text.strip().lower().replace("-", "_").replace(" ", "_")


def form_text(value: object) -> str:
    """A value as a form's field holds it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)


def form_texts(values: Mapping[str, object]) -> dict[str, str]:
    return {name: form_text(value) for name, value in values.items()}


def rating(label: str, **details: Any) -> Number:
    """A score that 2d6 is rolled against."""
    return Number(label, RATINGS[0], RATINGS[-1], **details)


def ability(label: str) -> Number:
    return Number(label, 3, 18)


def tally(label: str | Modifier) -> Number:
    return Number(label, 0, MOST_CREATURES)


Charisma = Annotated[int, ability("Charisma")]
Level = Annotated[int, Number("Level", 1, HIGHEST_LEVEL, start=3)]
MoraleRating = Annotated[int, rating("Morale", start=7)]
MonsterHitDice = Annotated[hit_dice.HitDice, HitDiceInput("Hit dice", start="4+1")]
Friendlier = Annotated[int, Number("Modifier", -20, 20, hint="Plus is friendlier")]
Braver = Annotated[int, Number("Modifier", -20, 20, hint="Plus is braver")]
