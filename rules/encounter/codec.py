"""Records to and from JSON values, checked against their own annotations."""

from collections.abc import Callable, Hashable
from functools import cache
from typing import Any, TypeVar, cast, get_args, get_origin

from rules.core.errors import RuleError, quoted
from rules.core.hit_dice import HitDice
from rules.core.inputs import Input

R = TypeVar("R")

LARGEST_COUNTER = 10**9

PLAIN = {str: "text", int: "a whole number that is not negative", bool: "true or false"}


def encode(value: Any) -> Any:
    if not isinstance(value, tuple):
        return value
    if isinstance(value, HitDice):
        return str(value)
    items = [encode(item) if isinstance(item, tuple) else item for item in value]
    return dict(zip(value._fields, items, strict=True)) if hasattr(value, "_fields") else items


def decode(kind: type[R], value: object) -> R:
    """A record, or a `RuleError` whose field is the path to the fault."""
    record: R = _reader(cast(Hashable, kind))(value)
    return record


def _within(place: object, read: Callable[[Any], Any], value: object) -> Any:
    try:
        return read(value)
    except RuleError as error:
        raise RuleError(error.problem, f"{place}.{error.field}".strip(".")) from None


@cache
def _reader(kind: Any) -> Callable[[Any], Any]:
    entry: Input | None = next(iter(getattr(kind, "__metadata__", ())), None)
    parts = get_args(kind.__origin__ if entry else kind)
    if entry:
        optional = type(None) in parts
        return lambda value: None if value is None and optional else entry.read(value, "")
    if type(None) in parts:
        read = _reader(parts[0])
        return lambda value: None if value is None else read(value)
    if get_origin(kind) is tuple:
        return _list_reader(_reader(parts[0]))
    return _plain_reader(kind) if kind in PLAIN else _record_reader(kind)


def _plain_reader(kind: type) -> Callable[[Any], Any]:
    def read(value: Any) -> Any:
        if type(value) is not kind or (isinstance(value, int) and not 0 <= value <= LARGEST_COUNTER):
            raise RuleError(f"must be {PLAIN[kind]}, not {quoted(value)}")
        return value

    return read


def _list_reader(read_item: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def read(value: Any) -> Any:
        if not isinstance(value, list):
            raise RuleError(f"must be a list, not {quoted(value)}")
        return tuple([_within(index, read_item, item) for index, item in enumerate(value)])

    return read


def _record_reader(kind: Any) -> Callable[[Any], Any]:
    readers = {name: _reader(annotation) for name, annotation in kind.__annotations__.items()}

    def read(value: Any) -> Any:
        if not isinstance(value, dict):
            raise RuleError(f"must be an object, not {quoted(value)}")
        if value.keys() != readers.keys():
            name = min(value.keys() ^ readers.keys())
            raise RuleError(f"{'lacks' if name in readers else 'has the unknown field'} {quoted(name)}")
        return kind(*[_within(name, read_field, value[name]) for name, read_field in readers.items()])

    return read
