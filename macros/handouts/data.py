"""A handout as the JSON that the template reads."""

import json

from macros.handouts.blocks import Block, Page
from macros.handouts.catalogue import Handout
from macros.handouts.credits import credits
from rules.core.origins import Origin
from rules.core.tables import Sheet


def _plain(value: object) -> object:
    if isinstance(value, Origin):
        return value.kind
    if isinstance(value, Sheet):
        return _plain(value._asdict())
    if isinstance(value, Page):
        kinds = sorted({origin.kind for origin in value.find(Origin)})
        return _plain({**vars(value), "credits": credits(value), "kinds": kinds})
    if isinstance(value, Block):
        return _plain({**vars(value), "kind": type(value).__name__})
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value


def as_json(handout: Handout) -> str:
    return json.dumps({"title": handout.title, "summary": handout.summary, "pages": _plain(handout.pages())})
