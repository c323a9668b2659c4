"""Between a table's values and the plain parts that an edition holds for them."""

from typing import Any, TypeVar, cast

from rules.core.annotations import members
from rules.core.choices import Choice
from rules.core.edition import Entry

T = TypeVar("T")


def entry_of(value: Any) -> Entry:
    parts = value if isinstance(value, tuple) else (value,)
    return Entry(tuple(part.value if isinstance(part, Choice) else part for part in parts))


def value_of(entry: Entry, like: T) -> T:
    """A value of the same type as `like`."""
    kind: Any = type(like)
    if isinstance(like, tuple):
        fields = zip(members(kind), entry.parts, strict=True)
        return cast(T, kind(*(None if part is None else field.shape.kind(part) for field, part in fields)))
    return cast(T, kind(entry.parts[0]) if isinstance(like, Choice) else entry.parts[0])
