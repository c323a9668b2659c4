"""Undo and redo. A step keeps the rows that an event changed, so nothing is ever replayed or rolled again."""

import re
from typing import NamedTuple

from rules.core.errors import RuleError
from rules.encounter.store import Rows, Store, key_of, to_text

VERSION = 1
MOST_STEPS = 10_000
REMEMBERED_EVENTS = 20


class Change(NamedTuple):
    key: str
    before: str | None
    after: str | None


class Step(NamedTuple):
    label: str
    changes: tuple[Change, ...]


class Head(NamedTuple):
    """Steps after `oldest` and up to `newest` are kept, and those up to `cursor` are in effect.

    Every event changes this row, which is how a tab learns that another has written.
    """

    version: int = VERSION
    revision: int = 0
    oldest: int = 0
    cursor: int = 0
    newest: int = 0
    events: tuple[str, ...] = ()


HEAD = key_of(Head)


def refuse_newer(version: object, what: str) -> None:
    if type(version) is int and version > VERSION:
        raise RuleError(f"{what} is in format {version}, and this Mettle reads up to {VERSION}: update the site.")


def head(store: Store) -> Head:
    try:
        found = store.find(Head, HEAD) or Head()
    except RuleError:
        # A later format may have other fields, and is then not damaged.
        if version := re.match(r'\{"version":(\d{1,9})', store.text(HEAD) or ""):
            refuse_newer(int(version[1]), "The saved data")
        raise
    refuse_newer(found.version, "The saved data")
    return found


def _write(store: Store, event: str, rows: Rows, moved: Head) -> Rows:
    new = moved._replace(revision=moved.revision + 1, events=(*moved.events, event)[-REMEMBERED_EVENTS:])
    rows = rows | {HEAD: to_text(new)}
    store.load(rows)
    return rows


def record(store: Store, event: str, label: str) -> Rows:
    """Commit the draft as one step, and give the rows to be written."""
    old = head(store)
    changes = store.commit()
    cursor = old.cursor + 1
    oldest = max(old.oldest, cursor - MOST_STEPS)
    dropped = [*range(old.oldest + 1, oldest + 1), *range(cursor, old.newest + 1)]
    steps: Rows = {key_of(Step, number): None for number in dropped}
    steps[key_of(Step, cursor)] = to_text(Step(label, tuple(Change(key, *texts) for key, texts in changes.items())))
    changed = {key: after for key, (_, after) in changes.items()}
    return changed | _write(store, event, steps, old._replace(oldest=oldest, cursor=cursor, newest=cursor))


def travel(store: Store, event: str, *, back: bool) -> tuple[Rows, str]:
    """Undo or redo one step. Gives the rows to be written, and what to say."""
    old = head(store)
    verb = "undo" if back else "redo"
    number = old.cursor if back else old.cursor + 1
    step = store.find(Step, key_of(Step, number)) if old.oldest < number <= old.newest else None
    if not step:
        raise RuleError(f"There is nothing to {verb}.")
    store.require(change.key for change in step.changes)
    if any(store.text(change.key) != (change.after if back else change.before) for change in step.changes):
        raise RuleError(f"The fight has changed elsewhere, so there is no safe way to {verb} this.")
    rows = {change.key: change.before if back else change.after for change in step.changes}
    return _write(store, event, rows, old._replace(cursor=number - back)), f"{verb.title()}ne: {step.label}"
