"""Credits, and the list of every ruling."""

from collections.abc import Iterable

from markupsafe import Markup

from macros.handouts import HANDOUTS
from macros.pages.html import render
from rules import catalogue
from rules.core.origins import Origin
from rules.core.sources import SOURCES
from rules.encounter.systems import titles

HEADINGS = titles() | {"classic": "B/X and BECMI", "creatures": "Creatures", "tracker": "The tracker"}


def credit(*sources: str, handouts: Iterable[str] = (), root: str) -> Markup:
    """The line under a page's title: its sources, and the handouts that cover it."""
    origins = [SOURCES[key] for key in sources]
    return render("credit", origins=origins, handouts=[HANDOUTS[key] for key in handouts], root=root)


def rulings() -> dict[str, list[Origin]]:
    """Every ruling, under the heading of its section."""
    return {HEADINGS[section]: found for section in catalogue.SECTIONS if (found := catalogue.rulings(section))}
