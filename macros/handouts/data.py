"""A handout as the JSON that the template reads."""

import json
import re

from macros.handouts.blocks import Block, Page, Table
from macros.handouts.catalogue import Handout
from macros.handouts.credits import credits
from rules.core.origins import Origin
from rules.core.tables import Sheet


def _typographic(text: str) -> str:
    """Curly apostrophes, and no closing number alone on a line."""
    return re.sub(r" (?=[+−]?\d+\.$)", "\N{NO-BREAK SPACE}", text.replace("'", "’"))


def _plain(value: object) -> object:
    if isinstance(value, str):
        return _typographic(value)
    if isinstance(value, Origin):
        return value.kind
    if isinstance(value, Sheet):
        return _plain({"title": value.title, "origin": value.origin, "header": value.header, "rows": value.rows})
    if isinstance(value, Page):
        kinds = {origin.kind for origin in value.find(Origin)}
        if any(table.house_cells for table in value.find(Table)):
            kinds.add("house")
        return _plain({**vars(value), "credits": credits(value), "kinds": sorted(kinds)})
    if isinstance(value, Block):
        return _plain({**vars(value), "kind": type(value).__name__})
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value


def as_json(handout: Handout) -> str:
    return json.dumps({"title": handout.title, "summary": handout.summary, "pages": _plain(handout.pages())})
