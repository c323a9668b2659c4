"""The geometry of a line chart of chances. A page draws it at build time, and the tracker as it runs."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

WIDTH, HEIGHT = 360, 205
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 348, 10, 170
_GRID = range(0, 101, 25)

MOST_TICKS = 12

Points = Sequence[tuple[int, float]]


class Label(NamedTuple):
    x: float
    y: float
    anchor: str
    text: str


class Line(NamedTuple):
    """`words` say what the line shows, for someone who cannot see it."""

    label: str
    path: str
    words: str


class Chart(NamedTuple):
    title: str
    view_box: str
    grid: str
    labels: list[Label]
    lines: list[Line]


def steps(rises: Points, last: int) -> Points:
    """A chance that starts at nought, and stays level between the points at which it rises."""
    corners = [point for (_, was), (x, now) in pairwise([(0, 0.0), *rises]) for point in ((x, was), (x, now))]
    return [(0, 0.0), *corners, (last, rises[-1][1] if rises else 0.0)]


def chart(title: str, axis: str, ticks: Sequence[int], lines: Iterable[tuple[str, Points, str]]) -> Chart:
    """Each line is its label, its points and its words. The axis runs from the first tick to the last."""

    def across(value: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (value - ticks[0]) / max(1, ticks[-1] - ticks[0]), 1)

    def up(chance: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * chance, 1)

    def path(points: Points) -> str:
        return "".join(f"{'L' if index else 'M'}{across(x)} {up(y)}" for index, (x, y) in enumerate(points))

    labels = [
        *(Label(_LEFT - 5, up(share / 100) + 4, "end", f"{share}%") for share in _GRID),
        *(Label(across(tick), _BOTTOM + 16, "middle", str(tick)) for tick in ticks),
        Label((_LEFT + _RIGHT) / 2, HEIGHT - 3, "middle", axis),
    ]
    grid = "".join(f"M{_LEFT} {up(share / 100)}H{_RIGHT}" for share in _GRID)
    drawn = [Line(label, path(points), words) for label, points, words in lines]
    return Chart(title, f"0 0 {WIDTH} {HEIGHT}", grid, labels, drawn)


def ticks_to(size: int) -> Sequence[int]:
    """
    >>> ticks_to(30)
    [0, 8, 15, 22, 30]
    """
    return range(size + 1) if size <= MOST_TICKS else [round(size * quarter / 4) for quarter in range(5)]
