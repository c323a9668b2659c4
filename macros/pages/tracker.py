"""The tracker's shell, with its opening screen and a form for each event that has one."""

import json

from markupsafe import Markup

from macros.pages.html import render
from macros.pages.rollers import controls
from rules.catalogue import SYSTEMS
from rules.editions.following import Recipe
from rules.encounter.buttons import query
from rules.encounter.events import EVENTS
from rules.encounter.session import Session


def tracker() -> Markup:
    forms = [(name, e, controls(e.signature.fields.values(), {})) for name, e in EVENTS.items() if e.title]
    opening = Session().answer({"rows": {"": {}}})["view"] | {"campaign": ""}
    return render(
        "tracker",
        forms=forms,
        recipe=Recipe("tracker_forms", [*SYSTEMS]),
        opening=json.dumps(opening),
        export=json.dumps(query("Export", "export")),
    )
