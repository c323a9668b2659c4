"""Small line charts of exact odds. Lines differ by their dashes, so colour is never needed."""

from collections.abc import Iterable, Mapping
from typing import Any

from markupsafe import Markup

from macros.pages.html import render
from rules.catalogue import find
from rules.core import charts
from rules.core.wording import percent
from rules.figures import chance


def draw_chart(drawn: charts.Chart, *, with_words: bool = False) -> Markup:
    """`with_words` puts what each line shows in the key."""
    return render("chart", chart=drawn, with_words=with_words)


def chart(title: str, name: str, field: str, values: Iterable[int], lines: Mapping[str, Mapping[str, Any]]) -> Markup:
    """Each of `lines` gives `outcomes`, as for `chance`, and any other inputs."""
    values, axis, drawn = list(values), find(name).signature.fields[field].input.label, []
    for label, inputs in lines.items():
        chances = {value: chance(name, **{**inputs, field: value}) for value in values}
        first, last = (f"{percent(chances[value])} at {axis} {value}" for value in (values[0], values[-1]))
        drawn.append((label, [(value, float(each)) for value, each in chances.items()], f"from {first} to {last}."))
    return draw_chart(charts.chart(title, axis, values, drawn))
