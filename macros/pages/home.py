"""The home page's choices, from the systems' descriptors."""

from markupsafe import Markup

from macros.pages.html import render
from macros.pages.rollers import roller
from rules.encounter.systems import USUAL, descriptors, morale_systems
from rules.encounter.systems.base import Happening


def home() -> Markup:
    offers = {
        happening: [
            ("" if each.for_all else key, roller(each.rule, ""), each.page)
            for key, system in descriptors().items()
            for each in system.rollers
            if each.happening is happening
        ]
        for happening in Happening
    }
    return render("home", systems=morale_systems(), usual=USUAL, offers=offers, meeting=Happening.MEETING)
