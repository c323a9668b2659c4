"""Every name that a page may use between `{{` and `}}`."""

import pkgutil
from collections.abc import Callable
from importlib import import_module
from typing import Any

import rules
from macros.build import npm
from macros.handouts import HANDOUTS
from macros.pages import charts, creatures, origins, reference, rollers, tables, tracker
from macros.pages.html import FILTERS, render
from macros.pages.prose import PROSE
from rules.catalogue import SYSTEMS
from rules.encounter.systems import titles

__all__ = ["FILTERS", "vocabulary"]


def vocabulary(page_url: Callable[[], str]) -> dict[str, Any]:
    for module in pkgutil.walk_packages(rules.__path__, "rules."):
        import_module(module.name)

    def root() -> str:
        return "../" * page_url().count("/")

    return {
        **{package: getattr(rules, package) for package in (*SYSTEMS, "core", "creatures", "encounter", "links")},
        "sources": rules.core.sources,
        "SYSTEMS": titles(),
        **PROSE,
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
        "tracker": tracker.tracker,
        "credit": lambda *sources, handouts=(): origins.credit(*sources, handouts=handouts, root=root()),
        "rulings": origins.rulings,
        "badge": lambda origin: render("badge", origin=origin),
        "python_reference": reference.python_reference,
        "cli_reference": reference.cli_reference,
        "procedure_reference": reference.procedure_reference,
        "record_reference": reference.record_reference,
        "npm_version": lambda name: npm.locked(name)["version"],
    }
