"""Small line charts of exact odds. Lines differ by their dashes, so colour is never needed."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from markupsafe import Markup

from macros.pages.html import render
from macros.pages.tables import chance
from rules.catalogue import find
from rules.core.wording import percent

LEFT, RIGHT, TOP, BOTTOM = 40, 350, 10, 170


class Line(NamedTuple):
    label: str
    points: str
    description: str


def chart(title: str, name: str, field: str, values: Iterable[int], lines: Mapping[str, Mapping[str, Any]]) -> Markup:
    """Each of `lines` gives `outcomes`, as for `chance`, and any other inputs."""
    values = list(values)
    ticks = {value: LEFT + (RIGHT - LEFT) * index / (len(values) - 1) for index, value in enumerate(values)}
    axis = find(name).signature.fields[field].input.label
    drawn = []
    for label, inputs in lines.items():
        chances = {value: chance(name, **{**inputs, field: value}) for value in values}
        points = " ".join(f"{ticks[v]:.1f},{BOTTOM - (BOTTOM - TOP) * float(p):.1f}" for v, p in chances.items())
        ends = [f"{percent(chances[value])} at {axis} {value}" for value in (values[0], values[-1])]
        drawn.append(Line(label, points, f"{label}: from {ends[0]} to {ends[1]}."))
    grid = {share: BOTTOM - (BOTTOM - TOP) * share / 100 for share in range(0, 101, 25)}
    return render("chart", title=title, axis=axis, lines=drawn, ticks=ticks, grid=grid, left=LEFT, right=RIGHT)
