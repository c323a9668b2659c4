"""Small line charts of exact odds. Lines differ by their dashes, so colour is never needed."""

from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup

from macros.pages.html import render
from rules import figures
from rules.core import charts
from rules.editions.following import Recipe
from rules.editions.own_tables import ORIGIN


def draw_chart(
    drawn: charts.Chart, *, with_words: bool = False, recipe: Recipe | None = None, own: bool = False
) -> Markup:
    """`with_words` puts what each line shows in the key."""
    return render("chart", chart=drawn, with_words=with_words, recipe=recipe, origin=own and ORIGIN)


def chart(title: str, name: str, field: str, values: Iterable[int], lines: Mapping[str, Mapping[str, Any]]) -> Markup:
    arguments = title, name, field, list(values), lines
    drawn, own = figures.chart(*arguments)
    return draw_chart(drawn, recipe=Recipe("chart", arguments), own=own)
