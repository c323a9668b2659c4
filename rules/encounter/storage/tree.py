"""A campaign as rows. What changes apart is kept apart, so that a tap writes little however large the campaign is."""

from typing import Any, TypeVar

from rules.core.errors import RuleError
from rules.encounter.model.campaign import Campaign, Latest, Wandering
from rules.encounter.model.encounter import Encounter, Room
from rules.encounter.model.groups import Group
from rules.encounter.model.party import Member
from rules.encounter.storage.codec import decode, encode, to_text
from rules.encounter.storage.rows import Rows, Texts

V = TypeVar("V")

# A field with a row of its own, and one with a row for each entry, whose ids its owner's row lists in order.
_OWN_ROW: dict[type, dict[str, type]] = {
    Campaign: {"wandering": Wandering, "latest": Latest},
    Encounter: {"room": Room},
}
_ROW_EACH: dict[type, dict[str, type]] = {
    Campaign: {"party": Member, "encounters": Encounter},
    Encounter: {"groups": Group},
}


def read(rows: Rows, kind: type[V], key: str) -> V:
    def build(data: Any) -> V:
        known: dict[str, Any] = {
            name: read(rows, part, f"{key}{name}/") for name, part in _OWN_ROW.get(kind, {}).items()
        }
        for name, part in _ROW_EACH.get(kind, {}).items():
            if not isinstance(ids := data.pop(name, []) if isinstance(data, dict) else None, list):
                raise RuleError("must list its ids", name)
            known[name] = {id: read(rows, part, f"{key}{name}/{id}/") for id in ids}
        return decode(kind, data, **known)

    return rows.value(key, build)


def changes(key: str, old: Any, new: Any, texts: Texts, values: dict[str, Any]) -> None:
    """Add the rows that turn `old` into `new`, either of which may be None, and the value that each stands for."""
    if old is new:
        return
    kind = type(old if new is None else new)
    own, each = _OWN_ROW.get(kind, {}), _ROW_EACH.get(kind, {})
    texts[key] = None
    if new is not None:
        ids = {name: list(entries) for name in each if (entries := getattr(new, name))}
        texts[key], values[key] = to_text(encode(new, own.keys() | each.keys()) | ids), new
    for name in own:
        changes(f"{key}{name}/", getattr(old, name, None), getattr(new, name, None), texts, values)
    for name in each:
        before, after = getattr(old, name, {}), getattr(new, name, {})
        for id in before | after if before is not after else ():
            if before.get(id) is not after.get(id):
                changes(f"{key}{name}/{id}/", before.get(id), after.get(id), texts, values)
