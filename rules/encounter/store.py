"""The stored rows as records. The page holds the storage, and hands over each row when it is first needed."""

import json
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from rules.core.errors import RuleError
from rules.encounter.codec import decode, encode

R = TypeVar("R")

Rows = dict[str, str | None]
"""JSON text by key. None is a row that does not exist."""


class NeedRows(Exception):
    def __init__(self, keys: list[str]) -> None:
        self.keys = keys


def key_of(kind: type, *path: object) -> str:
    return "/".join([kind.__name__.lower(), *map(str, path)])


def to_text(record: object) -> str:
    return json.dumps(encode(record), separators=(",", ":"))


class Store:
    """Changes stay in a draft until `commit`, so an event that fails leaves no trace."""

    def __init__(self) -> None:
        self._rows: Rows = {}
        self._records: dict[str, Any] = {}
        self._draft: dict[str, Any] = {}

    def load(self, rows: Mapping[str, str | None]) -> None:
        self._rows.update(rows)
        for key in rows:
            self._records.pop(key, None)

    def require(self, keys: Iterable[str]) -> None:
        """Ask for many rows at once, rather than one trip for each."""
        if missing := [key for key in keys if key not in self._rows and key not in self._draft]:
            raise NeedRows(missing)

    def text(self, key: str) -> str | None:
        if key not in self._rows:
            raise NeedRows([key])
        return self._rows[key]

    def find(self, kind: type[R], key: str) -> R | None:
        record: R | None
        if key in self._draft:
            record = self._draft[key]
        elif key in self._records:
            record = self._records[key]
        else:
            text = self.text(key)
            try:
                record = self._records[key] = None if text is None else decode(kind, json.loads(text))
            except ValueError as error:
                raise RuleError(f"The saved data is damaged at {key}, and has been left as it is: {error}") from None
        return record

    def put(self, key: str, record: object) -> None:
        """A record of None deletes the row."""
        self._draft[key] = record

    def create(self, key: str, record: object) -> None:
        """Put a record under a key that cannot be in use, without asking the page for it."""
        self._rows.setdefault(key, None)
        self._draft[key] = record

    def drafted(self) -> set[int]:
        """The identities of the records that the event in hand has put."""
        return set(map(id, self._draft.values()))

    def discard(self) -> None:
        self._draft = {}

    def commit(self) -> dict[str, tuple[str | None, str | None]]:
        """Each changed row's text, before and after."""
        if unknown := [key for key in self._draft if key not in self._rows]:
            raise NeedRows(unknown)
        texts = {key: None if record is None else to_text(record) for key, record in self._draft.items()}
        changes = {key: (self._rows[key], text) for key, text in texts.items() if text != self._rows[key]}
        self._rows.update(texts)
        self._records.update(self._draft)
        self.discard()
        return changes
