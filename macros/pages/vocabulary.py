"""Every name that a page may use between `{{` and `}}`."""

from collections.abc import Callable
from typing import Any

import rules
from macros.build import npm
from macros.handouts import HANDOUTS
from macros.pages import charts, creatures, following, home, my_rules, origins, reference, rollers, tables, tracker
from macros.pages.html import FILTERS, render
from macros.pages.limits import LIMITS
from macros.pages.prose import PROSE
from rules import figures
from rules.core.edition import in_force
from rules.editions.following import Recipe
from rules.encounter.systems import titles

__all__ = ["FILTERS", "vocabulary"]


def vocabulary(page_url: Callable[[], str]) -> dict[str, Any]:
    def root() -> str:
        return "../" * page_url().count("/")

    return {
        "SYSTEMS": titles(),
        **PROSE,
        **LIMITS,
        "systems_compared": tables.systems_compared,
        "HANDOUTS": HANDOUTS,
        "procedures": rules.procedures(),
        "chance": figures.chance,
        "words_part": lambda recipe: following.words_part(Recipe(*recipe)),
        "note_part": following.note_part,
        "edition": render("edition_name", name=in_force().name),
        "table": tables.table,
        "odds_table": tables.odds_table,
        "triggers_side_by_side": tables.triggers_side_by_side,
        "chart": charts.chart,
        "roller": lambda name, **inputs: rollers.roller(name, root(), **inputs),
        "rolling_table": lambda name, table="", **inputs: rollers.rolling_table(name, table or name, root(), **inputs),
        "breaking_chart": creatures.breaking_chart,
        "creature_list": lambda: creatures.creature_list(root()),
        "home": home.home,
        "my_rules": lambda: my_rules.my_rules(root()),
        "tracker": tracker.tracker,
        "credit": lambda *sources, handouts=(): origins.credit(*sources, handouts=handouts, root=root()),
        "rulings": origins.rulings,
        "badge": lambda origin: render("badge", origin=origin),
        "python_reference": reference.python_reference,
        "cli_reference": reference.cli_reference,
        "procedure_reference": reference.procedure_reference,
        "save_reference": reference.save_reference,
        "npm_version": lambda name: npm.locked(name)["version"],
    }
