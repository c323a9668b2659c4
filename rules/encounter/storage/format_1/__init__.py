"""From format 1 to format 2. Both are fixed, so this works on their JSON alone, and imports no rule or model."""

import json
from collections.abc import Iterable
from typing import Any

from rules.encounter.storage.codec import to_text
from rules.encounter.storage.format_1.rows import Converter, Stored

__all__ = ["rows_of_export", "upgrade"]


def rows_of_export(save: Any) -> Stored:
    members = [f"m{number}" for number in range(len(save["roster"]))]
    fights = [f"e{number}" for number in range(len(save["encounters"]))]
    current = "" if save["current"] is None else fights[save["current"]]
    rows = {
        "head": {"version": 1, "revision": 0, "oldest": 0, "cursor": 0, "newest": 0},
        "desk": {"fights": fights, "members": members, "current": current},
        "book": {"beasts": save["bestiary"]},
        **{f"member/{id}": member for id, member in zip(members, save["roster"], strict=True)},
    }
    for fight, encounter in zip(fights, save["encounters"], strict=True):
        groups = {f"g{number}": each for number, each in enumerate(encounter["groups"])}
        onlookers = {f"o{number}": each for number, each in enumerate(encounter["onlookers"])}
        rows[f"fight/{fight}"] = encounter["fight"]
        rows[f"contents/{fight}"] = {"groups": [*groups], "onlookers": [*onlookers]}
        parts: dict[str, dict[Any, Any]] = {
            "group": groups,
            "onlookers": onlookers,
            "entry": dict(enumerate(encounter["log"])),
        }
        parts["status"] = dict(zip(members, encounter["party"], strict=True))
        rows |= {f"{kind}/{fight}/{id}": row for kind, each in parts.items() for id, row in each.items()}
    return {key: to_text(row) for key, row in rows.items()}


def _travel(stored: Stored, numbers: Iterable[int], side: str) -> Stored:
    """Walk the old history one way, and note at each step what must be swapped in to take it."""
    converter, steps = Converter(stored), {}
    for number in numbers:
        step = json.loads(stored[f"step/{number}"])
        rows = converter.apply({change["key"]: change[side] for change in step["changes"]})
        steps[f"step/{number}/"] = to_text({"label": step["label"], "rows": rows})
    return steps


def upgrade(stored: Stored) -> Stored:
    head = json.loads(stored["head"])
    kept = {name: head[name] for name in ("revision", "oldest", "cursor", "newest")}
    return {
        **Converter(stored).rows,
        **_travel(stored, range(head["cursor"], head["oldest"], -1), "before"),
        **_travel(stored, range(head["cursor"] + 1, head["newest"] + 1), "after"),
        "head": to_text({"version": 2, **kept}),
    }
