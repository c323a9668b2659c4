"""Every name that a page may use between `{{` and `}}`."""

from collections.abc import Callable
from typing import Any

import rules
from macros.build import npm
from macros.handouts import HANDOUTS
from macros.pages import charts, creatures, home, origins, reference, rollers, tables, tracker
from macros.pages.html import FILTERS, render
from macros.pages.limits import LIMITS
from macros.pages.prose import PROSE
from rules.encounter.systems import titles

__all__ = ["FILTERS", "vocabulary"]


def vocabulary(page_url: Callable[[], str]) -> dict[str, Any]:
    def root() -> str:
        return "../" * page_url().count("/")

    return {
        "SYSTEMS": titles(),
        **PROSE,
        **LIMITS,
        "own_table": tables.own_table,
        "HANDOUTS": HANDOUTS,
        "procedures": rules.procedures(),
        "chance": tables.chance,
        "table": tables.table,
        "odds_table": tables.odds_table,
        "triggers_side_by_side": tables.triggers_side_by_side,
        "chart": charts.chart,
        "roller": lambda name, **inputs: rollers.roller(name, root(), **inputs),
        "rolling_table": lambda name, table="", **inputs: rollers.rolling_table(name, table or name, root(), **inputs),
        "creature_list": lambda: creatures.creature_list(root()),
        "home": home.home,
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
