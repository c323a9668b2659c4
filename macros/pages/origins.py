"""Credits, and the list of every ruling."""

from collections.abc import Iterable

from markupsafe import Markup

import rules
from macros.handouts import HANDOUTS
from macros.pages.html import render
from rules import catalogue
from rules.core.origins import Ruling
from rules.core.sources import SOURCES
from rules.editions import following
from rules.encounter.systems import titles

HEADINGS = titles() | {"classic": "B/X and BECMI", "creatures": "Creatures", "tracker": "The tracker"}


def credit(*sources: str, handouts: Iterable[str] = (), root: str) -> Markup:
    """The line under a page's title: its sources, and the handouts that cover it."""
    origins = [SOURCES[key] for key in sources]
    return render("credit", origins=origins, handouts=[HANDOUTS[key] for key in handouts], root=root)


def rulings() -> dict[str, list[tuple[Ruling, Markup]]]:
    """Every published ruling, and how it stands under the edition in force, by the heading of its section."""
    with rules.using(None):
        published = {section: [each.ruling for each in catalogue.rulings(section)] for section in catalogue.SECTIONS}
    return {
        HEADINGS[section]: [(each, _in_force(section, each.title)) for each in found if each]
        for section, found in published.items()
        if found
    }


def _in_force(section: str, title: str) -> Markup:
    origin, published = following.ruling(section, title)
    return render("ruling", recipe=following.Recipe("ruling", [section, title]), origin=origin, published=published)
