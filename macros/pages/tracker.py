"""The tracker's shell, with a form for each event that has one."""

from markupsafe import Markup

from macros.pages.html import render
from macros.pages.rollers import controls
from rules.encounter.events import EVENTS


def tracker() -> Markup:
    forms = [(name, e, controls(e.signature.fields.values(), {})) for name, e in EVENTS.items() if e.title]
    return render("tracker", forms=forms)
