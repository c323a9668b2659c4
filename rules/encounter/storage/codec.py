"""The model's values to and from JSON values, by way of the records of the same name."""

import json
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple, TypeVar, get_args

from rules.core.annotations import REQUIRED, Shape, members
from rules.core.choices import Choice
from rules.core.errors import RuleError, quoted
from rules.core.hit_dice import HitDice, read_hit_dice
from rules.encounter.storage import records

V = TypeVar("V")

LARGEST = 10**12

PLAIN = {str: "text", int: "a whole number", bool: "true or false"}

Convert = Callable[[Any], Any]


class _Field(NamedTuple):
    name: str
    read: Convert
    write: Convert | None
    default: Any


def _within(place: object, read: Convert, value: object) -> Any:
    try:
        return read(value)
    except RuleError as error:
        raise RuleError(error.problem, f"{place}.{error.field}".strip(".")) from None


def _expect(kinds: Iterable[type], words: str, value: Any) -> Any:
    if type(value) not in kinds or (type(value) is int and abs(value) > LARGEST):
        raise RuleError(f"must be {words}, not {quoted(value)}")
    return value


def _option(choices: type[Choice], key: str) -> Choice:
    try:
        return choices(key)
    except ValueError:
        raise RuleError(f"must be one of {', '.join(choices)}, not {quoted(key)}") from None


def _unless_none(convert: Convert) -> Convert:
    return lambda value: None if value is None else convert(value)


def _converters(stored: Shape, model: Shape) -> tuple[Convert, Convert | None]:
    """How to read a field, and how to write it if it is not JSON already."""
    if stored.optional:
        read, write = _converters(stored._replace(optional=False), model)
        return _unless_none(read), write and _unless_none(write)
    if stored.container:
        read, write = _converters(stored.item, model.item)
        if stored.container is dict:
            return (
                lambda v: {key: _within(key, read, each) for key, each in _expect([dict], "an object", v).items()},
                write and (lambda v: {key: write(each) for key, each in v.items()}),
            )
        return (
            lambda v: tuple([_within(index, read, each) for index, each in enumerate(_expect([list], "a list", v))]),
            (lambda v: [*map(write, v)]) if write else list,
        )
    if stored.is_record:
        return (lambda v: decode(model.kind, v)), encode
    kinds = get_args(stored.kind) or (stored.kind,)
    words = " or ".join(PLAIN[kind] for kind in kinds)
    if model.kind is HitDice:
        return (lambda v: read_hit_dice(_expect(kinds, words, v), "")), str
    if isinstance(model.kind, type) and issubclass(model.kind, Choice):
        return (lambda v: _option(model.kind, _expect(kinds, words, v))), str
    return (lambda v: _expect(kinds, words, v)), None


def _as_json(default: Any) -> Any:
    """A record's default is itself made of defaults."""
    return {} if hasattr(default, "_fields") else list(default) if isinstance(default, tuple) else default


@cache
def _fields(model: Any) -> list[_Field]:
    stored = {member.name: member for member in members(getattr(records, model.__name__))}
    return [
        _Field(name, *_converters(stored[name].shape, shape), _as_json(stored[name].default))
        for name, shape, *_ in members(model)
    ]


def encode(value: Any, leaving: Iterable[str] = ()) -> dict[str, Any]:
    data = {}
    for (name, _, write, default), each in zip(_fields(value.__class__), value, strict=True):
        if name not in leaving and (written := write(each) if write and each != () else each) not in (default, ()):
            data[name] = written
        elif default is REQUIRED and each == ():
            data[name] = []
    return data


@cache
def _defaults(model: Any) -> dict[str, Any]:
    return {name: read(default) for name, read, _, default in _fields(model) if default is not REQUIRED}


def decode(model: Callable[..., V], data: object, **known: Any) -> V:
    """A value, or a `RuleError` whose field is the path to the fault. The `known` fields are not read."""
    given, fields = _expect([dict], "an object", data), _fields(model)
    values = _defaults(model) | {name: _within(name, read, given[name]) for name, read, _, _ in fields if name in given}
    if unknown := given.keys() - values.keys():
        raise RuleError(f"has the unknown field {quoted(min(unknown))}")
    values |= known
    if len(values) < len(fields):
        raise RuleError(f"lacks {quoted(next(field.name for field in fields if field.name not in values))}")
    return model(**values)


to_text = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
